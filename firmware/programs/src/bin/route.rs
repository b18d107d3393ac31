//! A route on an empty 16×16 board, beside a walk that takes the first closer move.

#![no_std]
#![no_main]

use core::hint::black_box;

use knight_moves::Board;
use programs::by_hand::{jumps_on_16, on_16};
use programs::probe::within_16;

const BOARD: Board<u8> = Board::new(16, 16);

programs::probe!(16 of Bits, |from, to, _| {
    let route = BOARD.route(within_16(from), within_16(to));
    route.map_or(0, |route| route.map(black_box).fold(0, |squares, _| squares + 1))
}, by hand {
    let (mut at, to) = (within_16(from), within_16(to));
    let (moves, mut squares) = (on_16(at, to), 1);
    while let Some(next) = jumps_on_16(black_box(at)).find(|&next| on_16(next, to) + squares == moves) {
        (at, squares) = (next, squares + 1);
    }
    squares
});
