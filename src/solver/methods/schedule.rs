//! Says which method runs when, and with how much work.
//!
//! No method is best everywhere, and which is best shows only by trying. So each gets a small
//! allowance, and the allowance grows until one settles the problem. All are exact.

use super::Method::{self, *};
use crate::solver::budget::{Budget, Halt, Limits, Work};
use crate::solver::point::{Moves, Point};
use crate::solver::problem::{Outcome, Problem};
use crate::solver::way::Way;
use crate::solver::{flood, tuning};

const ORDER: [Method; 8] =
    [Formula, BestFirst, BestFirstBack, TwoEnds, Corridor, CorridorBack, FloodBack, Flood];
const FIRST_ALLOWANCE: Work = 16_384;

/// What the searches of one question learn from each other.
#[derive(Default)]
pub struct Schedule {
    /// The method that settled the last hard problem, and its allowance. Neighbouring squares tend
    /// to need the same.
    last_success: Option<(Method, Work)>,
}

impl Schedule {
    /// A shortest route; `None` if there is none.
    pub fn shortest(
        &mut self,
        problem: &Problem,
        budget: &mut Budget,
    ) -> Result<Option<Way>, Halt> {
        self.in_turn(&ORDER, problem, budget)
    }

    /// The same, but never by the formula, whose route cannot be read backwards or by its lines.
    pub fn searched(
        &mut self,
        problem: &Problem,
        budget: &mut Budget,
    ) -> Result<Option<Way>, Halt> {
        self.in_turn(&ORDER[1..], problem, budget)
    }

    fn in_turn(
        &mut self,
        order: &[Method],
        problem: &Problem,
        budget: &mut Budget,
    ) -> Result<Option<Way>, Halt> {
        if problem.trip.from == problem.trip.to {
            return Ok(Some(Way::at(problem.trip.from)));
        }
        // A strange piece's tables can be too large, but a flood needs none.
        let floor = match budget.allowing(Work::MAX, |budget| problem.floor(budget))? {
            Some(None) => return Ok(None),
            floor => floor.flatten(),
        };
        // The work that each method has had, or all if more would not help it.
        let mut had = [0; ORDER.len()];
        for round in core::iter::successors(Some(FIRST_ALLOWANCE), |it| it.checked_mul(4)) {
            for (&method, had) in order.iter().zip(&mut had) {
                let allowance = self.allowance(method, round);
                let outcome = match share(method, problem, floor, allowance, budget.limits) {
                    Share::All => Some(budget.accepting(|budget| method.run(problem, budget))?),
                    Share::Some(work) if work > *had => {
                        *had = work;
                        budget.allowing(work, |budget| method.run(problem, budget))?
                    }
                    Share::Some(_) => None,
                };
                match outcome {
                    Some(Outcome::Found(way)) => {
                        debug_assert!(floor.is_none_or(|floor| way.moves >= floor), "{method:?}");
                        self.remember(method, allowance);
                        return Ok(Some(way));
                    }
                    Some(Outcome::NoRoute) => return Ok(None),
                    Some(Outcome::GaveUp) => *had = Work::MAX,
                    None => {}
                }
            }
        }
        Err(Halt::PastLimit)
    }

    /// After the first round, the method that last succeeded gets at once what it took then.
    fn allowance(&self, method: Method, round: Work) -> Work {
        let known = self.last_success.filter(|it| it.0 == method && round > FIRST_ALLOWANCE);
        known.map_or(round, |(_, allowance)| allowance.max(round))
    }

    fn remember(&mut self, method: Method, allowance: Work) {
        if allowance > 16 * FIRST_ALLOWANCE {
            self.last_success = Some((method, allowance));
        }
    }
}

