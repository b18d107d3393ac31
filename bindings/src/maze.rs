//! A board with walls, in the caller's storage.

use core::ffi::c_void;
use core::mem::{MaybeUninit, offset_of};

use abi::{KNIGHT_INVALID_MAZE, KNIGHT_UNREACHABLE, KnightStatus, code, status};
use knight_moves::Board;
use knight_moves::maze::{Maze, Tile};

use crate::by_value::{KnightLeaper, KnightSquare32};
use crate::pointers::{filled, present, write, write_moves, write_route};

/// The entry of a field for a square that is blocked or unreachable.
pub const KNIGHT_NO_ANSWER: u16 = 65535;

/// The storage for 8x8 squares of a maze. `KNIGHT_MAZE_TILES` says how many a board needs.
#[repr(C)]
pub struct KnightTile {
    pub opaque: [u64; 7],
}

/// A rectangle whose squares are each free or blocked. Every call writes to its tiles, so one maze
/// serves one thread at a time.
#[repr(C)]
pub struct KnightMaze {
    pub opaque: [u32; 6],
    pub opaque_pointers: [*mut c_void; 2],
}

type Inner = Maze<i32, &'static mut [Tile]>;

/// What a `KnightMaze` holds. One that is all zeros, as a `static` starts, is not ready.
#[repr(C)]
struct State {
    is_ready: u32,
    maze: MaybeUninit<Inner>,
}

const _: () = {
    assert!(
        size_of::<Tile>() <= size_of::<KnightTile>()
            && align_of::<Tile>() <= align_of::<KnightTile>()
    );
    assert!(
        size_of::<State>() <= size_of::<KnightMaze>()
            && align_of::<State>() <= align_of::<KnightMaze>()
    );
    assert!(size_of::<(i32, i32)>() == 8 && offset_of!((i32, i32), 0) == 0);
};

unsafe fn inner<'a>(maze: *mut KnightMaze) -> Result<&'a mut Inner, KnightStatus> {
    // SAFETY: the caller vouches for the pointer, and only `knight_maze_init` sets `is_ready`.
    unsafe {
        let state = &mut *present(maze)?.cast::<State>();
        if state.is_ready == 1 {
            Ok(state.maze.assume_init_mut())
        } else {
            Err(KNIGHT_INVALID_MAZE)
        }
    }
}

unsafe fn list<'a>(
    squares: *const KnightSquare32,
    count: usize,
) -> Result<&'a [(i32, i32)], KnightStatus> {
    if count == 0 {
        return Ok(&[]);
    }
    // SAFETY: the caller vouches for the pointer, and the two layouts are asserted to be the same.
    Ok(unsafe { core::slice::from_raw_parts(present(squares.cast_mut())?.cast(), count) })
}

/// Sets up a maze with nothing blocked. The tiles must last as long as it is used. If they are too
/// few, it returns `KNIGHT_WORKSPACE_FULL`. With a side under 1, every square is off the board.
///
/// # Safety
/// Each pointer must be null or valid, and `tiles` must have room for `tile_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_maze_init(
    maze: *mut KnightMaze,
    width: i32,
    height: i32,
    tiles: *mut KnightTile,
    tile_count: usize,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        let state = present(maze)?.cast::<State>();
        state.write(State { is_ready: 0, maze: MaybeUninit::uninit() });
        let maze =
            Maze::new(&Board::new(width, height), filled(tiles.cast(), tile_count, Tile::EMPTY)?)
                .map_err(code)?;
        state.write(State { is_ready: 1, maze: MaybeUninit::new(maze) });
        Ok(())
    })
}

/// Blocks the square, or frees it if `blocked` is 0. A piece may leave a blocked start, but a blocked
/// goal is unreachable.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_maze_set_blocked(
    maze: *mut KnightMaze,
    square: KnightSquare32,
    blocked: i32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe { inner(maze)?.set_blocked(square.into(), blocked != 0).map_err(code) })
}

/// Sets `*moves` to the least number of moves that land on no blocked square.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_maze_distance(
    maze: *mut KnightMaze,
    from: KnightSquare32,
    to: KnightSquare32,
    moves: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        write(moves, inner(maze)?.distance(from.into(), to.into()).and_then(narrowed))
    })
}

/// A hint round the walls, as `knight_best_moves32` writes it.
///
/// # Safety
/// Each pointer must be null or valid, and `squares` must have room for 8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_maze_best_moves(
    maze: *mut KnightMaze,
    from: KnightSquare32,
    to: KnightSquare32,
    squares: *mut KnightSquare32,
    count: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        write_moves(inner(maze)?.best_moves(from.into(), to.into()), squares, count)
    })
}

/// A shortest route round the walls, as `knight_route32` writes it.
///
/// # Safety
/// Each pointer must be null or valid, and `squares` must have room for `capacity` squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_maze_route(
    maze: *mut KnightMaze,
    from: KnightSquare32,
    to: KnightSquare32,
    squares: *mut KnightSquare32,
    capacity: usize,
    length: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        let route = inner(maze)?.route(from.into(), to.into()).map_err(code)?;
        write_route(route.remaining_moves(), route.map(Ok), squares, capacity, length)
    })
}

/// The same as `knight_maze_route`, for any leaper.
///
/// # Safety
/// Each pointer must be null or valid, and `squares` must have room for `capacity` squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_maze_leaper_route(
    maze: *mut KnightMaze,
    leaper: KnightLeaper,
    from: KnightSquare32,
    to: KnightSquare32,
    squares: *mut KnightSquare32,
    capacity: usize,
    length: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        let mut maze = inner(maze)?.as_leaper(leaper.to_leaper());
        let route = maze.route(from.into(), to.into()).map_err(code)?;
        write_route(route.remaining_moves(), route.map(Ok), squares, capacity, length)
    })
}

/// Sets `*nearest` to the goal that takes the fewest moves, and `*moves` to their number. Of equals,
/// it is the first.
///
/// # Safety
/// Each pointer must be null or valid, and `goals` must hold `goal_count` squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_maze_nearest(
    maze: *mut KnightMaze,
    from: KnightSquare32,
    goals: *const KnightSquare32,
    goal_count: usize,
    nearest: *mut KnightSquare32,
    moves: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        let nearest = present(nearest)?;
        let (mut goals, found) =
            inner(maze)?.nearest(from.into(), list(goals, goal_count)?).map_err(code)?;
        let goal = goals.next().ok_or(KNIGHT_UNREACHABLE)?;
        write(moves, narrowed(found))?;
        write(nearest, Ok(goal.into()))
    })
}

/// Sets `field[y * width + x]` to the distance from the nearest start, or to `KNIGHT_NO_ANSWER`.
/// `length` must be the number of squares. A distance past 16 bits gives `KNIGHT_OVERFLOW`.
///
/// # Safety
/// Each pointer must be null or valid, and the arrays must have the stated lengths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_maze_field(
    maze: *mut KnightMaze,
    starts: *const KnightSquare32,
    start_count: usize,
    field: *mut u16,
    length: usize,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        let (maze, starts) = (inner(maze)?, list(starts, start_count)?);
        maze.distance_field(starts, filled(field, length, KNIGHT_NO_ANSWER)?).map_err(code)
    })
}

fn narrowed(moves: u64) -> Result<u32, knight_moves::Error> {
    moves.try_into().map_err(|_| knight_moves::Error::Overflow)
}
