//! The nearest of about four goals on 8×8, among pieces.

#![no_std]
#![no_main]

use knight_moves::chess::{self, Square};
use programs::by_hand::attacks;
use programs::probe::{bitboard, halve, index};

#[inline(always)]
fn goals(bits: (i32, i32), some: (i32, i32), more: (i32, i32)) -> u64 {
    bitboard(bits, (bits.1 >> 1, bits.0 >> 2)) & bitboard((!some.0, !some.1), more)
}

programs::probe!(64 of Bits, |bits, some, more| {
    let from = Square::from_index(index(bits.0)).unwrap();
    let nearest = chess::nearest(from, goals(bits, some, more), bitboard(some, more));
    nearest.map_or(0, |(goals, moves)| halve(goals) ^ u32::from(moves))
}, by hand {
    let (goals, mut seen) = (goals(bits, some, more), bitboard(some, more));
    let (mut ring, mut moves) = (1 << index(bits.0), 0);
    while ring & goals == 0 {
        seen |= ring;
        (ring, moves) = (attacks(ring) & !seen, moves + 1);
        if ring == 0 {
            return 0;
        }
    }
    halve(ring & goals) ^ moves
});
