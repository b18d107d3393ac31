//! Numbers, squares, boards, leapers and mazes as people write them.

#![allow(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]

mod drawing;
mod fen;
mod leaper;
mod legend;
mod number;
mod setting;
mod shape;
mod square;
mod squares;

pub use self::drawing::{Drawing, LARGEST_MAZE, too_large};
pub use self::fen::Position;
pub use self::leaper::leaper;
pub use self::legend::Legend;
pub use self::number::{number, printable, quoted};
pub use self::setting::Setting;
pub use self::shape::{Shape, Sides};
pub use self::square::{Notation, Square, Written};
pub use self::squares::{Squares, closer_of, square_list, squares, trim};
