//! Breadth-first search for any piece, 64 squares at a time.

mod array;
mod atlas;
mod front;
mod stencil;

pub use self::array::{Flood, fits};
pub use self::atlas::{Atlas, Grid};
pub use self::front::{Front, Patch};
pub use self::stencil::Stencil;
