//! The squares that a search has visited, in order, with a hash index.
//!
//! `heapless::IndexMap` would need `N` to be a power of two, and clears all `N` places each time.

use core::marker::PhantomData;
use core::ops::Range;

use super::store::Store;
use super::visit::{Index, Visit};
use crate::Error;
use crate::coord::Coord;
use crate::word::Word;

pub(super) struct Visited<'a, T, S> {
    store: &'a mut S,
    count: Index,
    /// The squares that `insert` may store, with a bucket for each.
    room: u32,
    coordinate: PhantomData<T>,
}

impl<'a, T: Coord, S: Store<T>> Visited<'a, T, S> {
    pub fn over(store: &'a mut S) -> Self {
        store.clear();
        Self { store, count: Index::FIRST, room: 0, coordinate: PhantomData }
    }

    /// Forgets everything and makes room for `room` squares, in time linear in `room`.
    pub fn reset(&mut self, room: usize) {
        self.store.clear();
        (self.count, self.room) = (Index::FIRST, room.try_into().unwrap_or(u32::MAX));
        (0..self.room as usize).try_for_each(|place| self.store.add_bucket(place));
    }

    // Indexing is a product: see the AVR rules in `docs/contributing.md`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn get(&mut self, index: Index) -> Option<((T, T), &mut Visit)> {
        let (square, visit) =
            self.store.entry(index.position()).filter(|_| index.0 < self.count.0)?;
        Some((*square, visit))
    }

    pub fn contains(&mut self, square: (T, T)) -> bool {
        let mut index = self.bucket(square).map_or(Index::NONE, |first| *first);
        while let Some((visited, visit)) = self.get(index) {
            if visited == square {
                return true;
            }
            index = visit.next_in_bucket;
        }
        false
    }

    pub fn insert(&mut self, square: (T, T), mut visit: Visit) -> Result<Index, Error> {
        let (index, has_room) = (self.count, self.count.0 < self.room);
        let bucket = self.bucket(square).filter(|_| has_room).ok_or(Error::WorkspaceFull)?;
        visit.next_in_bucket = core::mem::replace(bucket, index);
        self.append(square, visit)
    }

    /// Stores a square that `contains` will not know.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn append(&mut self, square: (T, T), visit: Visit) -> Result<Index, Error> {
        let index = self.count;
        self.store
            .add_entry(index.position(), square, visit)
            .filter(|()| index != Index::NONE)
            .ok_or(Error::WorkspaceFull)?;
        self.count = index.next();
        Ok(index)
    }

    /// Gathers the squares from the first visit to the latest, and gives their places.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn path_to_latest(&mut self) -> Range<usize> {
        // A parent comes before its child, so gathering the path at the end overwrites none of it.
        let mut first = self.count.position();
        let mut index = Index(self.count.0.wrapping_sub(1));
        while let Some((square, visit)) = self.get(index) {
            index = visit.parent;
            first = first.wrapping_sub(1);
            if let Some((place, _)) = self.store.entry(first) {
                *place = square;
            }
        }
        first..self.count.position()
    }

    fn bucket(&mut self, square: (T, T)) -> Option<&mut Index> {
        self.store.bucket(bucket_of(square, self.room) as usize)
    }
}

/// Multiplicative hashing, scaled to `0..buckets` without a division. The squares of one search
/// lie close together, so their low 32 bits tell them apart.
fn bucket_of<T: Coord>((x, y): (T, T), buckets: u32) -> u32 {
    let mix =
        |coordinate: T, factor: u32| (coordinate.to_word().to_u64() as u32).wrapping_mul(factor);
    // 2³² over the plastic number and over its square, which spread a grid evenly.
    let hash = mix(x, 0xc13f_a9a9).wrapping_add(mix(y, 0x91e1_0da5));
    ((u64::from(hash) * u64::from(buckets)) >> 32) as u32
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_block_of_squares_spreads_over_the_buckets() {
        let mut loads = [0; 1000];
        for square in (-20..20).flat_map(|x| (0..25).map(move |y| (x, y))) {
            loads[super::bucket_of(square, 1000) as usize] += 1;
        }
        assert!(loads.iter().all(|&load| load <= 3));
    }
}
