//! The textbook formula, made exact with 64 bits.

#![no_std]
#![no_main]

#[allow(dead_code)]
#[path = "../../../../benches/src/rivals.rs"]
mod rivals;

programs::probe!(|from, to, _| rivals::textbook_64(from, to) as u32);
