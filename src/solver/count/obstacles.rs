//! Counts the routes that miss a few walls and edges, with no flood.
//!
//! They are the walks of the plane, less those that meet an obstacle. Those are told apart by the
//! first obstacle that they meet, and after how many moves; and the walks that first meet one are
//! in turn all that reach it, less those that met another before.

use alloc::vec::Vec;

use num_bigint::BigUint;

use super::{FreeWalks, Tally, multiplying};
use crate::Error;
use crate::solver::budget::PROBE;
use crate::solver::ground::{Ground, Heading};
use crate::solver::memory::push;
use crate::solver::methods::Search;
use crate::solver::point::{Moves, Point};
use crate::solver::trip::Trip;

/// The work grows as the square of their number.
const MOST_OBSTACLES: usize = 1 << 10;

/// A square that a walk of the plane can stand on, and must not; or with a `hobbled` move, the
/// square that this must not go on to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Obstacle {
    played: Moves,
    at: Point,
    hobbled: Option<Point>,
}

/// The walls, the squares off the board and the blocked legs of one trip.
pub struct Obstacles {
    trip: Trip,
    moves: Moves,
    /// The earliest first.
    all: Vec<Obstacle>,
}

impl Obstacles {
    pub fn of(search: &mut Search, trip: Trip, moves: Moves) -> Result<Self, Error> {
        let (ground, mut all) = (search.ground.clone(), Vec::new());
        // Every move of a leaper changes its distance on the plane by exactly 1.
        let every = if search.leaper().is_some() { 2 } else { 1 };
        let mut meet = |at, hobbled, [first, last]: [Moves; 2]| {
            (first..=last).step_by(every).try_for_each(|played| match all.len() {
                MOST_OBSTACLES => Err(Error::WorkspaceFull),
                _ => push(&mut all, Obstacle { played, at, hobbled }),
            })
        };
        search.each_stray(ground.bounds, trip, moves, |at, times| meet(at, None, times))?;
        // A shortest route never comes back to its start.
        for wall in ground.walls.iter().filter(|&wall| wall != trip.from) {
            for (at, hobbled) in [(wall, None)].into_iter().chain(hobbled_by(&ground, wall)) {
                if let Some([first, last]) = search.times_at(at, trip, moves)? {
                    meet(at, hobbled, [first, last.min(moves - 1)])?;
                }
            }
        }
        all.sort_unstable();
        all.dedup();
        Ok(Self { trip, moves, all })
    }

    pub fn count(&self, free: &mut FreeWalks, search: &mut Search) -> Result<BigUint, Error> {
        // For the walks that have just met their first obstacle: their moves, square and number.
        let mut spoilt: Vec<(Moves, Point, BigUint)> = Vec::new();
        let mut clear_walks = |spoilt: &[(Moves, Point, BigUint)], played, at: Point| {
            let (hull, effort) = (&search.plane.hull, &mut search.effort);
            let mut walks = free.count(hull, at - self.trip.from, played, effort)?;
            for (before, square, ways) in spoilt.iter().filter(|it| it.0 <= played) {
                effort.spend(2 * PROBE)?;
                let onward = free.count(hull, at - *square, played - before, effort)?;
                effort.spend(multiplying(ways.weight(), onward.weight()))?;
                walks -= ways * onward;
            }
            Ok(walks)
        };
        for &Obstacle { played, at, hobbled } in &self.all {
            let ways = clear_walks(&spoilt, played, at)?;
            if ways != BigUint::ZERO {
                let (played, at) = hobbled.map_or((played, at), |next| (played + 1, next));
                push(&mut spoilt, (played, at, ways))?;
            }
        }
        clear_walks(&spoilt, self.moves, self.trip.to)
    }
}

/// The moves between open squares that a wall stops by their legs: from where, and to where.
fn hobbled_by(ground: &Ground, wall: Point) -> impl Iterator<Item = (Point, Option<Point>)> {
    let moves = ground.piece.set(Heading::Forward).moves().iter();
    let crossing = moves.flat_map(move |it| {
        it.legs()
            .iter()
            .map(move |&leg| (wall - leg.into(), wall - leg.into() + it.offset().into()))
    });
    let is_stopped = |&(from, to): &(Point, Point)| {
        ground.is_open(from)
            && ground.is_open(to)
            && !ground.next(Heading::Forward, from).any(|it| it == to)
    };
    crossing.filter(is_stopped).map(|(from, to)| (from, Some(to)))
}
