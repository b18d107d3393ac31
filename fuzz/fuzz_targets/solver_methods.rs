//! One of the solver's methods alone, against search.

#![no_main]

use arbitrary::Unstructured;
use checks::dice::Dice;
use checks::solver::Kind::{LongJumps, LongWall, OneWayPiece, SmallBoard, Strip};
use checks::solver::{COUNT_METHODS, METHODS, Trial};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let dice = &mut Unstructured::new(bytes);
    let kind = dice.pick(&[SmallBoard, SmallBoard, OneWayPiece, Strip, LongWall, LongJumps]);
    let (method, count_method) = (dice.pick(&METHODS), dice.pick(&COUNT_METHODS));
    // The oracle is slow for these two.
    let (may_be_endless, is_counted) = (dice.one_in(16), dice.one_in(8));
    match Trial::draw(dice, kind, may_be_endless) {
        Some(mut trial) if is_counted => _ = trial.count_by(count_method),
        Some(mut trial) => _ = trial.route_by(method),
        None => {}
    }
});
