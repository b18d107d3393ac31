//! The same route as `maze`, by `Pathfinder`.

#![no_std]
#![no_main]

use knight_moves::{Board, Pathfinder};
use programs::probe::{is_wall, long_way_round};

const BOARD: Board<u8> = Board::new(16, 16);

static mut WORKSPACE: Pathfinder<u8, 256> = Pathfinder::new();

programs::probe!(1 of Bits, |_, _, _| {
    let [from, to] = long_way_round();
    let workspace = &raw mut WORKSPACE;
    // SAFETY: nothing else uses it.
    let route = unsafe { &mut *workspace }.route(&BOARD, from, to, is_wall);
    route.map_or(u32::MAX, |route| route.iter().map(|&(x, y)| u32::from(x ^ y)).sum())
});
