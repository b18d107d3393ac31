//! Counts and lists of routes against search, and far counts against their neighbours'.

#![no_main]

use checks::{case::Case, count::count_and_list, with_int};

libfuzzer_sys::fuzz_target!(|case: Case| with_int!(case.int, count_and_list(&case)));
