//! Every question of the solver, for any piece, against search; and at any size, that it answers
//! without a panic.

#![no_main]

use arbitrary::Unstructured;
use checks::dice::Dice;
use checks::solver::{COUNT_METHODS, Kind, METHODS, Trial};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut dice = Unstructured::new(bytes);
    let shares = &mut Default::default();
    match dice.below(5) {
        0 => checks::solver::questions(&mut dice, 100, shares),
        1 => checks::solver::long_routes(&mut dice, shares),
        2 => checks::solver::any_size(&mut dice, shares),
        3 => checks::solver::rings_and_later_trips(&mut dice, shares),
        _ => {
            let kind = dice.pick(&[Kind::OneWayPiece, Kind::LongWall, Kind::LongJumps]);
            if let Some(mut trial) = Trial::draw(&mut dice, kind, true) {
                trial.route_by(dice.pick(&METHODS));
                trial.count_by(dice.pick(&COUNT_METHODS));
            }
        }
    }
});
