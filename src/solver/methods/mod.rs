//! The ways to find a shortest route. Each is one function that shares nothing with the others: it
//! finds a route, shows that there is none, or gives up.

mod best_first;
mod corridor;
mod flood;
mod formula;
mod schedule;
mod strides;
mod two_ends;

pub use self::formula::walls_in_the_way;
pub use self::schedule::{Schedule, alone};
pub use self::strides::bends;
use super::budget::{Budget, Halt};
use super::problem::{Outcome, Problem};
use super::trip::Heading::{Backward, Forward};

/// A way to find a shortest route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The core's own route, if nothing is in its way.
    Formula,
    /// A* from the start.
    BestFirst,
    /// A* from the goal.
    BestFirstBack,
    /// A wave from each end, and A* between them.
    TwoEnds,
    /// A wave from the start that keeps to routes of few moves.
    Corridor,
    /// The same from the goal.
    CorridorBack,
    /// A wave from the start that leaves nothing out.
    Flood,
    /// The same from the goal.
    FloodBack,
}

impl Method {
    fn run(self, problem: &Problem, budget: &mut Budget) -> Result<Outcome, Halt> {
        let Problem { ground, trip, .. } = problem;
        debug_assert!(trip.from != trip.to && ground.is_open(trip.from) && ground.is_open(trip.to));
        let outcome = match self {
            Self::Formula => formula::formula(problem, budget),
            Self::BestFirst => best_first::best_first(problem, Forward, budget),
            Self::BestFirstBack => best_first::best_first(problem, Backward, budget),
            Self::TwoEnds => two_ends::two_ends(problem, budget),
            Self::Corridor => corridor::corridor(problem, Forward, budget),
            Self::CorridorBack => corridor::corridor(problem, Backward, budget),
            Self::Flood => flood::flood(problem, Forward, budget),
            Self::FloodBack => flood::flood(problem, Backward, budget),
        }?;
        if let Outcome::Found(way) = &outcome {
            debug_assert!(way.ends.from == trip.from && way.ends.to == trip.to, "{self:?}");
        }
        Ok(outcome)
    }
}
