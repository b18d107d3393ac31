//! Finds a guide to all the shortest routes of a trip.

use super::Search;
use crate::solver::budget::{Work, unless_too_large};
use crate::solver::flood::{self, Flood};
use crate::solver::ground::Heading;
use crate::solver::guide::{Guide, Known};
use crate::solver::point::Moves;
use crate::solver::trip::Trip;
use crate::{Board, Error, Leaper};

impl Search {
    /// The trip takes so many moves, unless the bounds have been drawn in since.
    pub fn guide(&mut self, board: &Board<i64>, trip: Trip, moves: Moves) -> Result<Guide, Error> {
        let known = match self.by_formula(board, trip, moves) {
            Some(known) => known,
            None => self.by_search(trip, moves)?,
        };
        Ok(Guide::new(self.ground.clone(), trip, moves, known))
    }

    pub fn by_formula(&mut self, board: &Board<i64>, trip: Trip, moves: Moves) -> Option<Known> {
        let (leaper, from, to) = (self.leaper()?, trip.from.square()?, trip.to.square()?);
        let (known, free) = match leaper {
            Leaper::KNIGHT => {
                (Known::Knight(*board), board.route(from, to).and(board.distance(from, to)))
            }
            _ => (Known::Plane(leaper), leaper.distance(from, to)),
        };
        let is_unhindered = free.map(Moves::from) == Ok(moves)
            && self.walls_in_the_way(board, trip, moves)?.next().is_none()
            && (leaper == Leaper::KNIGHT || !self.may_leave(self.ground.bounds, trip, moves));
        is_unhindered.then_some(known)
    }

    /// A wave covers only the squares near shortest routes, but a flood covers each much sooner.
    pub fn by_search(&mut self, trip: Trip, moves: Moves) -> Result<Known, Error> {
        let region = trip.region(moves, self.ground.piece.reach).within(self.ground.bounds);
        let flooding = flood::fits(region, &self.effort).then(|| region.area() as Work);
        self.effort.allow(flooding.unwrap_or(Work::MAX).min(self.effort.most()));
        if moves > 0
            && let Some(layers) = unless_too_large(self.wave_from_goal(trip, moves))?
        {
            return Ok(Known::Layers(layers));
        }
        let Self { ground, effort, .. } = self;
        let flood = Flood::from_sources(ground, Heading::Backward, region, &[trip.to], effort)?;
        match flood.get(trip.from) == Some(moves) {
            true => Ok(Known::Flood(flood)),
            false => Err(Error::Unreachable),
        }
    }
}
