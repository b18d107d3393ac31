//! The distance on the plane, with 16-bit coordinates.

#![no_std]
#![no_main]

programs::probe!(|from, to, _| {
    knight_moves::distance((from.0 as i16, from.1 as i16), (to.0 as i16, to.1 as i16)) as u32
});
