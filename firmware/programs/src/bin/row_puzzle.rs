//! The goals that take one to eight moves and have one solution, round two walls on 16×16.

#![no_std]
#![no_main]

use core::hint::black_box;

use knight_moves::maze::RowMaze;
use programs::by_hand::unique_on_16;
use programs::probe::{WALLS, within_16};

static MAZE: RowMaze<u16, 16> = RowMaze::new(16, WALLS);

#[inline(always)]
fn digest(rows: &[u16; 16]) -> u32 {
    rows.iter().fold(0, |sum: u32, &row| sum.rotate_left(1).wrapping_add(row.into()))
}

programs::probe!(32 of Bits, |from, (moves, _), _| {
    let goals = black_box(&MAZE).unique_at_distance(within_16(from), 1 + moves as u32 % 8);
    goals.map_or(0, |rows| digest(&rows))
}, by hand {
    digest(&unique_on_16(black_box(&WALLS), within_16(from), 1 + moves as u32 % 8))
});
