//! A wave that keeps to the routes with few moves to spare, and is given more until it arrives.
//!
//! On a near trip it covers little more than the detour. On a far one whose routes are few, as along
//! one move, it is a thin band that soon repeats. It is thinnest from the end that has the walls, where
//! the spare moves are soon spent.

use super::best_first::greedy;
use crate::solver::budget::{Budget, Halt};
use crate::solver::point::ENDLESS;
use crate::solver::problem::{Outcome, Problem};
use crate::solver::trip::Heading;
use crate::solver::tuning;
use crate::solver::wave::Wave;

pub fn corridor(problem: &Problem, heading: Heading, budget: &mut Budget) -> Result<Outcome, Halt> {
    let Some(floor) = problem.floor(budget)? else { return Ok(Outcome::NoRoute) };
    // With any route in hand, the wave need only show that none is shorter, which keeps it thinner.
    let known = budget.allowing(tuning::A_GUESS, |budget| greedy(problem, budget))?.flatten();
    let enough = known.as_ref().map_or(ENDLESS, |way| way.moves - 1);
    let (mut spare, mut ruled_out) = (0, floor - 1);
    while ruled_out != enough {
        let most = enough.min(floor + spare);
        if let Some(wave) = Wave::run(problem, heading, Some(most), budget)? {
            return wave.way_to(problem.trip.target(heading), budget).map(Outcome::Found);
        }
        (spare, ruled_out) = (tuning::more_to_spare(spare), most);
    }
    Ok(known.map_or(Outcome::GaveUp, Outcome::Found))
}
