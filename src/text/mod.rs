//! Numbers, squares, boards, mazes and chess positions as people write them.
//!
//! The command, Python and the page share these rules. They are no part of the crate's API, and
//! may change in any version.
//!
//! Every error is an enum whose `Display` names the cause in words that suit any of the three.

// The comments here are for contributors, who have the signatures before them.
#![allow(missing_docs, clippy::missing_errors_doc)]

mod board;
mod caution;
mod drawing;
mod excerpt;
mod fen;
mod game;
mod legend;
mod number;
mod piece;
mod position;
mod refusal;
mod scene;
mod setting;
mod square;
mod squares;

pub use self::board::{BoardError, BoardSpec, SideError, Sides};
pub use self::caution::Caution;
pub use self::drawing::{Drawing, LARGEST_MAZE, MazeError, RowOrder};
pub use self::excerpt::{Excerpt, printable};
pub use self::fen::{FenError, FenField};
pub use self::game::{Game, GameError};
pub use self::legend::{Legend, LegendError};
pub use self::number::{NumberError, NumberFault, number};
pub use self::piece::{LeaperError, leaper, moves, piece};
pub use self::position::{Chessman, Colour, Position, Role};
pub use self::refusal::Refusal;
pub use self::scene::{Scene, SceneError, Terrain};
pub use self::setting::{PlaceError, Setting};
pub use self::square::{Notation, Square, Written};
pub use self::squares::{
    SquareError, SyntaxError, closer_of, one_square, square_list, trim, two_squares,
};
