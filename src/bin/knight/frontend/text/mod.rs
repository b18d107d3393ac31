//! Numbers, squares, boards, leapers and mazes as people write them.

mod drawing;
mod leaper;
mod legend;
mod number;
mod setting;
mod shape;
mod square;
mod squares;

pub use self::drawing::{Drawing, LARGEST_MAZE, too_large};
pub use self::leaper::leaper;
pub use self::legend::Legend;
pub use self::number::{number, printable, quoted};
pub use self::setting::Setting;
pub use self::shape::{Shape, Sides};
pub use self::square::{Notation, Square, Written};
pub use self::squares::{Squares, closer_of, square_list, squares, trim};
