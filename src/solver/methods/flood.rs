//! A shortest route by a flood of the board, or of enough of it.

use super::{Search, Trip};
use crate::Error;
use crate::solver::budget::Work;
use crate::solver::flood::Flood;
use crate::solver::flood::tiled::{Tiled, scaled_down};
use crate::solver::ground::Heading;
use crate::solver::guide::{Guide, Known, Walk};
use crate::solver::point::{Moves, Point, Rect, common_factor};
use crate::solver::route::Way;

/// Fewer walls close in so few squares that the other searches run out of them.
const LONG_FENCE: usize = 256;

impl Search {
    pub(super) fn flood_board(&mut self, trip: Trip) -> Result<Way, Error> {
        self.flood_route(trip, self.ground.bounds, 1)
    }

    /// Floods the largest region round the trip that the work allows. The route is a shortest one
    /// if no shorter one could leave the region.
    pub(super) fn flood_part(
        &mut self,
        trip: Trip,
        floor: Moves,
        work: Work,
    ) -> Result<Way, Error> {
        let (bounds, reach) = (self.ground.bounds, self.ground.piece.reach);
        let area = i128::from(work.min(self.effort.limits.area / 4));
        let region = |moves| trip.region(moves, reach).within(bounds);
        let lengths = (0..40).flat_map(|power| [2 << power, 3 << power]).map(|spare| floor + spare);
        // A leaper whose jump is a multiple of a shorter one sees only every so many rows and columns.
        let jump = self.leaper().map(|leaper| leaper.legs());
        let scale = jump.map_or(1, |(short, long)| common_factor(short.into(), long.into()));
        let affordable =
            lengths.map(region).take_while(|&it| scaled_down(it, scale).area() <= area);
        let flooded = affordable.last().ok_or(Error::WorkspaceFull)?;
        let low = flooded.low + (trip.from - flooded.low).zip(Point::both(scale), i128::rem_euclid);
        match self.flood_route(trip, Rect { low, ..flooded }, scale) {
            Ok(way) if !flooded.holds(region(way.moves - 1)) => Err(Error::WorkspaceFull),
            Err(Error::Unreachable)
                if flooded != bounds && !self.is_walled_in(trip, flooded)? =>
            {
                Err(Error::WorkspaceFull)
            }
            settled => settled,
        }
    }

    /// Whether the flood from either end stays off the region's rim.
    fn is_walled_in(&mut self, trip: Trip, region: Rect) -> Result<bool, Error> {
        if self.ground.walls.len() < LONG_FENCE {
            return Ok(false);
        }
        for heading in [Heading::Forward, Heading::Backward] {
            let source = [trip.source(heading)];
            let flood =
                Flood::from_sources(&self.ground, heading, region, &source, &mut self.effort)?;
            if self.ground.rim(region).all(|at| flood.get(at).is_none()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A shortest route of those that stay in the region.
    fn flood_route(&mut self, trip: Trip, region: Rect, scale: i128) -> Result<Way, Error> {
        let Self { ground, effort, tiled, .. } = self;
        let Some(leaper) = ground.piece.set(Heading::Forward).as_leaper() else {
            let (goal, start) = ([(0, trip.to)], Some(trip.from));
            let flood = Flood::from_seeds(ground, Heading::Backward, region, &goal, start, effort)?;
            let moves = flood.get(trip.from).ok_or(Error::Unreachable)?;
            let walk = Walk::first(Guide::new(ground.clone(), trip, moves, Known::Flood(flood)));
            return Way::at(trip.from).then_land_on(walk);
        };
        let mut maze = match tiled.take_if(|kept| (kept.region, kept.scale) == (region, scale)) {
            Some(kept) => kept,
            None => Tiled::new(ground, region, scale, effort)?,
        };
        let squares = maze.route(leaper, [trip.from, trip.to], effort);
        if (region, scale) == (ground.bounds, 1) {
            *tiled = Some(maze);
        }
        Way::at(trip.from).then_land_on(squares?.into_iter().skip(1))
    }
}
