//! A 16×16 puzzle whose player always takes the hint. The search for one never holds up the rest
//! of the program for longer than a ring takes.

#![no_std]
#![no_main]

use core::task::Poll;

use knight_moves::Error;
use knight_moves::maze::RowMaze;
use semihosting::println;

type Square = (u8, u8);

const START: Square = (0, 0);
/// The far side, a wall, and the knight's own square.
const GOALS: [Square; 3] = [(15, 0), (4, 2), START];

/// A row for each y, with bit x for a wall. A knight jumps a wall that is only one square thick.
#[rustfmt::skip]
static MAZE: RowMaze<u16, 16> = RowMaze::new(16, [
    0x0c00, 0x0c00, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30,
    0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0030, 0x0030,
]);

/// The first of the best moves, if the knight has not arrived, and the pauses on the way to it.
fn hint(knight: Square, goal: Square) -> Result<(Option<Square>, u32), Error> {
    let (mut search, mut pauses) = (MAZE.search(knight, goal)?, 0);
    loop {
        match search.step() {
            Poll::Ready(best) => return Ok((best?.next(), pauses)),
            // Here a device would scan its keys or refresh its display.
            Poll::Pending => pauses += 1,
        }
    }
}

fn play(mut knight: Square, goal: Square) -> Result<(), Error> {
    while let (Some(next), pauses) = hint(knight, goal)? {
        println!("hint {},{} (pauses: {pauses})", next.0, next.1);
        knight = next;
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    for row in MAZE.walls().iter().rev() {
        println!("{:016b}", row.reverse_bits());
    }
    for goal in GOALS {
        println!("from {},{} to {},{}", START.0, START.1, goal.0, goal.1);
        match play(START, goal) {
            Ok(()) => println!("arrived"),
            Err(error) => println!("{error}"),
        }
    }
    semihosting::process::exit(0)
}

// The library never panics. This is for your own code.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    semihosting::process::exit(1)
}
