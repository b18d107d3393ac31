//! A*, which may also stride along a straight line as far as it is clear.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::strides::strides;
use crate::solver::budget::{Budget, Halt, PROBE};
use crate::solver::line::Line;
use crate::solver::memory::{Map, collect, push, with_spare_entry};
use crate::solver::point::{ENDLESS, Moves, Point};
use crate::solver::problem::{Outcome, Problem};
use crate::solver::trip::Heading;
use crate::solver::tuning;
use crate::solver::way::{Track, Way};

/// How a square was reached.
#[derive(Clone, Copy)]
struct Arrival {
    moves: Moves,
    from: Point,
    /// Its place among the lines, unless it was a single move.
    line: Option<usize>,
}

/// The first to visit is the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    estimate: Moves,
    to_go: Moves,
    rank: i128,
    at: Point,
}

pub fn best_first(
    problem: &Problem,
    heading: Heading,
    budget: &mut Budget,
) -> Result<Outcome, Halt> {
    of_at_most(ENDLESS, problem, heading, budget).map(Outcome::from)
}

/// A shortest route, or `None` if there is none of at most so many moves.
pub fn of_at_most(
    most: Moves,
    problem: &Problem,
    heading: Heading,
    budget: &mut Budget,
) -> Result<Option<Way>, Halt> {
    let (source, target) = (problem.trip.source(heading), problem.trip.target(heading));
    let (mut arrivals, mut queue) = (Map::<Point, Arrival>::default(), BinaryHeap::new());
    let mut offers = collect([(source, Arrival { moves: 0, from: source, line: None })])?;
    let mut lines = Vec::new();
    loop {
        for (at, arrival) in offers.drain(..) {
            budget.spend(PROBE)?;
            if arrivals.get(&at).is_none_or(|known| arrival.moves < known.moves)
                && let Some(to_go) = problem.to_go(heading, at, budget)?
                && let estimate = arrival.moves + to_go
                && estimate <= most
            {
                with_spare_entry(&mut arrivals)?.insert(at, arrival);
                queue.try_reserve(1)?;
                queue.push(Reverse(Waiting {
                    estimate,
                    to_go,
                    rank: problem.rank(heading, at),
                    at,
                }));
            }
        }
        let Some(Reverse(Waiting { estimate, to_go, at, .. })) = queue.pop() else {
            return Ok(None);
        };
        // A square may wait twice. Its second visit offers nothing new.
        let moves = arrivals.get(&at).map_or(estimate, |arrival| arrival.moves);
        if at == target {
            debug_assert!(moves == estimate, "the estimate is never too high");
            return Ok(Some(trace(&arrivals, &lines, target)?.as_played(heading)));
        }
        for next in problem.ground.next(heading, at) {
            push(&mut offers, (next, Arrival { moves: moves + 1, from: at, line: None }))?;
        }
        if tuning::is_worth_a_stride(to_go) {
            for (line, length) in
                strides(problem, heading, at, to_go, budget)?.into_iter().flatten()
            {
                let arrival = Arrival { moves: moves + length, from: at, line: Some(lines.len()) };
                push(&mut offers, (line.after(length), arrival))?;
                push(&mut lines, line)?;
            }
        }
    }
}

/// Follows the arrivals from the target back to the source.
fn trace(arrivals: &Map<Point, Arrival>, lines: &[Line], target: Point) -> Result<Way, Halt> {
    let (mut way, mut squares, mut at) = (Way::at(target), collect([target])?, target);
    while let Some(&Arrival { moves: moves @ 1.., from, line }) = arrivals.get(&at) {
        if let Some(line) = line {
            let length = moves - arrivals.get(&from).map_or(0, |earlier| earlier.moves);
            let stride = Way::along(Track::Line(lines[line]), length)?.reversed();
            way = way.then(Way::through(core::mem::take(&mut squares))?)?.then(stride)?;
        }
        push(&mut squares, from)?;
        at = from;
    }
    way.then(Way::through(squares)?)
}
