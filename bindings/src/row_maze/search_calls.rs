//! The row mazes' hints that can pause, spelt out for each size.

use abi::KnightStatus;

use super::calls::{KnightRowMaze8, KnightRowMaze16, KnightRowMaze32, KnightRowMaze64};
use super::search::Search;
use crate::by_value::KnightSquare8;

/// The storage for a hint that can pause. It keeps its own copy of the walls, and needs no freeing.
/// It must stay at one address from its beginning to its last step.
#[repr(C)]
pub struct KnightRowSearch8 {
    pub opaque_words: [usize; 6],
    pub opaque_rows: [u8; 22],
}

/// Begins a `knight_row_maze8_best_moves` that can pause. Its steps do the work.
///
/// # Safety
/// As for the distance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze8_search(
    maze: *const KnightRowMaze8,
    from: KnightSquare8,
    to: KnightSquare8,
    search: *mut KnightRowSearch8,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Search::<u8, 8>::begin(maze.cast(), [from, to], search) }
}

/// Does one ring of work, and returns `KNIGHT_PENDING` if more is needed. Otherwise it answers as
/// `knight_row_maze8_best_moves` does, and so does every later step.
///
/// # Safety
/// Each pointer must be null or valid, and `squares` must have room for 8. `search` must be zeroed,
/// or have been given to `knight_row_maze8_search`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_search8_step(
    search: *mut KnightRowSearch8,
    squares: *mut KnightSquare8,
    count: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Search::<u8, 8>::step(search, squares, count) }
}

/// The same as `KnightRowSearch8`.
#[repr(C)]
pub struct KnightRowSearch16 {
    pub opaque_words: [usize; 6],
    pub opaque_rows: [u16; 38],
}

/// The same as `knight_row_maze8_search`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze16_search(
    maze: *const KnightRowMaze16,
    from: KnightSquare8,
    to: KnightSquare8,
    search: *mut KnightRowSearch16,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Search::<u16, 16>::begin(maze.cast(), [from, to], search) }
}

/// The same as `knight_row_search8_step`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_search16_step(
    search: *mut KnightRowSearch16,
    squares: *mut KnightSquare8,
    count: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Search::<u16, 16>::step(search, squares, count) }
}

/// The same as `KnightRowSearch8`.
#[repr(C)]
pub struct KnightRowSearch32 {
    pub opaque_words: [usize; 6],
    pub opaque_rows: [u32; 70],
}

/// The same as `knight_row_maze8_search`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze32_search(
    maze: *const KnightRowMaze32,
    from: KnightSquare8,
    to: KnightSquare8,
    search: *mut KnightRowSearch32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Search::<u32, 32>::begin(maze.cast(), [from, to], search) }
}

/// The same as `knight_row_search8_step`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_search32_step(
    search: *mut KnightRowSearch32,
    squares: *mut KnightSquare8,
    count: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Search::<u32, 32>::step(search, squares, count) }
}

/// The same as `KnightRowSearch8`.
#[repr(C)]
pub struct KnightRowSearch64 {
    pub opaque_words: [usize; 6],
    pub opaque_rows: [u64; 134],
}

/// The same as `knight_row_maze8_search`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_maze64_search(
    maze: *const KnightRowMaze64,
    from: KnightSquare8,
    to: KnightSquare8,
    search: *mut KnightRowSearch64,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Search::<u64, 64>::begin(maze.cast(), [from, to], search) }
}

/// The same as `knight_row_search8_step`.
///
/// # Safety
/// As there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_row_search64_step(
    search: *mut KnightRowSearch64,
    squares: *mut KnightSquare8,
    count: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    unsafe { Search::<u64, 64>::step(search, squares, count) }
}
