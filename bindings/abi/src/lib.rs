//! Statuses and kinds of board, as plain integers: the size of a C enum depends on the compiler.

#![no_std]

use core::ffi::CStr;

use knight_moves::{Board, Coord, Error};

/// The squares with 0 <= x < width and 0 <= y < height.
pub const KNIGHT_RECTANGLE: i32 = 0;
/// The endless plane. The sides are ignored.
pub const KNIGHT_PLANE: i32 = 1;
/// The squares with x >= 0 and y >= 0. The sides are ignored.
pub const KNIGHT_QUADRANT: i32 = 2;

/// `KNIGHT_OK`, or the reason why there is no answer.
pub type KnightStatus = i32;

/// The answer was written.
pub const KNIGHT_OK: KnightStatus = 0;
/// A square is not on the board.
pub const KNIGHT_OFF_BOARD: KnightStatus = 1;
/// No sequence of moves joins the squares.
pub const KNIGHT_UNREACHABLE: KnightStatus = 2;
/// Every shortest route leaves the range of the coordinate type.
pub const KNIGHT_OUT_OF_RANGE: KnightStatus = 3;
/// The route has more squares than the buffer.
pub const KNIGHT_BUFFER_TOO_SMALL: KnightStatus = 4;
/// A pointer that is needed is null.
pub const KNIGHT_NULL_POINTER: KnightStatus = 5;
/// The board's `kind` is none of the three.
pub const KNIGHT_INVALID_BOARD: KnightStatus = 6;
/// The storage is too small for the search. A route may still exist.
pub const KNIGHT_WORKSPACE_FULL: KnightStatus = 7;
/// The answer does not fit its type.
pub const KNIGHT_OVERFLOW: KnightStatus = 8;
/// A buffer does not have one place for each answer.
pub const KNIGHT_LENGTH_MISMATCH: KnightStatus = 9;
/// The maze has not been set up by `knight_maze_init`.
pub const KNIGHT_INVALID_MAZE: KnightStatus = 10;
/// An error that has no code of its own. It says nothing of whether a route exists.
pub const KNIGHT_OTHER_ERROR: KnightStatus = 11;
/// A row maze is wider or taller than its rows have bits.
pub const KNIGHT_SIDE_TOO_LONG: KnightStatus = 12;
/// The search has no answer yet. Take another step.
pub const KNIGHT_PENDING: KnightStatus = 13;
/// The search was never begun, or it has been moved since.
pub const KNIGHT_INVALID_SEARCH: KnightStatus = 14;

pub fn message(status: KnightStatus) -> &'static CStr {
    match status {
        KNIGHT_OK => c"no error",
        KNIGHT_OFF_BOARD => c"a square is off the board",
        KNIGHT_UNREACHABLE => c"the knight cannot reach the square",
        KNIGHT_OUT_OF_RANGE => c"every shortest route leaves the range of the coordinate type",
        KNIGHT_BUFFER_TOO_SMALL => c"the buffer is too small for the route",
        KNIGHT_NULL_POINTER => c"a pointer is null",
        KNIGHT_INVALID_BOARD => c"the kind of board is unknown",
        KNIGHT_WORKSPACE_FULL => c"the storage is too small for the search",
        KNIGHT_OVERFLOW => c"the answer is too large for its type",
        KNIGHT_LENGTH_MISMATCH => c"the buffer does not have one place for each answer",
        KNIGHT_INVALID_MAZE => c"the maze is not set up",
        KNIGHT_OTHER_ERROR => c"an error without a code of its own",
        KNIGHT_SIDE_TOO_LONG => c"a side of the maze is longer than its rows have bits",
        KNIGHT_PENDING => c"the search needs another step",
        KNIGHT_INVALID_SEARCH => c"the search was not begun at this address",
        _ => c"unknown status",
    }
}

#[inline]
pub fn code(error: Error) -> KnightStatus {
    match error {
        Error::OffBoard => KNIGHT_OFF_BOARD,
        Error::Unreachable => KNIGHT_UNREACHABLE,
        Error::OutOfRange => KNIGHT_OUT_OF_RANGE,
        Error::BufferTooSmall => KNIGHT_BUFFER_TOO_SMALL,
        Error::WorkspaceFull => KNIGHT_WORKSPACE_FULL,
        Error::Overflow => KNIGHT_OVERFLOW,
        Error::LengthMismatch => KNIGHT_LENGTH_MISMATCH,
        _ => KNIGHT_OTHER_ERROR,
    }
}

#[inline]
pub fn status(work: impl FnOnce() -> Result<(), KnightStatus>) -> KnightStatus {
    work().err().unwrap_or(KNIGHT_OK)
}

#[inline]
pub fn board<T: Coord>(kind: i32, width: T, height: T) -> Result<Board<T>, KnightStatus> {
    match kind {
        KNIGHT_RECTANGLE => Ok(Board::new(width, height)),
        KNIGHT_PLANE => Ok(Board::plane()),
        KNIGHT_QUADRANT => Ok(Board::quadrant()),
        _ => Err(KNIGHT_INVALID_BOARD),
    }
}
