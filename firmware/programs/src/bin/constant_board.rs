//! The distance on a board that is known at compile time.

#![no_std]
#![no_main]

const CHESS: knight_moves::Board<i32> = knight_moves::Board::new(8, 8);

programs::probe!(|from, to, _| CHESS.distance(from, to).map_or(u32::MAX, |moves| moves as u32));
