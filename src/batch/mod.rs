//! Many distances in one call, with vector instructions.

mod field;
mod lanes;
mod pairs;
mod vector;

pub use self::pairs::distances;
