//! The distance on the plane.

#![no_std]
#![no_main]

programs::probe!(|from, to, _| knight_moves::distance(from, to) as u32);
