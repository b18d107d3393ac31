//! A* without a priority queue.
//!
//! A move either comes one closer by the estimate, which keeps the estimate of the whole route, or
//! goes one farther, which adds two. Diving along closer moves first, and then trying the farther
//! moves of each square in the order of its visit, therefore meets squares in the order of their
//! estimates. Each is stored once, with its best parent.

use core::ops::Range;

use super::estimator::Estimator;
use super::store::Store;
use super::visit::{Index, Visit};
use super::visited::Visited;
use crate::route::frame::Frame;
use crate::route::piece::Jumps;
use crate::{Board, Coord, Error, Leaper};

/// The room of the first attempt, and the factor by which each next one exceeds the last.
const FIRST_ROOM: usize = 16;
const GROWTH: usize = 4;

/// Where in the store a route lies.
pub(super) struct Found {
    places: Range<usize>,
    is_backwards: bool,
}

impl Found {
    // Indexing is a product: see the AVR rules in `docs/contributing.md`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn among<E>(self, entries: &mut [E]) -> &[E] {
        let route = entries.get_mut(self.places).unwrap_or_default();
        if self.is_backwards {
            route.reverse();
        }
        route
    }
}

pub(super) fn for_knight<T: Coord>(
    store: &mut impl Store<T>,
    board: &Board<T>,
    trip: &[(T, T); 2],
    is_blocked: impl FnMut((T, T)) -> bool,
) -> Result<Found, Error> {
    find(store, &Frame::around(board, trip)?, trip, is_blocked)
}

pub(super) fn for_leaper<T: Coord>(
    store: &mut impl Store<T>,
    leaper: &Leaper,
    board: &Board<T>,
    trip: &[(T, T); 2],
    is_blocked: impl FnMut((T, T)) -> bool,
) -> Result<Found, Error> {
    if leaper.is_knight() {
        return for_knight(store, board, trip, is_blocked);
    }
    find(store, &(Frame::around(board, trip)?, leaper), trip, is_blocked)
}

fn find<T: Coord>(
    store: &mut impl Store<T>,
    estimator: &impl Estimator<T>,
    &[from, to]: &[(T, T); 2],
    mut is_blocked: impl FnMut((T, T)) -> bool,
) -> Result<Found, Error> {
    let moves =
        estimator.estimate(&[from, to]).filter(|_| !is_blocked(to)).ok_or(Error::Unreachable)?;
    let (capacity, is_blocked) = (store.capacity(), |square| square != from && is_blocked(square));
    let mut search = Search { visited: Visited::over(store), estimator, goal: to, is_blocked };
    if let Some(places) = (moves < capacity as u64).then(|| search.walk_freely(from)).flatten() {
        return Ok(Found { places, is_backwards: false });
    }

    // A wall beside the goal costs a forward search far more than a backward one, and the reverse.
    // Taking turns with growing room costs a few times the cheaper of the two, and lets each use
    // the whole workspace in the end.
    let mut room = FIRST_ROOM;
    loop {
        for is_backwards in [false, true] {
            let (start, goal) = if is_backwards { (to, from) } else { (from, to) };
            search.goal = goal;
            search.visited.reset(room.min(capacity));
            match search.run(start) {
                Ok(()) => {
                    return Ok(Found { places: search.visited.path_to_latest(), is_backwards });
                }
                Err(Error::WorkspaceFull) if !is_backwards || room < capacity => {}
                Err(error) => return Err(error),
            }
        }
        room = room.saturating_mul(GROWTH);
    }
}

struct Search<'a, T, S, G, F> {
    visited: Visited<'a, T, S>,
    estimator: &'a G,
    goal: (T, T),
    is_blocked: F,
}

impl<T: Coord, S: Store<T>, G: Estimator<T>, F: FnMut((T, T)) -> bool> Search<'_, T, S, G, F> {
    /// The route of the empty board, if nothing is in its way. It needs no index.
    fn walk_freely(&mut self, mut at: (T, T)) -> Option<Range<usize>> {
        let mut aim = self.estimator.aim(&[at, self.goal]);
        loop {
            let places = self.visited.append(at, Visit::UNUSED).ok()?.up_to();
            if at == self.goal {
                return Some(places);
            }
            at = self
                .estimator
                .taken(G::follow(&mut aim, self.estimator.steps(&[at, self.goal]).0)?, at);
            if (self.is_blocked)(at) {
                return None;
            }
        }
    }

    /// On success the goal is the square visited last.
    fn run(&mut self, start: (T, T)) -> Result<(), Error> {
        if self.dive(start, Index::NONE)? {
            return Ok(());
        }
        let mut index = Index::FIRST;
        while let Some((square, visit)) = self.visited.get(index) {
            for step in visit.farther {
                let next = self.estimator.taken(step, square);
                if self.is_open(next) && self.dive(next, index)? {
                    return Ok(());
                }
            }
            index = index.next();
        }
        Err(Error::Unreachable)
    }

    /// Visits what closer moves reach from `start`, depth first. True if that includes the goal.
    fn dive(&mut self, start: (T, T), parent: Index) -> Result<bool, Error> {
        let mut aim = self.estimator.aim(&[start, self.goal]);
        let mut index = self.visit(start, parent)?;
        while let Some((square, visit)) = self.visited.get(index).filter(|_| index != parent) {
            if square == self.goal {
                return Ok(true);
            }
            let Some(step) = G::follow(&mut aim, visit.closer) else {
                index = visit.parent;
                aim = self.estimator.aim(&[square, self.goal]);
                continue;
            };
            visit.closer.remove(step);
            let next = self.estimator.taken(step, square);
            if self.is_open(next) {
                index = self.visit(next, index)?;
            } else {
                aim = self.estimator.aim(&[square, self.goal]);
            }
        }
        Ok(false)
    }

    fn is_open(&mut self, square: (T, T)) -> bool {
        !self.visited.contains(square) && !(self.is_blocked)(square)
    }

    fn visit(&mut self, square: (T, T), parent: Index) -> Result<Index, Error> {
        let (closer, farther) = self.estimator.steps(&[square, self.goal]);
        self.visited.insert(square, Visit::new(parent, closer, farther))
    }
}
