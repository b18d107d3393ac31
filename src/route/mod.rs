//! Steps, moves and routes on a board without walls: one route, all of them, and their count.

mod all;
pub(crate) mod buffer;
mod count;
pub(crate) mod frame;
pub(crate) mod line;
mod moves;
mod offsets;
pub(crate) mod piece;
mod shortest;
mod slack;
pub(crate) mod step;

pub use self::all::AllRoutes;
pub use self::moves::Moves;
pub use self::piece::{Knight, Piece};
pub use self::shortest::Route;
