//! Every question of the solver, for any piece, against search; and at any size, that it answers
//! without a panic.

#![no_main]

use arbitrary::Unstructured;
use checks::dice::Dice;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut dice = Unstructured::new(bytes);
    let shares = &mut Default::default();
    match dice.below(3) {
        0 => checks::solver::questions(&mut dice, 100, shares),
        1 => checks::solver::long_routes(&mut dice, shares),
        _ => checks::solver::any_size(&mut dice, shares),
    }
});
