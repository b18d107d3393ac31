//! The knight's eight moves, and sets of them.

use core::num::NonZero;

use super::offsets::OFFSETS;
use crate::coord::Coord;
use crate::target::IS_CHIP;

/// One of the eight moves, by its place in `OFFSETS`.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct Step(u8);

impl Step {
    #[inline]
    pub fn offset(self) -> (i8, i8) {
        OFFSETS[usize::from(self.0 % 8)]
    }

    /// Where the move lands, if the type can hold it.
    #[inline]
    pub fn checked_from<T: Coord>(self, (x, y): (T, T)) -> Option<(T, T)> {
        let (dx, dy) = self.offset();
        Some((x.checked_step(dx)?, y.checked_step(dy)?))
    }

    /// Where a move that is known to be legal lands.
    #[inline]
    pub fn taken_from<T: Coord>(self, (x, y): (T, T)) -> (T, T) {
        let (dx, dy) = self.offset();
        (x.wrapping_step(dx), y.wrapping_step(dy))
    }
}

/// A set of moves, a bit each. It yields them in the order of `OFFSETS`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Steps(pub(super) u8);

impl Steps {
    pub const ALL: Self = Self(u8::MAX);
    pub const NONE: Self = Self(0);
    /// One of each quarter turn.
    pub const EVERY_OTHER: Self = Self(0b0101_0101);

    #[inline]
    pub fn only(self, mut keep: impl FnMut(Step) -> bool) -> Self {
        // A fixed count, so that the loop unrolls and the offsets become constants.
        Self(
            (0..8)
                .map(|place| u8::from(self.0 >> place & 1 == 1 && keep(Step(place))) << place)
                .sum(),
        )
    }

    #[inline]
    pub fn matching(keep: impl FnMut(Step) -> bool) -> Self {
        Self::ALL.only(keep)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn remove(&mut self, step: Step) {
        self.0 &= !(1 << step.0);
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl Iterator for Steps {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        let place = lowest_place(NonZero::new(self.0)?);
        self.0 &= self.0 - 1;
        Some(Step(place))
    }
}

/// Many chips would count the zeros with a routine or a table.
#[inline]
fn lowest_place(bits: NonZero<u8>) -> u8 {
    // AVR can count a byte's zeros in fewer instructions than it takes to multiply 32 bits.
    if IS_CHIP && !cfg!(target_arch = "avr") {
        by_product(bits)
    } else {
        bits.trailing_zeros() as u8
    }
}

/// The cube of the lowest bit shifts that place's octal digit to the top of the word.
#[inline]
fn by_product(bits: NonZero<u8>) -> u8 {
    let lowest = u32::from(bits.get() & bits.get().wrapping_neg());
    ((lowest * lowest * lowest).wrapping_mul(0o01234567 << 8) >> 29) as u8
}

#[cfg(test)]
#[test]
fn a_chip_finds_the_same_lowest_place() {
    for bits in (1..=u8::MAX).filter_map(NonZero::new) {
        assert_eq!(u32::from(by_product(bits)), bits.trailing_zeros());
    }
}
