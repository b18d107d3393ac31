//! A*, which may also stride along a straight line as far as it is clear.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::strides::{Stride, strides};
use crate::solver::budget::{Budget, Halt, PROBE};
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
    /// Its place among the strides, unless it was a single move.
    stride: Option<usize>,
}

/// The first to visit is the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    priority: Moves,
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
    let estimate = |moves, to_go| Some(moves + to_go).filter(|&estimate| estimate <= most);
    search(&estimate, problem, heading, budget)
}

/// Some route, which may not be a shortest one. It goes on from whatever square is nearest the goal.
pub fn greedy(problem: &Problem, budget: &mut Budget) -> Result<Option<Way>, Halt> {
    search(&|_, to_go| Some(to_go), problem, Heading::Forward, budget)
}

/// A square's priority follows from the moves to it, and those on the plane from it. One that has
/// none is left out.
fn search(
    priority: &dyn Fn(Moves, Moves) -> Option<Moves>,
    problem: &Problem,
    heading: Heading,
    budget: &mut Budget,
) -> Result<Option<Way>, Halt> {
    let (source, target) = (problem.trip.source(heading), problem.trip.target(heading));
    let (mut arrivals, mut queue) = (Map::<Point, Arrival>::default(), BinaryHeap::new());
    let mut offers = collect([(source, Arrival { moves: 0, from: source, stride: None })])?;
    let mut taken = Vec::new();
    loop {
        for (at, arrival) in offers.drain(..) {
            budget.spend(PROBE)?;
            if arrivals.get(&at).is_none_or(|known| arrival.moves < known.moves)
                && let Some(to_go) = problem.left_from(heading, at, budget)?
                && let Some(priority) = priority(arrival.moves, to_go)
            {
                with_spare_entry(&mut arrivals)?.insert(at, arrival);
                queue.try_reserve(1)?;
                queue.push(Reverse(Waiting {
                    priority,
                    to_go,
                    rank: problem.rank(heading, at),
                    at,
                }));
            }
        }
        let Some(Reverse(Waiting { to_go, at, .. })) = queue.pop() else { return Ok(None) };
        if at == target {
            return Ok(Some(trace(&arrivals, &taken, target)?.into_played(heading)));
        }
        // A square may wait twice. Its second visit offers nothing new.
        let moves = arrivals[&at].moves;
        for next in problem.ground.next(heading, at) {
            push(&mut offers, (next, Arrival { moves: moves + 1, from: at, stride: None }))?;
        }
        if tuning::is_worth_a_stride(to_go) {
            for (line, length) in
                strides(problem, heading, at, to_go, budget)?.into_iter().flatten()
            {
                let arrival =
                    Arrival { moves: moves + length, from: at, stride: Some(taken.len()) };
                push(&mut offers, (line.after(length), arrival))?;
                push(&mut taken, (line, length))?;
            }
        }
    }
}

/// Follows the arrivals from the target back to the source.
fn trace(arrivals: &Map<Point, Arrival>, strides: &[Stride], target: Point) -> Result<Way, Halt> {
    let (mut way, mut squares, mut at) = (Way::at(target), collect([target])?, target);
    while let Some(&Arrival { moves: 1.., from, stride }) = arrivals.get(&at) {
        if let Some((line, length)) = stride.map(|place| strides[place]) {
            let stride = Way::along(Track::Line(line), length)?.reversed();
            way = way.then(Way::through(core::mem::take(&mut squares))?)?.then(stride)?;
        }
        push(&mut squares, from)?;
        at = from;
    }
    way.then(Way::through(squares)?)
}
