//! Boards and sizes.

use std::fmt;
use std::str::FromStr;

use knight_moves::Board;

use crate::{NumberError, NumberFault, number};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SideError {
    Number(NumberError),
    BelowOne,
}

/// The text is no board's name, and this is why it is no size either.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardError(pub SideError);

impl BoardSpec {
    pub const CHESS: Self = Self::Rectangle(Sides(8, 8));

    #[inline]
    pub fn board(self) -> Board<i64> {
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
    pub fn side(text: &[u8]) -> Result<i64, SideError> {
        match number(text).map_err(SideError::Number)? {
            side if side >= 1 => Ok(side),
            _ => Err(SideError::BelowOne),
        }
    }
}

impl FromStr for Sides {
    type Err = SideError;

    fn from_str(text: &str) -> Result<Self, SideError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Ok(Self(Self::side(width.trim().as_bytes())?, Self::side(height.trim().as_bytes())?))
    }
}

impl FromStr for BoardSpec {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        match &*text.trim().to_ascii_lowercase() {
            "plane" => Ok(Self::Plane),
            "quadrant" => Ok(Self::Quadrant),
            "chess" => Ok(Self::CHESS),
            _ => text.parse().map(Self::Rectangle).map_err(BoardError),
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

impl SideError {
    /// Whether the one fault is a number past 64 bits.
    pub fn is_too_large(&self) -> bool {
        matches!(self, Self::Number(error) if error.fault == NumberFault::TooLarge)
    }
}

impl fmt::Display for SideError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(error) => error.fmt(f),
            Self::BelowOne => f.write_str("a side must be at least 1"),
        }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; a board is plane, quadrant, chess, N or WxH", self.0)
    }
}

impl std::error::Error for SideError {}
impl std::error::Error for BoardError {}
