//! Finds a shortest route. This file alone chooses the method.
//!
//! No method is best everywhere, and which is best shows only by trying. So each gets a small
//! allowance of work, and the allowance grows until one succeeds. All are exact.

mod best_first;
#[path = "flood.rs"]
mod by_flood;
mod formula;
mod guides;
#[path = "../wave/repeats.rs"]
mod repeats;
#[path = "../strays.rs"]
mod strays;
mod strides;
mod two_ends;
#[path = "../wave/mod.rs"]
mod wave;

use super::budget::{Effort, VISIT, Work, unless_too_large};
use super::flood::{self, tiled::Tiled};
use super::ground::{Ground, Heading};
use super::plane::Plane;
use super::point::{ENDLESS, Moves, Point, narrow};
use super::route::Way;
use super::trip::Trip;
use super::walls::Walls;
use crate::Error;

const FIRST_ALLOWANCE: Work = 1 << 12;
/// From so many moves on, a trip has a middle that is better skipped than searched.
const FAR: Moves = 48;

#[derive(Clone, Copy)]
enum Method {
    /// A wave that leaves nothing out, which only a strip keeps small.
    Strip {
        is_narrow: bool,
    },
    TwoEnds,
    BestFirst(Heading),
    Flood,
}

/// The likeliest first.
const METHODS: [Method; 6] = [
    Method::Strip { is_narrow: true },
    Method::TwoEnds,
    Method::BestFirst(Heading::Forward),
    Method::BestFirst(Heading::Backward),
    Method::Strip { is_narrow: false },
    Method::Flood,
];

pub struct Search {
    pub ground: Ground,
    pub plane: Plane,
    pub effort: Effort,
    /// The whole board, once a leaper has flooded it.
    pub tiled: Option<Tiled>,
}

impl Search {
    /// Both ends are open.
    pub fn shortest(&mut self, trip: Trip) -> Result<Way, Error> {
        if trip.from == trip.to {
            return Ok(Way::at(trip.from));
        }
        // A strange piece's tables can be too large, but a flood needs none.
        let floor = match unless_too_large(self.moves_left(trip, Heading::Forward, trip.from))? {
            Some(moves) => Some(moves.ok_or(Error::Unreachable)?),
            None => None,
        };
        let (mut least, mut tried) = (floor.unwrap_or(0), [0; METHODS.len()]);
        // Past 64 bits there is no answer to give, unless that an end is walled in.
        let (last, refusal) = match narrow(least) {
            Ok(_) => {
                (self.most().saturating_mul(4).max(self.effort.limits.area), Error::WorkspaceFull)
            }
            Err(overflow) => (self.most() / 16, overflow),
        };
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            for (method, tried) in METHODS.into_iter().zip(&mut tried) {
                let Some(work) = self.share(method, floor, allowance).filter(|work| work > tried)
                else {
                    continue;
                };
                *tried = work;
                self.effort.allow(work);
                if let Some(way) = unless_too_large(self.attempt(method, trip, &mut least, work))? {
                    return Ok(way);
                }
            }
            if allowance >= last {
                return Err(refusal);
            }
            allowance = allowance.saturating_mul(4);
        }
    }

    /// The work that a method may take of an allowance; `None` if it is not worth a try.
    fn share(&self, method: Method, floor: Option<Moves>, allowance: Work) -> Option<Work> {
        let (bounds, reach) = (self.ground.bounds, self.ground.piece.reach);
        let width = bounds.sides().x.min(bounds.sides().y);
        let is_steered = floor.is_some() && !self.is_flood_due(allowance);
        // Among many walls only a near goal is found sooner than by a flood of the board.
        let is_maze =
            matches!(*self.ground.walls, Walls::Bitmap(_)) && flood::fits(bounds, &self.effort);
        let is_open = is_steered && !is_maze;
        // A* is slow for each square. Waves are slow to start, so they begin with more.
        let for_a_star = (allowance / 4).max(FIRST_ALLOWANCE).min(self.most());
        let for_waves = (allowance / 2).max(bounds.area().min(1 << 19) as Work).min(self.most());
        let (is_worth_it, work) = match method {
            // The distance on the plane says little about so narrow a board.
            Method::Strip { is_narrow: true } => (is_open && width <= 2 * reach, for_waves),
            Method::Strip { is_narrow: false } => {
                let is_affordable = width * reach * 16 < (for_waves / VISIT).into();
                (is_open && width > 2 * reach && is_affordable, for_waves)
            }
            Method::TwoEnds => (is_open && floor >= Some(FAR), for_waves),
            Method::BestFirst(Heading::Forward) => (is_steered, for_a_star),
            Method::BestFirst(Heading::Backward) => (is_open, for_a_star),
            Method::Flood => (is_open || !is_steered, allowance),
        };
        is_worth_it.then_some(work)
    }

    /// A question that comes with many walls may take the work of looking at each.
    fn most(&self) -> Work {
        self.effort.most().saturating_add(VISIT * self.ground.walls.len() as Work)
    }

    /// Whether a flood of the whole board costs little more than the attempts so far.
    fn is_flood_due(&self, allowance: Work) -> bool {
        let affordable = if allowance > FIRST_ALLOWANCE { 4 * i128::from(allowance) } else { 256 };
        self.ground.bounds.area() <= affordable && flood::fits(self.ground.bounds, &self.effort)
    }

    /// No route has fewer than `least` moves. An attempt that fails may still raise that.
    fn attempt(
        &mut self,
        method: Method,
        trip: Trip,
        least: &mut Moves,
        allowance: Work,
    ) -> Result<Way, Error> {
        match method {
            Method::BestFirst(heading) => {
                self.best_first(trip, heading, ENDLESS)?.ok_or(Error::Unreachable)
            }
            Method::TwoEnds => self.two_ends(trip, least),
            Method::Strip { .. } => {
                let layers = self.wave_from_goal(trip, ENDLESS)?;
                Ok(self.way_through(trip, layers))
            }
            Method::Flood if self.is_flood_due(allowance) => self.flood_board(trip),
            Method::Flood => self.flood_part(trip, *least, allowance),
        }
    }

    /// The moves on the empty plane from a search's square to the end that it seeks.
    #[inline]
    pub fn moves_left(
        &mut self,
        trip: Trip,
        heading: Heading,
        at: Point,
    ) -> Result<Option<Moves>, Error> {
        self.plane.distance(trip.rest(heading, at), &mut self.effort)
    }

    /// Runs a part of an attempt that may take only some of its work.
    pub fn with_at_most<T>(&mut self, work: Work, run: impl FnOnce(&mut Self) -> T) -> T {
        let (left, spent) = (self.effort.left(), self.effort.spent());
        self.effort.allow(work.min(left));
        let result = run(self);
        self.effort.allow(left.saturating_sub(self.effort.spent() - spent));
        result
    }
}
