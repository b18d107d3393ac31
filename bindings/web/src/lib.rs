//! What the page asks of the crate. These exports serve the page alone, and may change with it.
//!
//! Lists of numbers come back through the page's `emit`, so the two sides share no memory.
//! Each export returns 0, or the position of its error in `page/engine.js`.

#![no_std]
#![cfg(target_arch = "wasm32")]

use knight_moves::{Board, Error, Pathfinder, distance, methods};

const SEARCH_LIMIT: usize = 200_000;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn emit(first: i64, second: i64);
    safe fn is_blocked(x: i64, y: i64) -> bool;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// A width of 0 stands for the plane, and −1 for the quadrant.
fn board(width: i64, height: i64) -> Board<i64> {
    match width {
        0 => Board::plane(),
        -1 => Board::quadrant(),
        _ => Board::new(width, height),
    }
}

fn status(result: Result<(), Error>) -> i32 {
    match result {
        Ok(()) => 0,
        Err(Error::OffBoard) => 1,
        Err(Error::OutOfRange) => 3,
        Err(Error::WorkspaceFull) => 4,
        Err(_) => 2,
    }
}

fn emit_unsigned((first, second): (u64, u64)) {
    emit(first as i64, second as i64);
}

/// Emits the distance on the board, and the closed form with no table.
#[unsafe(no_mangle)]
extern "C" fn measure(width: i64, height: i64, x1: i64, y1: i64, x2: i64, y2: i64) -> i32 {
    let moves = board(width, height).distance((x1, y1), (x2, y2));
    status(moves.map(|moves| emit_unsigned((moves, methods::far_field((x1, y1), (x2, y2))))))
}

/// Emits (n_x, n_y), the rest, the plane's distance with the closed form, and the greedy walk.
#[unsafe(no_mangle)]
extern "C" fn working(x1: i64, y1: i64, x2: i64, y2: i64, steps: usize) -> i32 {
    let (from, to) = ((x1, y1), (x2, y2));
    let walk = methods::reduction(from, to);
    let totals =
        [(walk.n_x(), walk.n_y()), walk.rest(), (distance(from, to), methods::far_field(from, to))];
    totals.into_iter().chain(methods::greedy_walk(from, to).take(steps)).for_each(emit_unsigned);
    0
}

/// Emits the first squares of the route on the empty board.
#[unsafe(no_mangle)]
extern "C" fn route(
    width: i64,
    height: i64,
    x1: i64,
    y1: i64,
    x2: i64,
    y2: i64,
    squares: usize,
) -> i32 {
    let route = board(width, height).route((x1, y1), (x2, y2));
    status(route.map(|route| route.take(squares).for_each(|(x, y)| emit(x, y))))
}

/// Emits the whole route around the blocked squares.
#[unsafe(no_mangle)]
extern "C" fn detour(width: i64, height: i64, x1: i64, y1: i64, x2: i64, y2: i64) -> i32 {
    static mut WORKSPACE: Pathfinder<i64, SEARCH_LIMIT> = Pathfinder::new();
    let workspace = &raw mut WORKSPACE;
    // SAFETY: the page has one thread, and its callbacks do not call back in.
    let pathfinder = unsafe { &mut *workspace };
    let route =
        pathfinder.route(&board(width, height), (x1, y1), (x2, y2), |(x, y)| is_blocked(x, y));
    status(route.map(|route| route.iter().for_each(|&(x, y)| emit(x, y))))
}
