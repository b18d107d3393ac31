//! The distance on a board whose size arrives at run time.

#![no_std]
#![no_main]

programs::probe!(|from, to, (width, height)| {
    let board = knight_moves::Board::new(width, height);
    board.distance(from, to).map_or(u32::MAX, |moves| moves as u32)
});
