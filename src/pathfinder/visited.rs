//! The squares that a search has visited, in order, with a hash index.
//!
//! `heapless::IndexMap` would need `N` to be a power of two, and clears all `N` places each time.

use heapless::Vec;

use crate::Error;
use crate::coord::Coord;
use crate::route::step::Steps;
use crate::word::Word;

/// A visit's place in the order.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Index(u32);

impl Index {
    pub const FIRST: Self = Self(0);
    /// Past the end of every list, whatever the width of `usize`.
    pub const NONE: Self = Self(u32::MAX);

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    fn position(self) -> usize {
        self.0 as usize
    }
}

pub(super) struct Visit {
    pub parent: Index,
    /// The moves towards the goal that are still to be tried.
    pub closer: Steps,
    pub farther: Steps,
    next_in_bucket: Index,
}

impl Visit {
    pub fn new(parent: Index, closer: Steps, farther: Steps) -> Self {
        Self { parent, closer, farther, next_in_bucket: Index::NONE }
    }
}

pub(super) struct Visited<T, const N: usize> {
    /// Apart from `visits`, so that a route can be returned as a slice of them.
    squares: Vec<(T, T), N>,
    visits: Vec<Visit, N>,
    /// One for each square that there is room for.
    buckets: Vec<Index, N>,
}

impl<T: Coord, const N: usize> Visited<T, N> {
    pub const fn new() -> Self {
        Self { squares: Vec::new(), visits: Vec::new(), buckets: Vec::new() }
    }

    /// Forgets everything and makes room for `room` squares, in time linear in `room`, not `N`.
    pub fn reset(&mut self, room: usize) {
        self.squares.clear();
        self.visits.clear();
        self.buckets.clear();
        let room = room.min(Index::NONE.position());
        while self.buckets.len() < room && self.buckets.push(Index::NONE).is_ok() {}
    }

    // Indexing is a product: see the AVR rules in `docs/contributing.md`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn get(&mut self, index: Index) -> Option<((T, T), &mut Visit)> {
        Some((*self.squares.get(index.position())?, self.visits.get_mut(index.position())?))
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

    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn insert(&mut self, square: (T, T), mut visit: Visit) -> Result<Index, Error> {
        let index = Index(self.squares.len() as u32);
        let has_room = self.squares.len() < self.buckets.len();
        let bucket = self.bucket(square).filter(|_| has_room).ok_or(Error::WorkspaceFull)?;
        visit.next_in_bucket = core::mem::replace(bucket, index);
        self.squares.push(square).map_err(|_| Error::WorkspaceFull)?;
        self.visits.push(visit).map_err(|_| Error::WorkspaceFull)?;
        Ok(index)
    }

    /// The squares from the first visit to the latest. Only `reset` may follow.
    pub fn path_to_latest(&mut self) -> &mut [(T, T)] {
        // A parent comes before its child, so gathering the path at the end overwrites none of it.
        let mut first = self.squares.len();
        let mut index = Index((first as u32).wrapping_sub(1));
        while let Some((square, visit)) = self.get(index) {
            index = visit.parent;
            first = first.wrapping_sub(1);
            if let Some(place) = self.squares.get_mut(first) {
                *place = square;
            }
        }
        self.squares.get_mut(first..).unwrap_or_default()
    }

    fn bucket(&mut self, square: (T, T)) -> Option<&mut Index> {
        let position = bucket_of(square, self.buckets.len() as u32);
        self.buckets.get_mut(position as usize)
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
