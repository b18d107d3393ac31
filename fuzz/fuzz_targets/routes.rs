//! Moves, best moves and routes against the oracle.

#![no_main]

use fuzzing::checks::{case::Case, route::moves_and_route};
use fuzzing::with_int;

libfuzzer_sys::fuzz_target!(|case: Case| with_int!(case.int, moves_and_route(&case)));
