//! The distance on the plane, beside a textbook formula that needs no division.

#![no_std]
#![no_main]

programs::probe!(256 of Plane, |from, to, _| knight_moves::distance(from, to) as u32,
    by hand programs::by_hand::plane(from.0.abs_diff(to.0), from.1.abs_diff(to.1)));
