//! A best move on an empty 16×16 board.

#![no_std]
#![no_main]

use knight_moves::Board;
use programs::probe::within_16;

const BOARD: Board<u8> = Board::new(16, 16);

programs::probe!(16 calls, |from, to, _| {
    let best = BOARD.best_moves(within_16(from), within_16(to));
    best.ok().and_then(|mut best| best.next()).map_or(u32::MAX, |(x, y)| u32::from(x ^ y))
});
