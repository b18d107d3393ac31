//! A wave that leaves nothing out. It settles any board that it can cover, any strip along which it
//! repeats, and any trip whose end is walled in.

use crate::solver::budget::{Budget, Halt};
use crate::solver::problem::{Outcome, Problem};
use crate::solver::trip::Heading;
use crate::solver::wave::Wave;

pub fn flood(problem: &Problem, heading: Heading, budget: &mut Budget) -> Result<Outcome, Halt> {
    Ok(match Wave::run(problem, heading, None, budget)? {
        Some(wave) => Outcome::Found(wave.way_to(problem.trip.target(heading), budget)?),
        None => Outcome::NoRoute,
    })
}
