//! The C interface. The doc comments here become the header's.

#![no_std]

mod board;
mod status;

use knight_moves::{Coord, Error, distance};

use crate::board::{KnightBoard32, KnightBoard64, KnightSquare32, KnightSquare64};
use crate::status::*;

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
        length.write(route.remaining_moves() as u32 + 1);
        write_route(route, squares, capacity)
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
        length.write(route.remaining_moves() + 1);
        write_route(route, squares, capacity)
    })
}

/// The buffer may be uninitialised, so it is written through the pointer and never as a slice.
unsafe fn write_route<T: Coord, S: From<(T, T)>>(
    route: knight_moves::Route<T>,
    squares: *mut S,
    capacity: usize,
) -> Result<(), KnightStatus> {
    if capacity > 0 {
        present(squares)?;
    }
    if route.remaining_moves() >= capacity as u64 {
        return Err(code(Error::BufferTooSmall));
    }
    for (index, square) in route.enumerate() {
        // SAFETY: the route has at most `capacity` squares.
        unsafe { squares.add(index).write(square.into()) };
    }
    Ok(())
}

unsafe fn read<T: Copy>(pointer: *const T) -> Result<T, KnightStatus> {
    // SAFETY: the caller vouches for the pointer.
    unsafe { pointer.as_ref() }.copied().ok_or(KNIGHT_NULL_POINTER)
}

fn present<T>(pointer: *mut T) -> Result<*mut T, KnightStatus> {
    if pointer.is_null() { Err(KNIGHT_NULL_POINTER) } else { Ok(pointer) }
}

/// `no_std` requires one, though nothing here can panic.
#[cfg(not(test))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
