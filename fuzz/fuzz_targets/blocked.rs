//! `Pathfinder` and the chess module against search.

#![no_main]

use checks::blocked::{chess, chess_sets, pen};
use checks::case::Case;
use checks::with_int;
use knight_moves::chess::Square;

libfuzzer_sys::fuzz_target!(|input: (u128, [u8; 2], Case)| {
    let (walls, ends, case) = input;
    with_int!(case.int, pen(&case, walls));
    let [from, to] = ends.map(|index| Square::ALL[usize::from(index % 64)]);
    chess(from, to, walls as u64);
    chess_sets(from, (walls >> 64) as u64, walls as u64);
});
