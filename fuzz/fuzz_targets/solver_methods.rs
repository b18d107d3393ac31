//! One of the solver's methods alone, against search. The boards are small, so that runs are many.

#![no_main]

use arbitrary::Unstructured;
use checks::dice::Dice;
use checks::solver::Kind::{LongWall, OneWayPiece, SmallBoard, Strip};
use checks::solver::{METHODS, Trial};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let dice = &mut Unstructured::new(bytes);
    let (kind, method) =
        (dice.pick(&[SmallBoard, OneWayPiece, Strip, LongWall]), dice.pick(&METHODS));
    if let Some(mut trial) = Trial::draw(dice, kind, false) {
        trial.route_by(method);
    }
});
