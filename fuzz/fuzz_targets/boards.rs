//! The plane and boards against the oracle, and the `const` form with them.

#![no_main]

use checks::with_int;
use checks::{case::Case, distance::on_the_board};

libfuzzer_sys::fuzz_target!(|case: Case| with_int!(case.int, on_the_board(&case)));
