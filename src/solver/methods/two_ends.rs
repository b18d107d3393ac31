//! A far trip whose routes spread out, searched only near its ends.
//!
//! Every route passes through the front of a wave from each end. So none is shorter than the best
//! pair of their squares makes it with the plane between them. If A* can join a pair in so few
//! moves, that route is a shortest one. If not, the waves go farther.

use super::best_first::of_at_most;
use crate::solver::budget::{Budget, Halt, PROBE};
use crate::solver::hull::Facet;
use crate::solver::memory::{Map, with_spare_entry};
use crate::solver::point::{Moves, Point};
use crate::solver::problem::{Outcome, Problem};
use crate::solver::trip::Heading::{self, Backward, Forward};
use crate::solver::trip::Trip;
use crate::solver::tuning;
use crate::solver::wave::Wave;

/// The squares of a front that differ only by whole moves of the trip's facet. Progress is counted
/// in those two moves, toward the other end.
struct Class {
    /// The square with the most progress in all, and of those the lowest in rank.
    best: Point,
    progress: Point,
    rank: i128,
    /// The least progress that any has in each move.
    least: Point,
}

impl Class {
    /// The square that has the least progress in both moves, and its moves to the best.
    fn hindmost(&self, facet: Facet, heading: Heading) -> (Point, Moves) {
        let Point { x, y } = self.progress - self.least;
        (self.best - heading.turn(facet.a * x + facet.b * y), x + y)
    }
}

pub fn two_ends(problem: &Problem, budget: &mut Budget) -> Result<Outcome, Halt> {
    let facet = problem.ground.piece.hull.widest_facet(problem.trip.offset());
    let Some((mut least, facet)) = problem.floor(budget)?.zip(facet) else {
        return Ok(Outcome::NoRoute);
    };
    let (begun, mut depth) = (budget.spent(), 1);
    let mut ahead = Wave::new(problem, Forward, None, budget)?;
    let mut back = Wave::new(problem, Backward, None, budget)?;
    // No route is shorter than the two waves are deep, so it does pass both fronts in turn.
    while 2 * depth <= least {
        for _ in ahead.depth()..depth {
            if !(ahead.advance(budget)? && back.advance(budget)?) {
                return Ok(Outcome::NoRoute);
            }
        }
        let Some((moves, trip)) = closest(problem, facet, [&ahead, &back], budget)? else {
            return Ok(Outcome::NoRoute);
        };
        least = least.max(moves + 2 * depth);
        let middle = Problem { trip, ..*problem };
        let join = |budget: &mut _| of_at_most(least - 2 * depth, &middle, Forward, budget);
        if let Some(Some(between)) =
            budget.allowing(tuning::a_join(budget.spent() - begun), join)?
        {
            debug_assert!(between.moves + 2 * depth == least, "no route beats the bound");
            let way = ahead.way_to(trip.from, budget)?.then(between)?;
            return way.then(back.way_to(trip.to, budget)?).map(Outcome::Found);
        }
        depth = tuning::deeper(depth);
    }
    Ok(Outcome::GaveUp)
}

/// A bound on the moves between the two fronts, and the pair that is likeliest to meet it. `None`
/// if no moves lead from one front to the other.
///
/// A class's hindmost square reaches each of its squares by moves of the facet. So no square of it is
/// nearer to anything than the hindmost is, less those moves, and the best square has the most.
fn closest(
    problem: &Problem,
    facet: Facet,
    [ahead, back]: [&Wave; 2],
    budget: &mut Budget,
) -> Result<Option<(Moves, Trip)>, Halt> {
    let starts = classes(problem, facet, ahead, Forward, budget)?;
    let goals = classes(problem, facet, back, Backward, budget)?;
    let mut closest = None;
    for (start, goal) in starts.values().flat_map(|a| goals.values().map(move |b| (a, b))) {
        budget.spend(2 * PROBE)?;
        let ((from, gained), (to, left)) =
            (start.hindmost(facet, Forward), goal.hindmost(facet, Backward));
        let moves = problem.plane.distance(to - from, budget)?.map(|moves| moves - gained - left);
        let pair = moves.map(|moves| (moves, [start.rank, goal.rank], start.best, goal.best));
        closest = closest.into_iter().chain(pair).min();
    }
    Ok(closest.map(|(moves, _, from, to)| (moves, Trip { from, to })))
}

/// By what is left of their shares of the two moves. In a small front each square is a class, which
/// makes the bound exact.
fn classes(
    problem: &Problem,
    facet: Facet,
    wave: &Wave,
    heading: Heading,
    budget: &mut Budget,
) -> Result<Map<Point, Class>, Halt> {
    let (mut classes, whole) = (Map::<Point, Class>::default(), Point::both(facet.whole()));
    let (ground, source) = (problem.ground, problem.trip.source(heading));
    let (line, size) = (problem.trip.offset(), (wave.depth(), ground.piece.reach));
    let rank = |at| tuning::rank_in_front(at - source, line, ground.room_at(at), size);
    let is_small = tuning::is_a_small_front(wave.squares());
    for at in wave.squares() {
        budget.spend(2 * PROBE)?;
        let shares = facet.shares(heading.turn(at));
        let (progress, rank) = (shares.zip(whole, i128::div_euclid), rank(at));
        let name = if is_small { shares } else { shares - progress * facet.whole() };
        let class = with_spare_entry(&mut classes)?.entry(name);
        let class = class.or_insert(Class { best: at, progress, rank, least: progress });
        class.least = class.least.zip(progress, i128::min);
        let worth = |Point { x, y }, rank| (x + y, core::cmp::Reverse(rank));
        if worth(progress, rank) > worth(class.progress, class.rank) {
            (class.best, class.progress, class.rank) = (at, progress, rank);
        }
    }
    Ok(classes)
}
