//! A wave that keeps to the routes with few moves to spare, and is given more until it arrives.
//!
//! On a near trip it covers little more than the detour. On a far one whose routes are few, as along
//! one move, it is a thin band that soon repeats.

use crate::solver::budget::{Budget, Halt};
use crate::solver::point::ENDLESS;
use crate::solver::problem::{Outcome, Problem};
use crate::solver::trip::Heading::Backward;
use crate::solver::tuning;
use crate::solver::wave::Wave;

pub fn corridor(problem: &Problem, budget: &mut Budget) -> Result<Outcome, Halt> {
    let Some(floor) = problem.floor(budget)? else { return Ok(Outcome::NoRoute) };
    let mut spare = 0;
    while (..ENDLESS).contains(&spare) {
        if let Some(wave) = Wave::run(problem, Backward, Some(floor + spare), budget)? {
            return wave.way_to(problem.trip.from, budget).map(Outcome::Found);
        }
        spare = tuning::more_to_spare(spare);
    }
    Ok(Outcome::GaveUp)
}
