//! Where a piece may land in a chess position.

mod caution;
mod position;

pub use self::caution::*;
pub use self::position::*;
