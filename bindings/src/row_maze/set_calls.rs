//! The row mazes' questions about sets of squares, spelt out for each size.

use abi::KnightStatus;

use super::Rows;
use super::calls::{KnightRowMaze8, KnightRowMaze16, KnightRowMaze32, KnightRowMaze64};
use crate::by_value::KnightSquare8;

/// A puzzle: sets `goals` to the squares that take exactly `moves` and have just one shortest route.
/// They are rows of bits, like the walls, and there may be none.
///
/// # Safety
/// As for the distance, and `goals` must have room for `height` rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze8_unique_at_distance(
    maze: *const KnightRowMaze8,
    from: KnightSquare8,
    moves: u32,
    goals: *mut u8,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u8, 8>::unique_at_distance(maze.cast(), from, moves, goals) }
}

/// Sets `nearest` to all the `goals` that take the fewest moves, and `*moves` to that number. Both
/// sets are rows of bits, like the walls, and may be one array.
///
/// # Safety
/// As for the distance, and each set must have `height` rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze8_nearest(
    maze: *const KnightRowMaze8,
    from: KnightSquare8,
    goals: *const u8,
    nearest: *mut u8,
    moves: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u8, 8>::nearest(maze.cast(), from, goals, nearest, moves) }
}

/// The same as `knight_row_maze8_unique_at_distance`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze16_unique_at_distance(
    maze: *const KnightRowMaze16,
    from: KnightSquare8,
    moves: u32,
    goals: *mut u16,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u16, 16>::unique_at_distance(maze.cast(), from, moves, goals) }
}

/// The same as `knight_row_maze8_nearest`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze16_nearest(
    maze: *const KnightRowMaze16,
    from: KnightSquare8,
    goals: *const u16,
    nearest: *mut u16,
    moves: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u16, 16>::nearest(maze.cast(), from, goals, nearest, moves) }
}

/// The same as `knight_row_maze8_unique_at_distance`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze32_unique_at_distance(
    maze: *const KnightRowMaze32,
    from: KnightSquare8,
    moves: u32,
    goals: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u32, 32>::unique_at_distance(maze.cast(), from, moves, goals) }
}

/// The same as `knight_row_maze8_nearest`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze32_nearest(
    maze: *const KnightRowMaze32,
    from: KnightSquare8,
    goals: *const u32,
    nearest: *mut u32,
    moves: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u32, 32>::nearest(maze.cast(), from, goals, nearest, moves) }
}

/// The same as `knight_row_maze8_unique_at_distance`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze64_unique_at_distance(
    maze: *const KnightRowMaze64,
    from: KnightSquare8,
    moves: u32,
    goals: *mut u64,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u64, 64>::unique_at_distance(maze.cast(), from, moves, goals) }
}

/// The same as `knight_row_maze8_nearest`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze64_nearest(
    maze: *const KnightRowMaze64,
    from: KnightSquare8,
    goals: *const u64,
    nearest: *mut u64,
    moves: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u64, 64>::nearest(maze.cast(), from, goals, nearest, moves) }
}
