//! One square, in either notation.

use std::fmt;
use std::str::FromStr;

use super::{TextError, number, one_square};

/// A square as the library takes it, counted from 0.
pub type Square = (i64, i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Numbers,
    /// A letter for x, and y counted from 1.
    Algebraic,
}

/// A square as it was written: `--one-based` is still to be applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub notation: Notation,
    pub x: i64,
    pub y: i64,
}

impl Written {
    #[inline]
    pub fn numbers(x: i64, y: i64) -> Self {
        Self { notation: Notation::Numbers, x, y }
    }

    /// A square that has no name still displays in numbers.
    #[inline]
    pub fn algebraic((x, y): Square) -> Self {
        Self { notation: Notation::Algebraic, x, y }
    }

    /// Reads a name such as `e4` or `J10`.
    pub fn from_name(text: &[u8]) -> Option<Self> {
        let [letter, rank @ ..] = text else { return None };
        if !letter.is_ascii_alphabetic() || !rank.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let x = (letter.to_ascii_lowercase() - b'a').into();
        Self::named((x, number(rank).ok()? - 1))
    }

    /// `None` if the square has no algebraic name.
    #[inline]
    pub fn named((x, y): Square) -> Option<Self> {
        let has_name = (0..26).contains(&x) && (0..i64::MAX).contains(&y);
        has_name.then_some(Self::algebraic((x, y)))
    }
}

impl FromStr for Written {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        one_square(text.as_bytes()).map_err(|it| TextError::NotASquare(it.into()))
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { x, y, .. } = *self;
        match self.notation {
            Notation::Algebraic if Self::named((x, y)).is_some() => {
                write!(f, "{}{}", char::from(b'a' + x as u8), y + 1)
            }
            _ => write!(f, "{x},{y}"),
        }
    }
}
