//! A view's unit of storage.

use core::fmt;

use super::visit::{Index, Visit};
use crate::Coord;

/// The room for one square of a [`PathfinderView`](crate::PathfinderView).
///
/// ```
/// let slots = vec![knight_moves::Slot::<i32>::EMPTY; 65_536];
/// assert_eq!(size_of_val(&slots[..]), 24 * 65_536);
/// ```
#[derive(Clone, Copy)]
pub struct Slot<T> {
    pub(super) square: (T, T),
    pub(super) visit: Visit,
    pub(super) bucket: Index,
}

impl<T: Coord> Slot<T> {
    /// What to fill new storage with.
    pub const EMPTY: Self =
        Self { square: (T::ZERO, T::ZERO), visit: Visit::UNUSED, bucket: Index::FIRST };
}

impl<T> fmt::Debug for Slot<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Slot")
    }
}
