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
use crate::target::IS_CHIP;
use crate::{Board, Coord, Error, Leaper};

/// The room of the first round, and the factor by which each next one exceeds the last.
const FIRST_ROOM: usize = 16;
const GROWTH: usize = 4;
/// On a long search, the one from the goal gets a round's room divided by this.
const BACKWARD_SHARE: usize = 8;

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
    let mut search = Search { visited: Visited::over(store), estimator, is_blocked, walls_met: 0 };
    let fits = moves < capacity as u64;
    if let Some(places) = fits.then(|| search.walk_freely(&[from, to])).flatten() {
        return Ok(Found { places, is_backwards: false });
    }

    // A wall beside the goal costs a forward search far more than a backward one. So the forward
    // search pauses as its room grows, and a backward one tries its luck in the room behind it. In
    // the end that gets the whole workspace too.
    let (mut forward, mut paused) = (Progress::new(&[from, to], Index::FIRST), Index::FIRST);
    let (mut room, two_routes) =
        (FIRST_ROOM, usize::try_from(moves).unwrap_or(usize::MAX).saturating_mul(2));
    loop {
        let is_last = room >= capacity;
        search.visited.reindex(Index::FIRST, paused, room.min(capacity));
        if let Some(places) = search.run(&mut forward)? {
            return Ok(Found { places, is_backwards: false });
        }

        paused = if is_last { Index::FIRST } else { search.visited.end() };
        let share = if is_last { room } else { two_routes.max(room / BACKWARD_SHARE).min(room) };
        search.visited.reindex(
            paused,
            paused,
            share.min(capacity.saturating_sub(paused.position())),
        );
        match search.run(&mut Progress::new(&[to, from], paused))? {
            Some(places) => return Ok(Found { places, is_backwards: true }),
            None if is_last => return Err(Error::WorkspaceFull),
            None => room = room.saturating_mul(GROWTH),
        }
    }
}

/// Where a search from one end has got to.
struct Progress<T> {
    start: (T, T),
    goal: (T, T),
    /// The visit whose farther moves are tried next, each by a dive along closer ones.
    widening: Index,
    /// The square that the dive has reached, and the one that it left from. Equal between dives.
    dive: (Index, Index),
}

impl<T: Coord> Progress<T> {
    fn new(&[start, goal]: &[(T, T); 2], first: Index) -> Self {
        Self { start, goal, widening: first, dive: (Index::NONE, Index::NONE) }
    }
}

struct Search<'a, T, S, E, F> {
    visited: Visited<'a, T, S>,
    estimator: &'a E,
    is_blocked: F,
    walls_met: u32,
}

impl<T: Coord, S: Store<T>, E: Estimator<T>, F: FnMut((T, T)) -> bool> Search<'_, T, S, E, F> {
    /// The route of the empty board, if nothing is in its way. It needs no index.
    fn walk_freely(&mut self, &[mut at, goal]: &[(T, T); 2]) -> Option<Range<usize>> {
        let mut aim = self.estimator.aim(&[at, goal]);
        loop {
            let places = self.visited.append(at, Visit::UNUSED).ok()?.up_to();
            if at == goal {
                return Some(places);
            }
            let step = E::follow(&mut aim, self.estimator.steps(&[at, goal]).0)?;
            at = self.estimator.taken(step, at);
            if (self.is_blocked)(at) {
                return None;
            }
        }
    }

    /// Goes on until it has the places of a route, or `None` once its room is used up.
    fn run(&mut self, progress: &mut Progress<T>) -> Result<Option<Range<usize>>, Error> {
        match self.widen(progress) {
            Ok(()) => Ok(Some(self.visited.path_to_latest())),
            Err(Error::WorkspaceFull) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// On success the goal is the square visited last. A move is struck off only once it has been
    /// tried, so a search that runs out of room can go on later.
    fn widen(&mut self, progress: &mut Progress<T>) -> Result<(), Error> {
        let goal = progress.goal;
        if self.visited.end() == progress.widening {
            progress.dive.0 = self.visit(&[progress.start, goal], Index::NONE)?;
        }
        while !self.dive(progress)? {
            let index = progress.widening;
            let (square, visit) = self.visited.get(index).ok_or(Error::Unreachable)?;
            let (mut rest, estimator) = (visit.farther, self.estimator);
            let open = rest
                .by_ref()
                .map(|step| estimator.taken(step, square))
                .find(|&next| self.is_open(next));
            let Some(next) = open else {
                progress.widening = index.next();
                continue;
            };
            progress.dive = (self.visit(&[next, goal], index)?, index);
            if let Some((_, visit)) = self.visited.get(index) {
                visit.farther = rest;
            }
        }
        Ok(())
    }

    /// Visits what closer moves reach, depth first. True if that includes the goal.
    fn dive(
        &mut self,
        Progress { goal, dive: (at, origin), .. }: &mut Progress<T>,
    ) -> Result<bool, Error> {
        // The aim lasts while the dive meets nothing, so a route keeps straight where it can.
        let mut aim = None;
        while let Some((square, visit)) = self.visited.get(*at).filter(|_| at != origin) {
            if square == *goal {
                return Ok(true);
            }
            let (index, parent, mut rest) = (*at, visit.parent, visit.closer);
            *at = loop {
                let aim_here = aim.get_or_insert_with(|| self.estimator.aim(&[square, *goal]));
                let Some(step) = E::follow(aim_here, rest) else {
                    aim = None;
                    break parent;
                };
                rest.remove(step);
                let next = self.estimator.taken(step, square);
                if self.is_open(next) {
                    break self.visit(&[next, *goal], index)?;
                }
                aim = None;
            };
            if let Some((_, visit)) = self.visited.get(index) {
                visit.closer = rest;
            }
        }
        Ok(false)
    }

    /// The index spares the caller's test, which may be slow. Among many walls it spares few calls,
    /// and a host does better to ask first.
    #[inline]
    fn is_open(&mut self, square: (T, T)) -> bool {
        let asks_first = !IS_CHIP && self.walls_met > self.visited.end().0;
        if !asks_first && self.visited.contains(square) {
            return false;
        }
        if (self.is_blocked)(square) {
            self.walls_met = self.walls_met.wrapping_add(u32::from(!IS_CHIP));
            return false;
        }
        !(asks_first && self.visited.contains(square))
    }

    fn visit(&mut self, trip: &[(T, T); 2], parent: Index) -> Result<Index, Error> {
        let (closer, farther) = self.estimator.steps(trip);
        self.visited.insert(trip[0], Visit::new(parent, closer, farther))
    }
}
