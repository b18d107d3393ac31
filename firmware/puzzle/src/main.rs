//! A 16×16 puzzle whose player always takes the hint. The search for one never holds up the rest
//! of the program for longer than a ring takes.

#![no_std]
#![no_main]

use core::task::Poll;

use knight_moves::Error;
use knight_moves::maze::{RowMaze, RowRings};
use semihosting::println;

const START: (u8, u8) = (0, 0);
const GOAL: (u8, u8) = (15, 0);

/// A row for each y, with bit x for a wall. A knight jumps a wall that is only one square thick.
#[rustfmt::skip]
static MAZE: RowMaze<u16, 16> = RowMaze::new(16, [
    0x0c00, 0x0c00, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30,
    0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0030, 0x0030,
]);

/// What `MAZE.best_moves` does in one call, in pieces.
struct Search {
    knight: (u8, u8),
    round_the_goal: RowRings<'static, u16, 16>,
}

impl Search {
    /// Looks at one more ring. The first that the knight can move into has its best moves.
    fn poll(&mut self) -> Poll<Result<(u8, u8), Error>> {
        let Some(ring) = self.round_the_goal.next() else {
            return Poll::Ready(Err(Error::Unreachable));
        };
        let hint = MAZE.moves(self.knight).find(|&(x, y)| ring[usize::from(y)] >> x & 1 == 1);
        hint.map_or(Poll::Pending, |hint| Poll::Ready(Ok(hint)))
    }
}

fn play() -> Result<(), Error> {
    let mut knight = START;
    println!("par {}", MAZE.distance(knight, GOAL)? as u32);
    while knight != GOAL {
        let (mut search, mut pauses) = (Search { knight, round_the_goal: MAZE.rings(GOAL)? }, 0);
        knight = loop {
            match search.poll() {
                Poll::Ready(hint) => break hint?,
                // Here a device would scan its keys or refresh its display.
                Poll::Pending => pauses += 1,
            }
        };
        println!("hint {},{} (pauses: {pauses})", knight.0, knight.1);
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    if let Err(error) = play() {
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
