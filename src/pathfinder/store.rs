//! The memory of a search: lists of a fixed size, or the caller's slots.

use heapless::Vec;

use super::slot::Slot;
use super::visit::{Index, Visit};

/// Places for squares and for hash buckets. Each kind is filled in order.
pub(super) trait Store<T> {
    fn capacity(&self) -> usize;
    /// Drops all the buckets, and the entries from this place on.
    fn cut(&mut self, place: usize);
    fn add_entry(&mut self, place: usize, square: (T, T), visit: Visit) -> Option<()>;
    fn add_bucket(&mut self, place: usize) -> Option<()>;
    fn entry(&mut self, place: usize) -> Option<(&mut (T, T), &mut Visit)>;
    fn bucket(&mut self, place: usize) -> Option<&mut Index>;
}

/// It starts uninitialised, so a `static` takes no flash.
pub(super) struct Lists<T, const N: usize> {
    /// Apart from `visits`, so that a route can be returned as a slice of them.
    pub squares: Vec<(T, T), N>,
    visits: Vec<Visit, N>,
    buckets: Vec<Index, N>,
}

impl<T, const N: usize> Lists<T, N> {
    pub const fn new() -> Self {
        Self { squares: Vec::new(), visits: Vec::new(), buckets: Vec::new() }
    }
}

impl<T, const N: usize> Store<T> for Lists<T, N> {
    fn capacity(&self) -> usize {
        N
    }

    fn cut(&mut self, place: usize) {
        self.squares.truncate(place);
        self.visits.truncate(place);
        self.buckets.clear();
    }

    fn add_entry(&mut self, _: usize, square: (T, T), visit: Visit) -> Option<()> {
        self.squares.push(square).ok().and(self.visits.push(visit).ok())
    }

    fn add_bucket(&mut self, _: usize) -> Option<()> {
        self.buckets.push(Index::NONE).ok()
    }

    fn entry(&mut self, place: usize) -> Option<(&mut (T, T), &mut Visit)> {
        self.squares.get_mut(place).zip(self.visits.get_mut(place))
    }

    fn bucket(&mut self, place: usize) -> Option<&mut Index> {
        self.buckets.get_mut(place)
    }
}

impl<T> Store<T> for &mut [Slot<T>] {
    fn capacity(&self) -> usize {
        self.len()
    }

    fn cut(&mut self, _: usize) {}

    fn add_entry(&mut self, place: usize, square: (T, T), visit: Visit) -> Option<()> {
        self.get_mut(place).map(|slot| (slot.square, slot.visit) = (square, visit))
    }

    fn add_bucket(&mut self, place: usize) -> Option<()> {
        self.bucket(place).map(|bucket| *bucket = Index::NONE)
    }

    fn entry(&mut self, place: usize) -> Option<(&mut (T, T), &mut Visit)> {
        self.get_mut(place).map(|slot| (&mut slot.square, &mut slot.visit))
    }

    // Indexing is a product: see the AVR rules in `docs/contributing.md`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn bucket(&mut self, place: usize) -> Option<&mut Index> {
        self.get_mut(place).map(|slot| &mut slot.bucket)
    }
}
