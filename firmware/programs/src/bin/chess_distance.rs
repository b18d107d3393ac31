//! The distance between two chess squares.

#![no_std]
#![no_main]

use knight_moves::chess::{self, Square};
use programs::probe::index;

programs::probe!(64 of Bits, |(from, to), _, _| {
    let [from, to] = [from, to].map(|bits| Square::from_index(index(bits)).unwrap());
    chess::distance(from, to).into()
}, by hand programs::by_hand::chess_distance(index(from), index(to)));
