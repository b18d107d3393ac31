//! Steps, moves and routes on a board without walls.

pub(crate) mod frame;
pub(crate) mod line;
mod moves;
mod shortest;
pub(crate) mod step;

pub use self::moves::Moves;
pub use self::shortest::Route;
