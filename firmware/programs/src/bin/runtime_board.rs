//! The distance on a board whose size arrives at run time, beside a flood of up to 16×16.

#![no_std]
#![no_main]

use programs::by_hand::Flood;
use programs::probe::within_16;

programs::probe!(128 of SmallBoards, |from, to, (width, height)| {
    let board = knight_moves::Board::new(width, height);
    board.distance(from, to).map_or(u32::MAX, |moves| moves as u32)
}, by hand {
    let (mut flood, mut moves) = (Flood::from(within_16(from)), 0);
    while !flood.has(within_16(to)) {
        if !flood.grow(height as usize, |_| !(u16::MAX << width)) {
            return u32::MAX;
        }
        moves += 1;
    }
    moves
});
