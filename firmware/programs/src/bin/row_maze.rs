//! The best moves round two walls on 16×16.

#![no_std]
#![no_main]

use core::hint::black_box;

use knight_moves::maze::RowMaze;
use programs::by_hand::{Flood, jumps_on_16};
use programs::probe::{WALLS, digest, within_16};

static MAZE: RowMaze<u16, 16> = RowMaze::new(16, WALLS);

programs::probe!(32 of Bits, |from, to, _| {
    black_box(&MAZE).best_moves(within_16(from), within_16(to)).map_or(0, digest)
}, by hand {
    let (walls, from, to) = (black_box(&WALLS), within_16(from), within_16(to));
    if from == to || walls[usize::from(to.1)] >> to.0 & 1 == 1 {
        return 0;
    }
    let mut flood = Flood::from(to);
    while !flood.attacks(from) {
        if !flood.grow(16, |y| !walls[y]) {
            return 0;
        }
    }
    digest(jumps_on_16(from).filter(|&next| flood.has(next)))
});
