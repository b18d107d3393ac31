//! The batch calls against the calls for one pair.

#![no_main]

use arbitrary::Unstructured;
use checks::batch::{field, one_large_value, pairs};
use checks::case::Case;
use checks::dice::Dice;
use checks::with_int;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut dice = Unstructured::new(bytes);
    let (length, reach, case) = (dice.byte(), (dice.byte(), dice.byte()), Case::draw(&mut dice));
    let kinds: Vec<_> = (0..7).map(|_| Case::draw_on(&mut dice, case.int, case.area)).collect();
    let cases: Vec<_> = kinds.into_iter().cycle().take(length.into()).collect();
    with_int!(case.int, pairs(case.area, &cases));
    with_int!(case.int, field(&case, reach));
    let place = dice.word() as usize % (4 * 70);
    with_int!(case.int, one_large_value(&mut dice, 70, place));
});
