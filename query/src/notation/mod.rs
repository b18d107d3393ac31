//! Numbers, squares, boards, pieces, mazes and chess positions as people write them.

mod axes;
mod board;
mod drawing;
mod excerpt;
mod fen;
mod legend;
mod number;
mod piece;
mod square;
mod squares;

pub use self::axes::*;
pub use self::board::*;
pub use self::drawing::*;
pub use self::excerpt::*;
pub use self::fen::*;
pub use self::legend::{Legend, LegendError};
pub use self::number::*;
pub use self::piece::*;
pub use self::square::*;
pub use self::squares::*;
