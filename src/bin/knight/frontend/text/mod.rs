//! Numbers, squares and boards as people write them.

mod number;
mod setting;
mod shape;
mod square;
mod squares;

pub use self::number::{number, printable, quoted};
pub use self::setting::Setting;
pub use self::shape::{Shape, Sides};
pub use self::square::{Notation, Square, Written};
pub use self::squares::{Squares, closer_of, square_list, squares, trim};
