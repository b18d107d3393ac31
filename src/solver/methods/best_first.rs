//! A*, which may also stride along a straight line as far as it is clear.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{Search, Trip};
use crate::Error;
use crate::solver::budget::{PROBE, Work};
use crate::solver::ground::Heading;
use crate::solver::line::Line;
use crate::solver::memory::{Map, push, with_spare_entry};
use crate::solver::point::{Moves, Point};
use crate::solver::route::{Stretch, Way};

/// A shorter trip is walked sooner than a line is tested.
const SHORTEST_STRIDE: Moves = 16;
/// Each visit pays for testing so many walls against a line.
const WALLS_PER_VISIT: Work = 16;

/// How a square was reached.
#[derive(Clone, Copy)]
struct Arrival {
    moves: Moves,
    from: Point,
    /// Its place among the strides, unless it was a single move.
    stride: Option<u32>,
}

/// The first to visit is the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    estimate: Moves,
    to_go: Moves,
    rank: i128,
    at: Point,
}

impl Search {
    /// A shortest route, or `None` if there is none of at most `most` moves.
    pub(super) fn best_first(
        &mut self,
        trip: Trip,
        heading: Heading,
        most: Moves,
    ) -> Result<Option<Way>, Error> {
        let (source, target) = (trip.source(heading), trip.source(heading.opposite()));
        let (ground, mut strides) = (self.ground.clone(), Vec::new());
        let (mut arrivals, mut queue) = (Map::<Point, Arrival>::default(), BinaryHeap::new());
        let mut offers = Vec::from([(source, Arrival { moves: 0, from: source, stride: None })]);
        let walls = ground.walls.len() as Work;
        let mut credit = WALLS_PER_VISIT * walls;
        loop {
            self.effort.spend(offers.len() as Work * PROBE)?;
            for (at, arrival) in offers.drain(..) {
                if arrivals.get(&at).is_none_or(|known| arrival.moves < known.moves)
                    && let Some(to_go) = self.moves_left(trip, heading, at)?
                    && arrival.moves + to_go <= most
                {
                    with_spare_entry(&mut arrivals)?.insert(at, arrival);
                    queue.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
                    let rank = self.rank(at, target - at);
                    queue.push(Reverse(Waiting {
                        estimate: arrival.moves + to_go,
                        to_go,
                        rank,
                        at,
                    }));
                }
            }
            let Some(Reverse(Waiting { estimate, to_go, at, .. })) = queue.pop() else {
                return Ok(None);
            };
            let moves = estimate - to_go;
            if at == target {
                return trace(&arrivals, &strides, trip, heading).map(Some);
            }
            if arrivals.get(&at).is_some_and(|known| known.moves < moves) {
                continue;
            }
            let step = Arrival { moves: moves + 1, from: at, stride: None };
            offers.extend(ground.next(heading, at).map(|next| (next, step)));

            credit += WALLS_PER_VISIT;
            if to_go > SHORTEST_STRIDE + Moves::from(walls)
                && let Some(rest) = credit.checked_sub(walls)
            {
                credit = rest;
                for (line, length) in self.strides(trip, heading, at, to_go)?.into_iter().flatten()
                {
                    let stride = u32::try_from(strides.len()).map_err(|_| Error::WorkspaceFull)?;
                    let arrival = Arrival { moves: moves + length, from: at, stride: Some(stride) };
                    offers.push((line.after(length), arrival));
                    push(&mut strides, line)?;
                }
            }
        }
    }

    /// Of equally good squares, the lowest in rank has the most choices left: it is near the
    /// straight line, and on a long trip has room for a stride.
    pub(super) fn rank(&self, at: Point, rest: Point) -> i128 {
        let (bounds, reach) = (self.ground.bounds, self.ground.piece.reach);
        let room = (at - bounds.low).zip(bounds.high - at, i128::min);
        let lack = (2 * reach - room.x).max(0) + (2 * reach - room.y).max(0);
        let is_far = rest.size() > SHORTEST_STRIDE * reach;
        rest.x.abs() + rest.y.abs() + rest.size() + if is_far { 4 * lack } else { 0 }
    }
}

/// Follows the arrivals back from the end that the search found.
fn trace(
    arrivals: &Map<Point, Arrival>,
    strides: &[Line],
    trip: Trip,
    heading: Heading,
) -> Result<Way, Error> {
    let (mut at, mut hops) = (trip.source(heading.opposite()), Vec::new());
    while let Some(arrival) = arrivals.get(&at).filter(|it| it.moves > 0) {
        let length = arrival.moves - arrivals.get(&arrival.from).map_or(0, |it| it.moves);
        let line = arrival.stride.and_then(|place| strides.get(place as usize));
        let (landing, along) = match heading {
            Heading::Forward => (at, (0, length)),
            Heading::Backward => (arrival.from, (length, 0)),
        };
        push(&mut hops, (landing, line.map(|&line| (line, along))))?;
        at = arrival.from;
    }
    if heading == Heading::Forward {
        hops.reverse();
    }
    let mut groups = hops.chunk_by(|a, b| a.1.is_none() && b.1.is_none());
    groups.try_fold(Way::at(trip.from), |way, group| match *group {
        [(_, Some((line, (first, last))))] => {
            let length = first.max(last);
            Ok(way.then(Stretch::Line(line, first, last), length, line.extent(length)))
        }
        _ => way.then_land_on(group.iter().map(|hop| hop.0)),
    })
}
