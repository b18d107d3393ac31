//! Counts the routes that miss a few walls and edges, with no flood.
//!
//! They are the walks of the plane, less those that meet an obstacle. Those are told apart by the
//! first obstacle that they meet, and after how many moves; and the walks that first meet one are
//! in turn all that reach it, less those that met another before.

use alloc::vec::Vec;

use num_bigint::BigUint;

use super::{FreeWalks, Tally, multiplying};
use crate::Error;
use crate::solver::effort::PROBE;
use crate::solver::memory::push;
use crate::solver::point::{Moves, Point};
use crate::solver::search::Search;
use crate::solver::trip::Trip;

/// The work grows as the square of their number.
const MOST_OBSTACLES: usize = 1 << 10;

/// The walls, and the squares off the board, that a walk of the plane can land on.
pub struct Obstacles {
    trip: Trip,
    moves: Moves,
    /// After how many moves, and where; the earliest first.
    meetings: Vec<(Moves, Point)>,
}

impl Obstacles {
    pub fn of(search: &mut Search, trip: Trip, moves: Moves) -> Result<Self, Error> {
        let (ground, mut meetings) = (search.ground.clone(), Vec::new());
        if ground.piece.has_legs && !ground.walls.is_empty() {
            return Err(Error::WorkspaceFull);
        }
        // Every move of a leaper changes its distance on the plane by exactly 1.
        let every = if search.leaper().is_some() { 2 } else { 1 };
        let mut meet = |at, [first, last]: [Moves; 2]| {
            (first..=last).step_by(every).try_for_each(|played| match meetings.len() {
                MOST_OBSTACLES => Err(Error::WorkspaceFull),
                _ => push(&mut meetings, (played, at)),
            })
        };
        search.each_stray(ground.bounds, trip, moves, &mut meet)?;
        // A shortest route never comes back to its start.
        for wall in ground.walls.iter().filter(|&wall| wall != trip.from) {
            search.times_at(wall, trip, moves)?.map_or(Ok(()), |times| meet(wall, times))?;
        }
        meetings.sort_unstable();
        Ok(Self { trip, moves, meetings })
    }

    pub fn count(&self, free: &mut FreeWalks, search: &mut Search) -> Result<BigUint, Error> {
        let mut first_met: Vec<(Moves, Point, BigUint)> = Vec::new();
        let mut clear_walks = |first_met: &[(Moves, Point, BigUint)], played, at: Point| {
            let (hull, effort) = (&search.plane.hull, &mut search.effort);
            let mut walks = free.count(hull, at - self.trip.from, played, effort)?;
            for (before, obstacle, ways) in first_met.iter().take_while(|it| it.0 < played) {
                effort.spend(2 * PROBE)?;
                let onward = free.count(hull, at - *obstacle, played - before, effort)?;
                effort.spend(multiplying(ways.weight(), onward.weight()))?;
                walks -= ways * onward;
            }
            Ok(walks)
        };
        for &(played, at) in &self.meetings {
            let ways = clear_walks(&first_met, played, at)?;
            if ways != BigUint::ZERO {
                push(&mut first_met, (played, at, ways))?;
            }
        }
        clear_walks(&first_met, self.moves, self.trip.to)
    }
}
