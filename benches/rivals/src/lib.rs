//! The formula that people paste, written afresh.

#![no_std]

/// max(⌈x/2⌉, ⌈(x + y)/3⌉), raised to the parity of x + y. Exact only while `$int` holds x + y.
macro_rules! textbook {
    ($name:ident, $int:ty) => {
        #[inline(always)]
        pub fn $name<T: Into<$int>>(from: (T, T), to: (T, T)) -> u64 {
            let dx = (from.0.into() - to.0.into()).unsigned_abs();
            let dy = (from.1.into() - to.1.into()).unsigned_abs();
            let (x, y) = (dx.max(dy), dx.min(dy));
            if x == 1 && y == 0 {
                return 3;
            }
            if x == 2 && y == 2 {
                return 4;
            }
            #[allow(clippy::manual_div_ceil)] // As it is pasted, and cheaper than `div_ceil`.
            let bound = ((x + 1) / 2).max((x + y + 2) / 3);
            (bound + (bound + x + y) % 2) as u64
        }
    };
}

textbook!(textbook_32, i32);
textbook!(textbook_64, i64);
textbook!(textbook_128, i128);
