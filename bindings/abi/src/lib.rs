//! Status codes. They are plain integers, because the size of a C enum depends on the compiler.

use core::ffi::c_char;

use knight_moves::Error;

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

/// A static English sentence for any status. Never null.
#[unsafe(no_mangle)]
pub extern "C" fn knight_status_message(status: KnightStatus) -> *const c_char {
    let message = match status {
        KNIGHT_OK => c"no error",
        KNIGHT_OFF_BOARD => c"a square is off the board",
        KNIGHT_UNREACHABLE => c"the knight cannot reach the square",
        KNIGHT_OUT_OF_RANGE => c"every shortest route leaves the range of the coordinate type",
        KNIGHT_BUFFER_TOO_SMALL => c"the buffer is too small for the route",
        KNIGHT_NULL_POINTER => c"a pointer is null",
        KNIGHT_INVALID_BOARD => c"the kind of board is unknown",
        _ => c"unknown status",
    };
    message.as_ptr()
}

pub fn code(error: Error) -> KnightStatus {
    match error {
        Error::OffBoard => KNIGHT_OFF_BOARD,
        Error::OutOfRange => KNIGHT_OUT_OF_RANGE,
        Error::BufferTooSmall => KNIGHT_BUFFER_TOO_SMALL,
        // Distances and routes have no other error.
        _ => KNIGHT_UNREACHABLE,
    }
}

pub fn status(work: impl FnOnce() -> Result<(), KnightStatus>) -> KnightStatus {
    work().err().unwrap_or(KNIGHT_OK)
}
