//! The distance between two chess squares.

#![no_std]
#![no_main]

use knight_moves::chess::{self, Square};
use programs::probe::index;

programs::probe!(64 of Bits, |(from, to), _, _| {
    let square = |bits| Square::from_index(index(bits)).unwrap();
    chess::distance(square(from), square(to)).into()
}, by hand programs::by_hand::chess_distance(index(from), index(to)));
