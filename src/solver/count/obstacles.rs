//! Counts the routes that miss a few walls and edges, with no flood.
//!
//! They are the walks of the plane, less those that meet an obstacle. Those are told apart by the
//! first obstacle that they meet, and after how many moves; and the walks that first meet one are
//! in turn all that reach it, less those that met another before.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use num_bigint::BigUint;

use super::Tally;
use super::free::FreeWalks;
use crate::solver::budget::{Budget, Halt, PROBE};
use crate::solver::ground::Ground;
use crate::solver::memory::push;
use crate::solver::point::{Moves, Point};
use crate::solver::problem::Problem;
use crate::solver::trip::Heading;
use crate::solver::tuning;

/// The work grows as the square of their number.
const MOST_OBSTACLES: usize = 1024;

/// A square that a walk of the plane can stand on, and must not; or with a `hobbled` move, the
/// square that this must not go on to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Obstacle {
    played: Moves,
    at: Point,
    hobbled: Option<Point>,
}

/// The shortest routes have so many moves.
pub fn count(problem: &Problem, moves: Moves, budget: &mut Budget) -> Result<BigUint, Halt> {
    let (hull, trip, mut free) = (&problem.ground.piece.hull, problem.trip, FreeWalks::default());
    // For the walks that have just met their first obstacle: their moves, square and number.
    let mut spoilt: Vec<(Moves, Point, BigUint)> = Vec::new();
    let obstacles = obstacles(problem, moves, budget)?;
    let mut clear_walks = |spoilt: &[(Moves, Point, BigUint)], played, at: Point| {
        let mut walks = free.count(hull, at - trip.from, played, budget)?;
        for (before, square, ways) in spoilt.iter().filter(|it| it.0 <= played) {
            budget.spend(2 * PROBE)?;
            let onward = free.count(hull, at - *square, played - before, budget)?;
            budget.spend(tuning::a_product(ways.weight(), onward.weight()))?;
            walks -= ways * onward;
        }
        Ok::<_, Halt>(walks)
    };
    for Obstacle { played, at, hobbled } in obstacles {
        let ways = clear_walks(&spoilt, played, at)?;
        if ways != BigUint::ZERO {
            let (played, at) = hobbled.map_or((played, at), |next| (played + 1, next));
            push(&mut spoilt, (played, at, ways))?;
        }
    }
    clear_walks(&spoilt, moves, trip.to)
}

/// The walls, the squares off the board and the blocked legs of a trip, the earliest first.
fn obstacles(problem: &Problem, moves: Moves, budget: &mut Budget) -> Result<Vec<Obstacle>, Halt> {
    let (ground, mut all) = (problem.ground, Vec::new());
    // Every move of a leaper changes its distance on the plane by exactly 1.
    let every = if ground.piece.leaper().is_some() { 2 } else { 1 };
    let mut meet = |at, hobbled, times: RangeInclusive<Moves>| {
        times.step_by(every).try_for_each(|played| match all.len() {
            MOST_OBSTACLES => Err(Halt::PastLimit),
            _ => push(&mut all, Obstacle { played, at, hobbled }),
        })
    };
    problem.any_stray(ground.bounds, moves, budget, |at, times, _| {
        meet(at, None, times).map(|()| false)
    })?;
    let near = problem.region(moves).grown(Point::both(ground.piece.reach));
    let mut next_wall = ground.walls.within(near);
    while let Some(wall) = next_wall(budget)? {
        // A shortest route never comes back to its start.
        if wall == problem.trip.from {
            continue;
        }
        for (at, hobbled) in [(wall, None)].into_iter().chain(hobbled_by(ground, wall)) {
            if let Some(times) = problem.times_at(at, moves, budget)? {
                meet(at, hobbled, times)?;
            }
        }
    }
    all.sort_unstable();
    all.dedup();
    Ok(all)
}

/// The moves between open squares that a wall stops by their legs: from where, and to where.
fn hobbled_by(ground: Ground, wall: Point) -> impl Iterator<Item = (Point, Option<Point>)> {
    let moves = ground.piece.set(Heading::Forward).moves().iter();
    let crossing = moves.flat_map(move |it| {
        it.legs()
            .iter()
            .map(move |&leg| (wall - leg.into(), wall - leg.into() + it.offset().into()))
    });
    let is_stopped = move |&(from, to): &(Point, Point)| {
        ground.is_open(from)
            && ground.is_open(to)
            && !ground.next(Heading::Forward, from).any(|it| it == to)
    };
    crossing.filter(is_stopped).map(|(from, to)| (from, Some(to)))
}
