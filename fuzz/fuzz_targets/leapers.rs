//! Any leaper at any offset: the neighbours' conditions, and that the moves add up.

#![no_main]

use arbitrary::Unstructured;
use checks::leaper::{aim, anywhere, draw_legs};
use checks::{case::Case, with_int};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut dice = Unstructured::new(bytes);
    let (legs, mut case) = (draw_legs(&mut dice), Case::draw(&mut dice));
    with_int!(case.int, aim(&mut dice, &mut case, legs));
    with_int!(case.int, anywhere(&case, legs));
});
