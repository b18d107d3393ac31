//! Other leapers on the plane.

use abi::{KnightStatus, code, status};
use knight_moves::Leaper;

use crate::by_value::{KnightLeaper, KnightSquare32, KnightSquare64};
use crate::pointers::{write, write_moves, write_route};

impl KnightLeaper {
    pub fn to_leaper(self) -> Leaper {
        let (a, b) = self.into();
        Leaper::new(a, b)
    }
}

/// Sets `*moves` to the leaper's distance on the endless plane.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_leaper_distance32(
    leaper: KnightLeaper,
    from: KnightSquare32,
    to: KnightSquare32,
    moves: *mut u64,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe { write(moves, leaper.to_leaper().distance(from.into(), to.into())) })
}

/// The same as `knight_leaper_distance32`, for 64-bit coordinates.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_leaper_distance64(
    leaper: KnightLeaper,
    from: KnightSquare64,
    to: KnightSquare64,
    moves: *mut u64,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe { write(moves, leaper.to_leaper().distance(from.into(), to.into())) })
}

/// Writes the leaper's best moves on the plane, as `knight_best_moves32` does.
///
/// # Safety
/// Each pointer must be null or valid, and `squares` must have room for 8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_leaper_best_moves32(
    leaper: KnightLeaper,
    from: KnightSquare32,
    to: KnightSquare32,
    squares: *mut KnightSquare32,
    count: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        write_moves(leaper.to_leaper().best_moves(from.into(), to.into()), squares, count)
    })
}

/// Writes a shortest route of the leaper on the plane, as `knight_route32` does. At the very end of
/// the range it can stop part way, with `KNIGHT_OUT_OF_RANGE`.
///
/// # Safety
/// Each pointer must be null or valid, and `squares` must have room for `capacity` squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_leaper_route32(
    leaper: KnightLeaper,
    from: KnightSquare32,
    to: KnightSquare32,
    squares: *mut KnightSquare32,
    capacity: usize,
    length: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        let route = leaper.to_leaper().route(from.into(), to.into()).map_err(code)?;
        write_route(route.remaining_moves(), route, squares, capacity, length)
    })
}
