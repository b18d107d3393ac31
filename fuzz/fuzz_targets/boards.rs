//! The plane and boards against the oracle, and the `const` form with them.

#![no_main]

use fuzzing::checks::{case::Case, distance::on_the_board};
use fuzzing::with_int;

libfuzzer_sys::fuzz_target!(|case: Case| with_int!(case.int, on_the_board(&case)));
