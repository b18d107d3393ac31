//! The knight's eight moves, and sets of them.

use core::num::NonZero;

use crate::coord::Coord;
use crate::target::IS_CHIP;

/// Anticlockwise, with y pointing up. The order is public: it breaks ties between routes.
const OFFSETS: [(i8, i8); 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

/// One of the eight moves, by its place in `OFFSETS`.
#[derive(Clone, Copy)]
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
#[derive(Clone, Copy)]
pub(crate) struct Steps(u8);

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
        // Many chips would count the zeros with a routine or a table.
        let place = if IS_CHIP {
            (0..8).find(|place| self.0 >> place & 1 == 1)?
        } else {
            NonZero::new(self.0)?.trailing_zeros() as u8
        };
        self.0 &= self.0.wrapping_sub(1);
        Some(Step(place))
    }
}
