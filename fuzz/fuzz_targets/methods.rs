//! The three methods and `const_distance` against the oracle.

#![no_main]

use checks::{case::Case, distance::on_the_plane, with_int};

libfuzzer_sys::fuzz_target!(|case: Case| with_int!(case.int, on_the_plane(&case)));
