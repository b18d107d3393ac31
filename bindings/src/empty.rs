//! The knight on a board without walls. The doc comments become the header's.

use abi::{KnightStatus, code, status};
use knight_moves::distance;

use crate::board::{KnightBoard32, KnightBoard64};
use crate::by_value::{KnightSquare32, KnightSquare64};
use crate::pointers::{present, read, write, write_moves, write_route};

/// A number of routes: `high` * 2^64 + `low`.
#[repr(C)]
pub struct KnightCount {
    pub low: u64,
    pub high: u64,
}

impl From<u128> for KnightCount {
    fn from(count: u128) -> Self {
        Self { low: count as u64, high: (count >> 64) as u64 }
    }
}

/// The least number of moves between two squares of the endless plane.
#[unsafe(no_mangle)]
pub extern "C" fn knight_distance32(from: KnightSquare32, to: KnightSquare32) -> u32 {
    distance(from.into(), to.into()) as u32
}

/// The same as `knight_distance32`, for 64-bit coordinates.
#[unsafe(no_mangle)]
pub extern "C" fn knight_distance64(from: KnightSquare64, to: KnightSquare64) -> u64 {
    distance(from.into(), to.into())
}

/// Sets `*moves` to the least number of moves on the board. On an error it is left alone.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_distance32(
    board: *const KnightBoard32,
    from: KnightSquare32,
    to: KnightSquare32,
    moves: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        let (board, moves) = (read(board)?.to_board()?, present(moves)?);
        moves.write(board.distance(from.into(), to.into()).map_err(code)? as u32);
        Ok(())
    })
}

/// The same as `knight_board_distance32`, for 64-bit coordinates.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_distance64(
    board: *const KnightBoard64,
    from: KnightSquare64,
    to: KnightSquare64,
    moves: *mut u64,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        let (board, moves) = (read(board)?.to_board()?, present(moves)?);
        moves.write(board.distance(from.into(), to.into()).map_err(code)?);
        Ok(())
    })
}

/// Writes a shortest route to `squares`, both ends included, and sets `*length` to its squares.
///
/// If `capacity` is less, it writes no square, still sets `*length`, and returns
/// `KNIGHT_BUFFER_TOO_SMALL`. To ask for the length alone, pass a null `squares` and capacity 0.
///
/// # Safety
/// Each pointer must be null or valid, and `squares` must have room for `capacity` squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_route32(
    board: *const KnightBoard32,
    from: KnightSquare32,
    to: KnightSquare32,
    squares: *mut KnightSquare32,
    capacity: usize,
    length: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        let (board, length) = (read(board)?.to_board()?, present(length)?);
        let route = board.route(from.into(), to.into()).map_err(code)?;
        write_route(route.remaining_moves(), route.map(Ok), squares, capacity, length)
    })
}

/// The same as `knight_route32`, for 64-bit coordinates.
///
/// # Safety
/// Each pointer must be null or valid, and `squares` must have room for `capacity` squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_route64(
    board: *const KnightBoard64,
    from: KnightSquare64,
    to: KnightSquare64,
    squares: *mut KnightSquare64,
    capacity: usize,
    length: *mut u64,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        let (board, length) = (read(board)?.to_board()?, present(length)?);
        let route = board.route(from.into(), to.into()).map_err(code)?;
        write_route(route.remaining_moves(), route.map(Ok), squares, capacity, length)
    })
}

/// A hint: writes every move that starts a shortest route, and sets `*count` to their number.
///
/// # Safety
/// Each pointer must be null or valid, and `squares` must have room for 8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_best_moves32(
    board: *const KnightBoard32,
    from: KnightSquare32,
    to: KnightSquare32,
    squares: *mut KnightSquare32,
    count: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        write_moves(read(board)?.to_board()?.best_moves(from.into(), to.into()), squares, count)
    })
}

/// The same as `knight_best_moves32`, for 64-bit coordinates.
///
/// # Safety
/// Each pointer must be null or valid, and `squares` must have room for 8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_best_moves64(
    board: *const KnightBoard64,
    from: KnightSquare64,
    to: KnightSquare64,
    squares: *mut KnightSquare64,
    count: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        write_moves(read(board)?.to_board()?.best_moves(from.into(), to.into()), squares, count)
    })
}

/// Sets `*count` to the number of shortest routes, or returns `KNIGHT_OVERFLOW` past 128 bits. It
/// takes 3 KiB of stack on boards up to 16x16, and at most 18 KiB.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_count_routes32(
    board: *const KnightBoard32,
    from: KnightSquare32,
    to: KnightSquare32,
    count: *mut KnightCount,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        write(
            count,
            read(board)?.to_board()?.count_routes(from.into(), to.into()).map(KnightCount::from),
        )
    })
}

/// The same as `knight_count_routes32`, for 64-bit coordinates.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_count_routes64(
    board: *const KnightBoard64,
    from: KnightSquare64,
    to: KnightSquare64,
    count: *mut KnightCount,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        write(
            count,
            read(board)?.to_board()?.count_routes(from.into(), to.into()).map(KnightCount::from),
        )
    })
}
