//! The best moves on an empty 16×16 board.

#![no_std]
#![no_main]

use knight_moves::Board;
use programs::by_hand::{jumps_on_16, on_16};
use programs::probe::{digest, within_16};

const BOARD: Board<u8> = Board::new(16, 16);

programs::probe!(64 of Bits, |from, to, _| {
    BOARD.best_moves(within_16(from), within_16(to)).map_or(0, digest)
}, by hand {
    let (from, to) = (within_16(from), within_16(to));
    let moves = on_16(from, to);
    digest(jumps_on_16(from).filter(|&next| on_16(next, to) < moves))
});
