//! The distance on the plane, with 8-bit coordinates.

#![no_std]
#![no_main]

programs::probe!(256 of Plane, |from, to, _| {
    knight_moves::distance((from.0 as i8, from.1 as i8), (to.0 as i8, to.1 as i8)) as u32
});
