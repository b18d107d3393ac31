//! Why some moves make no piece.

use core::fmt;

use super::{MoveSet, Square};
use crate::ParseLeaperError;

/// Why a list of moves, or its text, makes no [`MoveSet`].
///
/// ```
/// use knight_moves::solver::{MoveSet, MoveSetError};
///
/// assert_eq!(MoveSet::new([(0, 0)]), Err(MoveSetError::StandsStill));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveSetError {
    /// A move is (0, 0).
    StandsStill,
    /// There are more than [`MoveSet::MOST_MOVES`].
    TooManyMoves,
    /// The move with this offset, or a leg of it, is past [`MoveSet::LONGEST_MOVE`].
    TooLong(Square),
    /// A part of a compound is no leaper, and no piece has its name.
    UnknownPiece,
    /// The move at this place in the text, counting from 1, is not written as one.
    NotAMove(usize),
    /// The text lists no move.
    NoMoves,
}

impl fmt::Display for MoveSetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let form = "write X,Y for each, with any legs after slashes, as in '1,2 2,1/1,0'";
        match self {
            Self::StandsStill => f.write_str("0,0 is not a move"),
            Self::TooManyMoves => write!(f, "a piece has at most {} moves", MoveSet::MOST_MOVES),
            Self::TooLong((x, y)) => write!(
                f,
                "the move {x},{y} is too long: it and its legs must stay within {} squares along \
                 each axis, unless the piece is a single leaper",
                MoveSet::LONGEST_MOVE
            ),
            Self::UnknownPiece => {
                write!(
                    f,
                    "{ParseLeaperError}; or give horse, king, gnu or bison, or join several with +"
                )
            }
            Self::NotAMove(place) => write!(f, "move {place} cannot be read: {form}"),
            Self::NoMoves => write!(f, "no moves are listed: {form}"),
        }
    }
}

impl core::error::Error for MoveSetError {}
