//! Moves, best moves and routes against the oracle, and the squares that users' targets draw.

#![no_main]

use checks::with_int;
use checks::{case::Case, route::moves_and_route};
use knight_moves::BoardWithSquares;

libfuzzer_sys::fuzz_target!(|input: (Case, BoardWithSquares<i64, 2>)| {
    let (case, drawn) = input;
    with_int!(case.int, moves_and_route(&case));
    assert!(drawn.squares.iter().all(|&square| drawn.board.contains(square)), "{drawn:?}");
});
