//! Any two squares of any type against the textbook formula in `u128`.

#![no_main]

use std::sync::LazyLock;

use checks::with_int;
use checks::{Int, square};
use oracle::Area;

/// The textbook is wrong near the origin, so search answers there, once.
static NEAR: LazyLock<[[Option<u64>; 3]; 3]> = LazyLock::new(|| {
    [0, 1, 2].map(|x| [0, 1, 2].map(|y| oracle::distance(Area::PLANE, (0, 0), (x, y))))
});

/// The squares differ in only so many bits, so that gaps fall on both sides of every power of two.
fn check<T: Int>([x, y, dx, dy]: [u64; 4], shift: u8) {
    let bits = [x, y, x.wrapping_add(dx >> (shift % 64)), y.wrapping_add(dy >> (shift % 64))];
    let (low, high) = T::RANGE;
    let [x1, y1, x2, y2] = bits.map(|bits| low + (i128::from(bits) & (high - low)));
    let (from, to) = ((x1, y1), (x2, y2));
    let expected = match (x1.abs_diff(x2), y1.abs_diff(y2)) {
        (dx @ 0..=2, dy @ 0..=2) => NEAR[dx as usize][dy as usize],
        _ => Some(oracle::textbook(from, to)),
    };
    let moves = knight_moves::distance::<T>(square(from), square(to));
    assert_eq!(Some(moves), expected, "{from:?} {to:?}");
}

libfuzzer_sys::fuzz_target!(|input: (u8, [u64; 4], u8)| with_int!(
    input.0 % 10,
    check(input.1, input.2)
));
