//! The row mazes, and their trips. cbindgen cannot see into macros, so each size is spelt out.

use core::ffi::c_void;

use abi::KnightStatus;

use super::Rows;
use crate::by_value::KnightSquare8;

/// A board of up to 8x8, on which bit x of `walls[y]` blocks (x, y). Bits from `width` on may hold
/// anything. A longer side gives `KNIGHT_SIDE_TOO_LONG`. The ends count as in a `KnightMaze`.
///
/// No call writes to the maze or its rows, so both can be in flash, or shared with an interrupt.
#[repr(C)]
pub struct KnightRowMaze8 {
    pub walls: *const u8,
    pub width: u8,
    pub height: u8,
}

/// Sets `*moves` to the least number of moves that land on no blocked square.
///
/// # Safety
/// Each pointer must be null or valid, and `walls` must hold `height` rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze8_distance(
    maze: *const KnightRowMaze8,
    from: KnightSquare8,
    to: KnightSquare8,
    moves: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u8, 8>::distance(maze.cast(), [from, to], moves) }
}

/// A hint round the walls, as `knight_best_moves32` writes it.
///
/// # Safety
/// As for the distance, and `squares` must have room for 8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze8_best_moves(
    maze: *const KnightRowMaze8,
    from: KnightSquare8,
    to: KnightSquare8,
    squares: *mut KnightSquare8,
    count: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u8, 8>::best_moves(maze.cast(), [from, to], squares, count) }
}

/// A shortest route round the walls, as `knight_route32` writes it.
///
/// # Safety
/// As for the distance, and `squares` must have room for `capacity` squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze8_route(
    maze: *const KnightRowMaze8,
    from: KnightSquare8,
    to: KnightSquare8,
    squares: *mut KnightSquare8,
    capacity: usize,
    length: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u8, 8>::route(maze.cast(), [from, to], squares, capacity, length) }
}

/// Calls `visit` with the square `from`, even if it is blocked, then with those that are one move away,
/// then two, and so on until there are none or it returns other than 0. A ring is rows of bits, like
/// the walls.
///
/// # Safety
/// As for the distance. A ring lasts only until `visit` returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze8_rings(
    maze: *const KnightRowMaze8,
    from: KnightSquare8,
    visit: Option<unsafe extern "C" fn(ring: *const u8, context: *mut c_void) -> i32>,
    context: *mut c_void,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u8, 8>::rings(maze.cast(), from, visit, context) }
}

/// The same as `KnightRowMaze8`, up to 16x16.
#[repr(C)]
pub struct KnightRowMaze16 {
    pub walls: *const u16,
    pub width: u8,
    pub height: u8,
}

/// The same as `knight_row_maze8_distance`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze16_distance(
    maze: *const KnightRowMaze16,
    from: KnightSquare8,
    to: KnightSquare8,
    moves: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u16, 16>::distance(maze.cast(), [from, to], moves) }
}

/// The same as `knight_row_maze8_best_moves`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze16_best_moves(
    maze: *const KnightRowMaze16,
    from: KnightSquare8,
    to: KnightSquare8,
    squares: *mut KnightSquare8,
    count: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u16, 16>::best_moves(maze.cast(), [from, to], squares, count) }
}

/// The same as `knight_row_maze8_route`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze16_route(
    maze: *const KnightRowMaze16,
    from: KnightSquare8,
    to: KnightSquare8,
    squares: *mut KnightSquare8,
    capacity: usize,
    length: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u16, 16>::route(maze.cast(), [from, to], squares, capacity, length) }
}

/// The same as `knight_row_maze8_rings`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze16_rings(
    maze: *const KnightRowMaze16,
    from: KnightSquare8,
    visit: Option<unsafe extern "C" fn(ring: *const u16, context: *mut c_void) -> i32>,
    context: *mut c_void,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u16, 16>::rings(maze.cast(), from, visit, context) }
}

/// The same as `KnightRowMaze8`, up to 32x32.
#[repr(C)]
pub struct KnightRowMaze32 {
    pub walls: *const u32,
    pub width: u8,
    pub height: u8,
}

/// The same as `knight_row_maze8_distance`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze32_distance(
    maze: *const KnightRowMaze32,
    from: KnightSquare8,
    to: KnightSquare8,
    moves: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u32, 32>::distance(maze.cast(), [from, to], moves) }
}

/// The same as `knight_row_maze8_best_moves`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze32_best_moves(
    maze: *const KnightRowMaze32,
    from: KnightSquare8,
    to: KnightSquare8,
    squares: *mut KnightSquare8,
    count: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u32, 32>::best_moves(maze.cast(), [from, to], squares, count) }
}

/// The same as `knight_row_maze8_route`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze32_route(
    maze: *const KnightRowMaze32,
    from: KnightSquare8,
    to: KnightSquare8,
    squares: *mut KnightSquare8,
    capacity: usize,
    length: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u32, 32>::route(maze.cast(), [from, to], squares, capacity, length) }
}

/// The same as `knight_row_maze8_rings`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze32_rings(
    maze: *const KnightRowMaze32,
    from: KnightSquare8,
    visit: Option<unsafe extern "C" fn(ring: *const u32, context: *mut c_void) -> i32>,
    context: *mut c_void,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u32, 32>::rings(maze.cast(), from, visit, context) }
}

/// The same as `KnightRowMaze8`, up to 64x64.
#[repr(C)]
pub struct KnightRowMaze64 {
    pub walls: *const u64,
    pub width: u8,
    pub height: u8,
}

/// The same as `knight_row_maze8_distance`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze64_distance(
    maze: *const KnightRowMaze64,
    from: KnightSquare8,
    to: KnightSquare8,
    moves: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u64, 64>::distance(maze.cast(), [from, to], moves) }
}

/// The same as `knight_row_maze8_best_moves`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze64_best_moves(
    maze: *const KnightRowMaze64,
    from: KnightSquare8,
    to: KnightSquare8,
    squares: *mut KnightSquare8,
    count: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u64, 64>::best_moves(maze.cast(), [from, to], squares, count) }
}

/// The same as `knight_row_maze8_route`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze64_route(
    maze: *const KnightRowMaze64,
    from: KnightSquare8,
    to: KnightSquare8,
    squares: *mut KnightSquare8,
    capacity: usize,
    length: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u64, 64>::route(maze.cast(), [from, to], squares, capacity, length) }
}

/// The same as `knight_row_maze8_rings`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze64_rings(
    maze: *const KnightRowMaze64,
    from: KnightSquare8,
    visit: Option<unsafe extern "C" fn(ring: *const u64, context: *mut c_void) -> i32>,
    context: *mut c_void,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Rows::<u64, 64>::rings(maze.cast(), from, visit, context) }
}
