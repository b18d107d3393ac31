//! Every question of the solver, for any piece, against search; and at any size, that it answers
//! without a panic.

#![no_main]

use arbitrary::Unstructured;
use checks::dice::Dice;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut dice = Unstructured::new(bytes);
    match dice.below(3) {
        0 => _ = checks::solver::questions(&mut dice, 100),
        1 => _ = checks::solver::long_routes(&mut dice),
        _ => checks::solver::any_size(&mut dice),
    }
});
