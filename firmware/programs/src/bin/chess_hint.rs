//! The best moves round pieces on 8×8.

#![no_std]
#![no_main]

use knight_moves::chess::{self, Square};
use programs::by_hand::attacks;
use programs::probe::{bitboard, halve, index};

programs::probe!(64 of Bits, |(from, to), some, more| {
    let square = |bits| Square::from_index(index(bits)).unwrap();
    halve(chess::best_moves_avoiding(square(from), square(to), bitboard(some, more)))
}, by hand {
    let (start, mut seen) = (1 << index(from), bitboard(some, more));
    let (doors, mut ring) = (attacks(start), 1 << index(to) & !seen & !start);
    while ring != 0 && ring & doors == 0 {
        seen |= ring;
        ring = attacks(ring) & !seen;
    }
    halve(ring & doors)
});
