//! Why the solver gives no answer, and what would help.

use std::fmt;

use crate::Square;
use knight_moves::Error;
use knight_moves::solver::{Limits, Solver, Tour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub error: Error,
    pub limits: Limits,
    /// The rough size of a count that is past the limit.
    pub digits: Option<u64>,
}

impl Refusal {
    /// Under the default limits.
    pub fn of(error: Error) -> Self {
        Self { error, limits: Limits::default(), digits: None }
    }

    /// For an error in counting the routes to the nearest goals.
    pub fn of_count(error: Error, solver: &mut Solver, from: Square, nearest: &[Square]) -> Self {
        let too_long = nearest.iter().filter(|_| error == Error::Overflow);
        let digits = too_long.filter_map(|&to| solver.count_digits(from, to).ok()).max();
        Self { error, limits: solver.limits(), digits }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Limits { visits, area, digits: most, .. } = self.limits;
        match (self.error, self.digits) {
            (Error::WorkspaceFull, _) => write!(
                f,
                "the search is too large: it may visit {visits} squares, or flood {area}; \
                 try a shorter trip, a smaller board or window, fewer walls near the route, \
                 or a piece with shorter moves"
            ),
            (Error::Overflow, Some(digits)) => write!(
                f,
                "the number of routes has about {digits} digits, and the limit is {most}; \
                 try a shorter trip"
            ),
            (Error::Overflow, None) => f.write_str("the distance does not fit in 64 bits"),
            (Error::OutOfRange, _) => f.write_str(
                "every shortest route has a square past the range of 64 bits; \
                 only its length can be given",
            ),
            (Error::OutOfMemory, _) => {
                f.write_str("there is not enough memory; try a smaller board or window")
            }
            (Error::TooManyStops, _) => write!(
                f,
                "a tour has at most {} stops, as each doubles the work; split it in two",
                Tour::MOST_STOPS
            ),
            (Error::Unreachable, _) => f.write_str("there is no route"),
            (error, _) => error.fmt(f),
        }
    }
}

impl std::error::Error for Refusal {}
