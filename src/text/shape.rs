//! Boards and sizes.

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::Board;

use super::number;

/// A width and a height, both at least 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sides(pub i64, pub i64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Plane,
    Quadrant,
    Rectangle(Sides),
}

impl Shape {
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
    pub fn side(text: &[u8]) -> Result<i64, String> {
        match number(text)? {
            side if side >= 1 => Ok(side),
            _ => Err("a side must be at least 1".into()),
        }
    }
}

impl FromStr for Sides {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Ok(Self(Self::side(width.trim().as_bytes())?, Self::side(height.trim().as_bytes())?))
    }
}

impl FromStr for Shape {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match &*text.trim().to_ascii_lowercase() {
            "plane" => Ok(Self::Plane),
            "quadrant" => Ok(Self::Quadrant),
            "chess" => Ok(Self::CHESS),
            _ => text
                .parse()
                .map(Self::Rectangle)
                .map_err(|fault| format!("{fault}; a board is plane, quadrant, chess, N or WxH")),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plane => f.write_str("plane"),
            Self::Quadrant => f.write_str("quadrant"),
            Self::Rectangle(Sides(width, height)) => write!(f, "{width}x{height}"),
        }
    }
}
