//! Boards and sizes.

use std::fmt;
use std::str::FromStr;

use knight_moves::Board;
use knight_moves::solver::Window;

use super::{Square, TextError, number};

/// A width and a height, both at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides(pub i64, pub i64);

/// A board as people name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardSpec {
    Plane,
    Quadrant,
    Rectangle(Sides),
}

impl BoardSpec {
    pub const CHESS: Self = Self::Rectangle(Sides(8, 8));

    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.to_board().contains(square)
    }

    /// `None` if the board is endless.
    pub fn window(self) -> Option<Window> {
        Window::of(&self.to_board())
    }

    /// All that 64 bits hold of the board.
    pub fn range(self) -> Window {
        let low = if self == Self::Plane { i64::MIN } else { 0 };
        self.window().unwrap_or(Window { low: (low, low), high: (i64::MAX, i64::MAX) })
    }

    #[inline]
    pub(crate) fn to_board(self) -> Board<i64> {
        match self {
            Self::Plane => Board::plane(),
            Self::Quadrant => Board::quadrant(),
            Self::Rectangle(Sides(width, height)) => Board::new(width, height),
        }
    }

    /// As a sentence names it.
    pub fn name(self) -> String {
        match self {
            Self::Rectangle(_) => format!("the {self} board"),
            _ => format!("the {self}"),
        }
    }
}

impl Sides {
    pub fn side(text: &[u8]) -> Result<i64, TextError> {
        match number(text)? {
            side if side >= 1 => Ok(side),
            _ => Err(TextError::SideBelowOne),
        }
    }
}

impl FromStr for Sides {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Ok(Self(Self::side(width.trim().as_bytes())?, Self::side(height.trim().as_bytes())?))
    }
}

impl FromStr for BoardSpec {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        match &*text.trim().to_ascii_lowercase() {
            "plane" => Ok(Self::Plane),
            "quadrant" => Ok(Self::Quadrant),
            "chess" => Ok(Self::CHESS),
            _ => text.parse().map(Self::Rectangle).map_err(|it| TextError::NotABoard(it.into())),
        }
    }
}

impl fmt::Display for BoardSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plane => f.write_str("plane"),
            Self::Quadrant => f.write_str("quadrant"),
            Self::Rectangle(Sides(width, height)) => write!(f, "{width}x{height}"),
        }
    }
}
