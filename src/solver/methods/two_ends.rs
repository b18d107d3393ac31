//! A far trip, searched only near its ends.
//!
//! Every route passes through the front of a wave from each end. So none is shorter than the best
//! pair of their squares makes it with the plane between them, and if that pair can be joined as
//! on the plane, the route is a shortest one. If the routes are too few for that to be easy, they
//! form a thin band, along which the wave from the goal repeats and so goes all the way.

use alloc::vec::Vec;

use super::wave::{Progress, Wave};
use super::{Search, Trip};
use crate::Error;
use crate::solver::budget::{PROBE, VISIT, Work, unless_too_large};
use crate::solver::ground::Heading::{Backward, Forward};
use crate::solver::guide::{Guide, Known, Walk};
use crate::solver::layers::Layers;
use crate::solver::memory::push;
use crate::solver::point::{Moves, Point};
use crate::solver::route::Way;

/// The pairs of squares that are tried before the waves go farther.
const PAIRS: usize = 2;

enum Outcome {
    Found(Way),
    /// Any route takes at least so many moves.
    Longer(Moves),
}

impl Search {
    /// No route has fewer than `least` moves, which it raises as it learns.
    pub(super) fn two_ends(&mut self, trip: Trip, least: &mut Moves) -> Result<Way, Error> {
        let floor = self.moves_left(trip, Forward, trip.from)?.ok_or(Error::Unreachable)?;
        loop {
            // The spare moves grow by half, so that a long way round takes few rounds.
            let most = *least + (*least - floor) / 4 * 2;
            match self.within(trip, *least, most)? {
                Outcome::Found(way) => return Ok(way),
                // A leaper's routes differ in length by twos.
                Outcome::Longer(moves) if self.leaper().is_some() => {
                    *least = moves + (moves - floor) % 2
                }
                Outcome::Longer(moves) => *least = moves,
            }
        }
    }

    fn within(&mut self, trip: Trip, mut least: Moves, most: Moves) -> Result<Outcome, Error> {
        let [mut ahead, mut back] =
            [Forward, Backward].map(|heading| Wave::new(&self.ground.piece, trip, heading, most));
        let mut next_try = 0;
        loop {
            let depth = back.layers.depth();
            let is_near_its_end = !back.layers.has_jumped() && 2 * depth + 2 < least;
            if is_near_its_end && depth == next_try {
                next_try = 2 * depth + 1;
                let (moves, pairs) = self.closest_pairs([&ahead, &back], least)?;
                least = moves;
                if least > most {
                    return Ok(Outcome::Longer(most + 1));
                }
                for middle in pairs {
                    if let Some(way) = self.join([&ahead, &back], middle, least - 2 * depth)? {
                        return Ok(Outcome::Found(way));
                    }
                }
            }
            if is_near_its_end && let Progress::Longer(moves) = self.advance(&mut ahead)? {
                return Ok(Outcome::Longer(moves));
            }
            match self.advance_far(&mut back)? {
                Progress::Going => {}
                Progress::Longer(moves) => return Ok(Outcome::Longer(moves)),
                Progress::Arrived => {
                    return Ok(Outcome::Found(self.way_through(trip, back.layers)));
                }
            }
        }
    }

    /// The fewest moves through any square of each front, if that is at least `least`, and some
    /// of the pairs that give it.
    fn closest_pairs(
        &mut self,
        waves: [&Wave; 2],
        least: Moves,
    ) -> Result<(Moves, Vec<Trip>), Error> {
        let (starts, goals) = (self.ranked(waves[0])?, self.ranked(waves[1])?);
        let firsts = starts.first().into_iter().chain(goals.first());
        let least = firsts.fold(least, |least, first| least.max(first.0));
        let (mut best, mut pairs) = (waves[0].most + 1, Vec::<Trip>::new());
        for &(through_from, _, from) in &starts {
            for &(through_to, _, to) in &goals {
                if through_from.max(through_to) > best {
                    break;
                }
                self.effort.spend(PROBE)?;
                let Some(between) = self.plane.distance(to - from, &mut self.effort)? else {
                    continue;
                };
                let moves = between + 2 * waves[0].layers.depth();
                if moves.max(least) < best {
                    (best, pairs) = (moves.max(least), Vec::new());
                }
                // A second pair is of most use if it shares no square with the first.
                let is_new = pairs.iter().all(|it| it.from != from && it.to != to);
                if moves == best && pairs.len() < PAIRS && is_new {
                    pairs.push(Trip { from, to });
                }
                if best == least && pairs.len() == PAIRS {
                    return Ok((best, pairs));
                }
            }
        }
        Ok((best, pairs))
    }

    /// A front's squares, by the fewest moves of a route through each, and then by rank.
    fn ranked(&mut self, wave: &Wave) -> Result<Vec<(Moves, i128, Point)>, Error> {
        let mut ranked = Vec::new();
        for &at in wave.layers.front() {
            self.effort.spend(PROBE)?;
            let rank = self.rank(at, wave.trip.rest(wave.heading, at));
            if let Some(to_go) = self.moves_left(wave.trip, wave.heading, at)? {
                push(&mut ranked, (wave.layers.depth() + to_go, rank, at))?;
            }
        }
        ranked.sort_unstable();
        Ok(ranked)
    }

    /// The whole route, if the middle can be done in so many moves with little search.
    fn join(
        &mut self,
        [ahead, back]: [&Wave; 2],
        middle: Trip,
        moves: Moves,
    ) -> Result<Option<Way>, Error> {
        let (depth, walls) = (ahead.layers.depth(), self.ground.walls.len().min(64));
        let work = (16 + 2 * depth as Work + 12 * walls as Work) * VISIT;
        let found = self.with_at_most(work, |it| it.best_first(middle, Forward, moves));
        let Some(between) = unless_too_large(found)?.flatten() else { return Ok(None) };

        let down = |wave: &Wave, mut at: Point| {
            let mut squares = Vec::from([at]);
            for moves in (0..depth).rev() {
                let mut before = self.ground.next(wave.heading.opposite(), at);
                at = before.find(|&it| wave.layers.contains(moves, it)).unwrap_or(at);
                push(&mut squares, at)?;
            }
            Ok(squares)
        };
        let way = Way::at(ahead.trip.from)
            .then_land_on(down(ahead, middle.from)?.into_iter().rev().skip(1))?;
        way.then_follow(between).then_land_on(down(back, middle.to)?.into_iter().skip(1)).map(Some)
    }

    pub(super) fn way_through(&self, trip: Trip, layers: Layers) -> Way {
        let moves = layers.depth();
        Way::of(Walk::first(Guide::new(self.ground.clone(), trip, moves, Known::Layers(layers))))
    }
}
