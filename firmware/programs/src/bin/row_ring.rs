//! The first two rings of a 64×64 maze: as long as a task that searches it must run at a stretch.

#![no_std]
#![no_main]

use core::hint::black_box;

use knight_moves::maze::RowMaze;
use programs::probe::{halve, index};

static MAZE: RowMaze<u64, 64> = RowMaze::new(64, [0x0030_0030_0030_0030; 64]);

programs::probe!(2 of Bits, |(x, y), _, _| {
    let Ok(rings) = black_box(&MAZE).rings((index(x), index(y))) else { return 0 };
    rings.take(2).map(|ring| halve(black_box(&ring)[0])).fold(0, u32::wrapping_add)
});
