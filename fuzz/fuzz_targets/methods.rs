//! The three methods and `const_distance` against each other.

#![no_main]

use checks::with_int;
use checks::{Int, case::Case, distance::methods_give};

fn agree<T: Int>(case: &Case) {
    let (from, to) = case.squares::<T>();
    methods_give::<T>(case, knight_moves::distance(from, to));
}

libfuzzer_sys::fuzz_target!(|case: Case| with_int!(case.int, agree(&case)));
