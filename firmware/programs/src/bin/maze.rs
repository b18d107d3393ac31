//! A route round walls on 16×16, with the set-up of the maze.

#![no_std]
#![no_main]

use knight_moves::maze::{Maze, Tile, tiles};
use knight_moves::{Board, Error};
use programs::probe::{is_wall, long_way_round};

const BOARD: Board<u8> = Board::new(16, 16);

static mut STORAGE: [Tile; tiles(16, 16)] = [Tile::EMPTY; tiles(16, 16)];

#[inline(always)]
fn walk(storage: &mut [Tile; 4], &[from, to]: &[(u8, u8); 2]) -> Result<u32, Error> {
    let mut maze = Maze::new(&BOARD, storage)?;
    for square in BOARD.squares().filter(|&square| is_wall(square)) {
        maze.set_blocked(square, true)?;
    }
    Ok(maze.route(from, to)?.map(|(x, y)| u32::from(x ^ y)).sum())
}

programs::probe!(1 of Bits, |_, _, _| {
    let storage = &raw mut STORAGE;
    // SAFETY: nothing else uses it.
    walk(unsafe { &mut *storage }, &long_way_round()).unwrap_or(u32::MAX)
});
