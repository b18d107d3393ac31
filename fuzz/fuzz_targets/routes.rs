//! Moves, best moves and routes against the oracle.

#![no_main]

use checks::with_int;
use checks::{case::Case, route::moves_and_route};

libfuzzer_sys::fuzz_target!(|case: Case| with_int!(case.int, moves_and_route(&case)));
