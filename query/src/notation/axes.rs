//! The board and the notation of one run.

use std::fmt;

use crate::{BoardSpec, Notation, Sides, Square, Written};

#[derive(Clone, Debug)]
pub struct Setting {
    given: Option<BoardSpec>,
    /// What the numbers count from: 0 or 1.
    base: i64,
    /// The notation of the run's first square.
    first: Option<Notation>,
}

/// Why a written square is no square of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceError {
    /// No board was given, and the first square, in the other notation, chose this one.
    MixedNotations { square: Written, board: BoardSpec },
    /// No board was given, and the name is not a chessboard's.
    OffChessboard { square: Written },
    /// Numbers count from `base`.
    OffBoard { square: Written, board: BoardSpec, base: i64 },
    /// Counted from 0, it would pass 64 bits.
    OutOfRange { square: Written },
}

impl Setting {
    pub fn new(given: Option<BoardSpec>, is_one_based: bool) -> Self {
        Self { given, base: is_one_based.into(), first: None }
    }

    #[inline]
    pub fn spec(&self) -> BoardSpec {
        self.given.unwrap_or(if self.is_algebraic() { BoardSpec::CHESS } else { BoardSpec::Plane })
    }

    #[inline]
    pub fn set_spec(&mut self, board: BoardSpec) {
        self.given = Some(board);
    }

    #[inline]
    pub fn is_algebraic(&self) -> bool {
        self.first == Some(Notation::Algebraic)
    }

    /// Lets the next square choose the notation anew, and the board if none is given.
    pub fn forget_notation(&mut self) {
        self.first = None;
    }

    /// The square on the board that was meant. The first call settles a board that was not given.
    #[inline(always)]
    pub fn place(&mut self, written: Written) -> Result<Square, PlaceError> {
        if *self.first.get_or_insert(written.notation) != written.notation && self.given.is_none() {
            return Err(PlaceError::MixedNotations { square: written, board: self.spec() });
        }
        let base = if written.notation == Notation::Numbers { self.base } else { 0 };
        let square = written.x.checked_sub(base).zip(written.y.checked_sub(base));
        square
            .filter(|&square| self.spec().board().contains(square))
            .ok_or_else(|| self.off_board(written))
    }

    /// A coordinate as the user counts it. Counted from 1, that can pass `i64::MAX`.
    #[inline]
    pub fn counted(&self, coordinate: i64) -> i128 {
        i128::from(coordinate) + i128::from(self.base)
    }

    #[cold]
    fn off_board(&self, square: Written) -> PlaceError {
        match (self.spec(), self.given) {
            (BoardSpec::Plane, _) => PlaceError::OutOfRange { square },
            (_, None) => PlaceError::OffChessboard { square },
            (board, Some(_)) => PlaceError::OffBoard { square, board, base: self.base },
        }
    }
}

impl PlaceError {
    /// The message, with advice to give a board where that would help. `option` is how the user
    /// gives one, such as `--board`.
    pub fn advising(&self, option: &str) -> String {
        match self {
            Self::MixedNotations { .. } => format!("{self}; use {option} to mix notations"),
            Self::OffChessboard { .. } => format!("{self}; use {option} for another"),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for PlaceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MixedNotations { square, board } => write!(
                f,
                "{square} is not written like the first square, which chose {}",
                board.name()
            ),
            Self::OffChessboard { square } => {
                write!(f, "square {square} is off {}", BoardSpec::CHESS.name())
            }
            Self::OutOfRange { square } => {
                write!(f, "{square} does not fit in 64 bits when counted from 1")
            }
            Self::OffBoard { square, board, base } => {
                write!(f, "square {square} is off {}", board.name())?;
                let last = |side: i64| i128::from(side) - 1 + i128::from(base);
                match (board, square.notation) {
                    (BoardSpec::Quadrant, Notation::Numbers) => {
                        write!(f, ", which starts at {base},{base}")
                    }
                    (BoardSpec::Rectangle(Sides(width, height)), Notation::Numbers) => {
                        write!(
                            f,
                            ", which runs from {base},{base} to {},{}",
                            last(width),
                            last(height)
                        )
                    }
                    _ => Ok(()),
                }
            }
        }
    }
}

impl std::error::Error for PlaceError {}
