//! Where a piece may land in a chess position, and why not.
//!
//! 1. The other side passes, and its pieces stand still. A check that the piece gives changes
//!    nothing.
//! 2. After every move, no king of its own colour is attacked.
//! 3. It lands on a piece only if that is the other side's, and no king. The searches allow that
//!    only on a goal or a stop.
//! 4. A captured piece is gone.
//! 5. On a safe route, no square is attacked at the moment of landing.
//! 6. A piece or a wall blocks a leg, and an attack does not.

mod landing;
mod moves;
mod position;

pub use self::landing::Bar;
pub(crate) use self::landing::{Room, Rules};
pub(crate) use self::moves::Moves;
pub use self::position::{Chessman, Colour, Man, Position, Role};
pub(crate) use self::position::{Spot, from_spot, spot};
