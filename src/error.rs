//! Why a question has no answer.

use core::fmt;

/// Why a question has no answer.
///
/// Every build has all the variants. The `serde` and `defmt` features add their traits. The stored
/// name is the variant's, in snake case.
///
/// ```
/// use knight_moves::{Board, Error};
///
/// let board = Board::new(3, 3);
/// assert_eq!(board.distance((0, 0), (1, 1)), Err(Error::Unreachable));
/// assert_eq!(board.distance((0, 0), (3, 0)), Err(Error::OffBoard));
/// ```
// Compact serde formats store a variant's position, so new variants go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Error {
    /// A square is not on the board.
    OffBoard,
    /// No sequence of moves joins the squares.
    Unreachable,
    /// Every shortest route passes through a square that the coordinate type cannot hold.
    OutOfRange,
    /// The inputs and the output of a batch call differ in length.
    LengthMismatch,
    /// The route has more squares than the buffer.
    BufferTooSmall,
    /// A search has too little storage. A route may still exist.
    WorkspaceFull,
    /// The answer does not fit its type.
    Overflow,
    /// The allocator refused memory. Only the solver gives this error, and the next two.
    OutOfMemory,
    /// The caller's interrupt stopped the work.
    Interrupted,
    /// A tour has more stops than the limit.
    TooManyStops,
    /// A [`RowMaze`](crate::maze::RowMaze) has more columns than its rows have bits.
    TooWide,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffBoard => "a square is off the board",
            Self::Unreachable => "the knight cannot reach the square",
            Self::OutOfRange => "every shortest route leaves the range of the coordinate type",
            Self::LengthMismatch => "the inputs and the output differ in length",
            Self::BufferTooSmall => "the buffer is too small for the route",
            Self::WorkspaceFull => "the search needs more squares than the workspace holds",
            Self::Overflow => "the answer is too large for its type",
            Self::OutOfMemory => "there is not enough memory",
            Self::Interrupted => "the work was interrupted",
            Self::TooManyStops => "the tour has too many stops",
            Self::TooWide => "the maze has more columns than its rows have bits",
        })
    }
}

impl core::error::Error for Error {}
