//! What a search notes of a square.

use core::ops::Range;

use crate::route::step::Steps;

/// A visit's place in the order.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Index(pub u32);

impl Index {
    pub const FIRST: Self = Self(0);
    /// Past the end of every list, whatever the width of `usize`.
    pub const NONE: Self = Self(u32::MAX);

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The places from the first to this one.
    pub fn up_to(self) -> Range<usize> {
        0..self.next().position()
    }

    pub fn position(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub parent: Index,
    /// The moves that are still to be tried: towards the goal, and away from it.
    pub closer: Steps,
    pub farther: Steps,
    pub next_in_bucket: Index,
}

impl Visit {
    /// All zeros, so that slots in a `static` take no flash.
    pub const UNUSED: Self =
        Self { next_in_bucket: Index::FIRST, ..Self::new(Index::FIRST, Steps::NONE, Steps::NONE) };

    pub const fn new(parent: Index, closer: Steps, farther: Steps) -> Self {
        Self { parent, closer, farther, next_in_bucket: Index::NONE }
    }
}

#[cfg(test)]
#[test]
fn an_unused_visit_links_to_zero() {
    assert_eq!([Visit::UNUSED.parent.0, Visit::UNUSED.next_in_bucket.0], [0, 0]);
}
