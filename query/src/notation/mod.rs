//! Numbers, squares, boards, pieces, mazes and chess positions as people write them.

mod axes;
mod board;
mod drawing;
mod error;
mod excerpt;
mod fen;
mod heading;
mod legend;
mod number;
mod pasted;
mod piece;
mod square;
mod squares;

pub use self::axes::Axes;
pub use self::board::{BoardSpec, Sides};
pub use self::drawing::{Drawing, LARGEST_MAZE, RowOrder};
pub use self::error::TextError;
pub use self::excerpt::{Excerpt, printable};
pub use self::fen::FenField;
pub use self::heading::{AXIS_NAMES, simplified};
pub use self::legend::Legend;
pub use self::number::{NumberFault, number, without_minus};
pub use self::piece::{moves, piece};
pub use self::square::{Notation, Square, Written};
pub use self::squares::{closer_of, one_square, refuse_thousands, square_list, trim, two_squares};
