//! The distance on a board that is known at compile time.

#![no_std]
#![no_main]

const CHESS: knight_moves::Board<i32> = knight_moves::Board::new(8, 8);

programs::probe!(256 of Chess,
    |from, to, _| CHESS.distance(from, to).map_or(u32::MAX, |moves| moves as u32),
    by hand programs::by_hand::on_board::<7>((from.0 as u8, from.1 as u8), (to.0 as u8, to.1 as u8)));
