//! Any two squares of any type against the textbook formula in `u128`.

#![no_main]

use fuzzing::checks::{Int, square};
use fuzzing::{oracle, with_int};

fn check<T: Int>(bits: [u64; 4]) {
    let (low, high) = T::RANGE;
    let [x1, y1, x2, y2] = bits.map(|bits| low + (i128::from(bits) & (high - low)));
    let (from, to) = ((x1, y1), (x2, y2));
    let is_far = x1.abs_diff(x2).max(y1.abs_diff(y2)) > 2;
    let expected = if is_far {
        Some(oracle::textbook(from, to))
    } else {
        oracle::distance(oracle::Area::PLANE, from, to)
    };
    assert_eq!(
        Some(knight_moves::distance::<T>(square(from), square(to))),
        expected,
        "{from:?} {to:?}"
    );
}

libfuzzer_sys::fuzz_target!(|input: (u8, [u64; 4])| with_int!(input.0 % 10, check(input.1)));
