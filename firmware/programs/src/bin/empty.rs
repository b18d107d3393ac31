//! The cost of a call that does nothing, which is taken off the others.

#![no_std]
#![no_main]

programs::probe!(16 of Bits, |from, _, _| from.0 as u32);
