//! Says which way of counting runs when, and when a count is too long to try.

use num_bigint::BigUint;

use super::rough::{Digits, Rough};
use super::{Count, layered, obstacles, size};
use crate::Error;
use crate::solver::budget::{Budget, Halt};
use crate::solver::point::Moves;
use crate::solver::problem::Problem;
use crate::solver::tuning;

/// A way to count the shortest routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountMethod {
    /// By formula, less the routes that meet a few walls and edges.
    Obstacles,
    /// Move by move.
    Layers,
}

impl CountMethod {
    /// The shortest routes have so many moves. `None` if it gives up.
    pub(in crate::solver) fn run(
        self,
        problem: &Problem,
        moves: Moves,
        budget: &mut Budget,
    ) -> Result<Option<BigUint>, Halt> {
        budget.allowing(tuning::a_count(budget.limits), |budget| match self {
            Self::Obstacles => obstacles::count(problem, moves, budget),
            Self::Layers => layered::count(problem, moves, budget),
        })
    }
}

/// The shortest routes, which have so many moves. It is [`Error::Overflow`] only where they are
/// shown to have more digits than the limit.
pub fn count(problem: &Problem, moves: Moves, budget: &mut Budget) -> Result<Count, Error> {
    let limit = budget.limits.digits;
    let is_past = |digits: u64| digits > limit;
    let may_pass = size::may_pass(limit, problem, moves, budget)?;
    if may_pass && is_past(size::least_digits(problem, limit, budget)?) {
        return Err(Error::Overflow);
    }
    if !tuning::is_a_small_region(problem.region(moves).area())
        && let Some(routes) = CountMethod::Obstacles.run(problem, moves, budget)?
    {
        return Count::within(routes, limit);
    }
    if may_pass && rough_digits(problem, moves, budget)?.is_some_and(|it| is_past(it.least)) {
        return Err(Error::Overflow);
    }
    Count::within(CountMethod::Layers.run(problem, moves, budget)?.ok_or(Halt::PastLimit)?, limit)
}

/// The digits of a count that is past the limit, to one part in a hundred.
pub fn about_digits(problem: &Problem, moves: Moves, budget: &mut Budget) -> Result<u64, Halt> {
    if let Some(most) = size::digits_on_the_plane(problem, moves, budget)?
        && let near = most - most / 100
        && size::least_digits(problem, near, budget)? > near
    {
        return Ok(most);
    }
    match CountMethod::Obstacles.run(problem, moves, budget)? {
        Some(routes) => Ok(Count(routes).digits()),
        None => Ok(rough_digits(problem, moves, budget)?.ok_or(Halt::PastLimit)?.most),
    }
}

fn rough_digits(
    problem: &Problem,
    moves: Moves,
    budget: &mut Budget,
) -> Result<Option<Digits>, Halt> {
    let count = |budget: &mut _| layered::count::<Rough>(problem, moves, budget);
    Ok(budget.allowing(tuning::a_wave(budget.limits, 0), count)?.map(Rough::digits))
}
