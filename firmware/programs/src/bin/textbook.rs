//! The distance on the plane, beside the textbook formula as it is pasted.

#![no_std]
#![no_main]

programs::probe!(256 of Plane, |from, to, _| knight_moves::distance(from, to) as u32,
    by hand rivals::textbook_32(from, to) as u32);
