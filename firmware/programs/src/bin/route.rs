//! A route on an empty 16×16 board.

#![no_std]
#![no_main]

use knight_moves::Board;
use programs::probe::within_16;

const BOARD: Board<u8> = Board::new(16, 16);

programs::probe!(8 calls, |from, to, _| {
    let route = BOARD.route(within_16(from), within_16(to));
    route.map_or(u32::MAX, |route| route.map(|(x, y)| u32::from(x ^ y)).sum())
});
