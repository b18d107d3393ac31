//! Random choices that a seed fixes. None depends on the width of `usize`, or on a hash map's order.

use oorandom::Rand64;

use crate::{Square, Window};

pub struct Dice(Rand64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Rand64::new(seed.into()))
    }

    /// A side of the window is at most 2⁶³.
    pub fn square(&mut self, Window { low, high }: Window) -> Square {
        let mut between =
            |low: i64, high: i64| low + self.0.rand_range(0..high.abs_diff(low) + 1).cast_signed();
        (between(low.0, high.0), between(low.1, high.1))
    }

    /// Moves so many random items to the front, or all if they are fewer, and returns their number.
    pub fn pick_first<T>(&mut self, count: u64, items: &mut [T]) -> usize {
        let (count, length) = (count.min(items.len() as u64), items.len() as u64);
        for place in 0..count {
            items.swap(place as usize, self.0.rand_range(place..length) as usize);
        }
        count as usize
    }
}