/// A shortest route by one method, with all the work that it can be given.
pub fn alone(method: Method, problem: &Problem, budget: &mut Budget) -> Result<Option<Way>, Halt> {
    if problem.trip.from == problem.trip.to {
        return Ok(Some(Way::at(problem.trip.from)));
    }
    match budget.allowing(most(method, problem, budget.limits), |it| method.run(problem, it))? {
        Some(Outcome::Found(way)) => Ok(Some(way)),
        Some(Outcome::NoRoute) => Ok(None),
        Some(Outcome::GaveUp) | None => Err(Halt::PastLimit),
    }
}

enum Share {
    Some(Work),
    /// A flood of a board that is within the limits always ends.
    All,
}

/// What a method gets of an allowance: all of it if it suits the problem, and otherwise a little.
fn share(
    method: Method,
    problem: &Problem,
    floor: Option<Moves>,
    allowance: Work,
    limits: Limits,
) -> Share {
    let (bounds, piece) = (problem.ground.bounds, problem.ground.piece);
    let most = most(method, problem, limits);
    // A flood of the board then costs little more than the attempts so far. Among many walls it is
    // due sooner, as little else succeeds.
    let is_maze = problem.ground.walls.len() as i128 >= bounds.area() / 256;
    let is_due = bounds.area() / if is_maze { 16 } else { 1 } <= allowance.into()
        && flood::fits(bounds, limits);
    // A wave must spread as wide as it will get before it can repeat.
    let can_fill = |width: i128| width.saturating_mul(width) <= (allowance.min(most) / 16).into();
    // These count only the rows and columns that the piece sees.
    let [width, reach] =
        [bounds.sides().x.min(bounds.sides().y), piece.reach].map(|it| it / piece.scale);
    let is_thin = || can_fill(spread(problem) * reach);
    let has_long_jumps = tuning::is_a_long_jump(reach);
    // The distance on the plane says little about so small or so narrow a board.
    let is_cramped = width <= 2 * reach || bounds.area() <= 256;
    let suits = match method {
        FloodBack if is_due => return Share::All,
        Formula => return Share::Some(allowance.min(most)),
        BestFirst if floor.is_some() && !is_cramped && allowance == FIRST_ALLOWANCE => true,
        _ if is_due => return Share::Some(0),
        FloodBack | Flood if floor.is_none() => true,
        _ if floor.is_none() => return Share::Some(0),
        BestFirst | BestFirstBack => has_long_jumps && !is_cramped && allowance <= 1 << 20,
        FloodBack => is_cramped || can_fill(width) && !has_long_jumps,
        Flood => false,
        TwoEnds => !can_fill(width) && !is_thin(),
        Corridor | CorridorBack => !can_fill(width) && is_thin(),
    };
    let (work, most) = match (suits, method) {
        (true, _) => (allowance, most),
        // A* is slow for each square, and seldom succeeds late.
        (false, BestFirst | BestFirstBack) => {
            ((allowance / 32).max((allowance / 4).min(1 << 18)), most)
        }
        // Low limits leave no method much, so none is cut further.
        (false, _) => (allowance / 8, (most / 6).max(most.min(1 << 24))),
    };
    // Too little to begin with is wasted, and so is a last step that is hardly larger.
    Share::Some(if work < FIRST_ALLOWANCE.min(most) {
        0
    } else if work > most / 2 {
        most
    } else {
        work
    })
}

/// How often the rarer of a trip's two main moves is played. So far can its routes spread.
fn spread(problem: &Problem) -> Moves {
    let offset = problem.trip.offset();
    problem.ground.piece.hull.widest_facet(offset).map_or(0, |facet| {
        let Point { x, y } = facet.shares(offset);
        x.min(y) / facet.whole()
    })
}

/// The most that a method gets, by the limits.
fn most(method: Method, problem: &Problem, limits: Limits) -> Work {
    let walls = problem.ground.walls.len();
    match method {
        Formula | BestFirst | BestFirstBack => tuning::a_search(limits, walls),
        TwoEnds | Corridor | CorridorBack | Flood | FloodBack => tuning::a_wave(limits, walls),
    }
}
