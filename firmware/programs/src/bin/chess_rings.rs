//! Every ring round a square of 8×8, among pieces.

#![no_std]
#![no_main]

use knight_moves::chess;
use programs::by_hand::attacks;
use programs::probe::{bitboard, halve, index};

programs::probe!(32 of Bits, |(from, _), some, more| {
    let rings = chess::rings(1 << index(from), bitboard(some, more));
    rings.fold(0, |all: u32, ring| all.rotate_left(1) ^ halve(ring))
}, by hand {
    let (mut ring, mut seen, mut all) = (1 << index(from), bitboard(some, more), 0_u32);
    while ring != 0 {
        (all, seen) = (all.rotate_left(1) ^ halve(ring), seen | ring);
        ring = attacks(ring) & !seen;
    }
    all
});
