//! The squares that a search has visited, in order, with a hash index.
//!
//! `heapless::IndexMap` would need `N` to be a power of two, and clears all `N` places each time.

use core::marker::PhantomData;
use core::mem::replace;
use core::ops::Range;

use super::store::Store;
use super::visit::{Index, Visit};
use crate::Error;
use crate::coord::Coord;
use crate::word::Word;

pub(super) struct Visited<'a, T, S> {
    store: &'a mut S,
    count: Index,
    /// The first visit that the index knows. Those before it belong to a search that is paused.
    first: Index,
    /// The squares that the index may hold, with a bucket for each.
    room: u32,
    coordinate: PhantomData<T>,
}

impl<'a, T: Coord, S: Store<T>> Visited<'a, T, S> {
    pub fn over(store: &'a mut S) -> Self {
        store.cut(0);
        Self { store, count: Index::FIRST, first: Index::FIRST, room: 0, coordinate: PhantomData }
    }

    /// Where the next visit goes.
    pub fn end(&self) -> Index {
        self.count
    }

    /// Forgets the visits from `end` on, and indexes those from `first` on afresh, with room for so
    /// many. It takes time linear in `room`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn reindex(&mut self, first: Index, end: Index, room: usize) {
        self.store.cut(end.position());
        (self.first, self.count, self.room) = (first, end, room.try_into().unwrap_or(u32::MAX));
        (0..self.room as usize).try_for_each(|place| self.store.add_bucket(place));
        let mut index = first;
        while let Some((square, _)) = self.get(index) {
            self.link(square, index);
            index = index.next();
        }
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

    pub fn insert(&mut self, square: (T, T), visit: Visit) -> Result<Index, Error> {
        if self.count.0.wrapping_sub(self.first.0) == self.room {
            return Err(Error::WorkspaceFull);
        }
        self.append(square, visit).inspect(|&index| self.link(square, index))
    }

    fn link(&mut self, square: (T, T), index: Index) {
        let next = self.bucket(square).map_or(Index::NONE, |first| replace(first, index));
        if let Some((_, visit)) = self.get(index) {
            visit.next_in_bucket = next;
        }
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
