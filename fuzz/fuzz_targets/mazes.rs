//! `Maze` and both pathfinders, for any leaper, and `RowMaze`, against search.

#![no_main]

use arbitrary::Unstructured;
use checks::maze::{Puzzle, maze, pathfinders};
use checks::{dice::Dice, with_int};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut dice = Unstructured::new(bytes);
    let (int, puzzle) = (dice.byte() % 10, Puzzle::draw(&mut dice));
    with_int!(int, maze(&puzzle));
    with_int!(int, pathfinders(&puzzle));
    checks::rows::any_maze(&mut Unstructured::new(bytes));
});
