//! A 16×16 puzzle whose player always takes the hint.

#![no_std]
#![no_main]

use knight_moves::maze::{Maze, Tile, tiles};
use knight_moves::{Board, Error};
use semihosting::println;

const BOARD: Board<u8> = Board::new(16, 16);
const TILES: usize = tiles(16, 16);
const START: (u8, u8) = (0, 0);
const GOAL: (u8, u8) = (15, 0);

/// A row for each y, with bit x for a wall. A knight jumps a wall that is only one square thick.
#[rustfmt::skip]
const WALLS: [u16; 16] = [
    0x0c00, 0x0c00, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30,
    0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0030, 0x0030,
];

fn play(storage: &mut [Tile; TILES]) -> Result<(), Error> {
    let mut maze = Maze::new(&BOARD, storage)?;
    for (x, y) in BOARD.squares() {
        maze.set_blocked((x, y), WALLS[usize::from(y)] >> x & 1 == 1)?;
    }

    let mut knight = START;
    println!("par {}", maze.distance(knight, GOAL)? as u32);
    while let Some(hint) = maze.best_moves(knight, GOAL)?.next() {
        println!("hint {},{}", hint.0, hint.1);
        knight = hint;
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns this into a safe `&mut` to a static.
    static mut STORAGE: [Tile; TILES] = [Tile::EMPTY; TILES];

    if let Err(error) = play(STORAGE) {
        println!("{error}");
        semihosting::process::exit(1)
    }
    semihosting::process::exit(0)
}

// The library never panics. This is for your own code.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    semihosting::process::exit(1)
}
