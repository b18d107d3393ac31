//! The goals on 8×8 that take two to five moves and have one solution, among pieces.

#![no_std]
#![no_main]

use knight_moves::chess::{self, Square};
use programs::by_hand::{attacks, double_attacks};
use programs::probe::{bitboard, halve, index};

programs::probe!(64 of Bits, |bits, some, more| {
    let from = Square::from_index(index(bits.0)).unwrap();
    halve(chess::unique_at_distance(from, 2 + bits.1 as u8 % 4, bitboard(some, more)))
}, by hand {
    let (mut ring, mut several, mut seen) = (1 << index(bits.0), 0, bitboard(some, more));
    for _ in 0..2 + bits.1 as u8 % 4 {
        seen |= ring;
        (ring, several) = (attacks(ring) & !seen, (attacks(several) | double_attacks(ring)) & !seen);
    }
    halve(ring & !several)
});
