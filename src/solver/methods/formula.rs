//! The core's own route, where it can be shown that nothing is in its way.

use crate::solver::budget::{Budget, Halt, PROBE};
use crate::solver::point::{Moves, Point, Rect};
use crate::solver::problem::{Outcome, Problem};
use crate::solver::way::{Stretch, Way};

/// A route is walked for at most so many moves to see that it is clear.
const LONGEST_WALK: Moves = 4096;
/// A shorter route is walked sooner than the walls round it are listed.
const SHORT_WALK: Moves = 16;

pub fn formula(problem: &Problem, budget: &mut Budget) -> Result<Outcome, Halt> {
    let Problem { ground, trip, .. } = *problem;
    let Some((stretch, moves)) = ground.by_formula(trip.from, trip.to).and_then(|moves| {
        Some((Stretch::by_formula(ground.board, ground.piece.leaper()?, trip)?, moves))
    }) else {
        return Ok(Outcome::GaveUp);
    };
    // The knight's route knows the edges, and the range.
    let has_room = ground.piece.is_knight()
        || ground.within(Rect::RANGE).bounds.holds(trip.near_line(ground.piece.reach));
    let mut to_walk = if has_room { moves.min(SHORT_WALK) } else { moves };
    let (mut squares, mut walked) = (stretch.clone(), 0);
    let mut is_clear_for = |moves: Moves, budget: &mut Budget| -> Result<bool, Halt> {
        for _ in core::mem::replace(&mut walked, moves)..moves {
            budget.spend(2 * PROBE)?;
            if !squares.next().is_some_and(|at| ground.is_open(at)) {
                return Ok(false);
            }
        }
        Ok(true)
    };
    let is_short = |to_walk| (..=LONGEST_WALK).contains(&to_walk);
    let mut is_clear = is_short(to_walk) && is_clear_for(to_walk, budget)?;
    if is_clear && to_walk != moves {
        // Only a wall that is on some shortest route can be on this one.
        let is_late = walls_in_the_way(problem, moves, budget, |met| {
            to_walk = to_walk.max(met);
            !is_short(to_walk)
        })?;
        is_clear = !is_late && is_clear_for(to_walk, budget)?;
    }
    match is_clear {
        true => Way::of(stretch, trip, moves, trip.span()).map(Outcome::Found),
        false => Ok(Outcome::GaveUp),
    }
}

/// Whether any wall that a leaper's route of so many moves would land on, if it ignored the others,
/// passes a test of the move that does.
pub fn walls_in_the_way(
    problem: &Problem,
    moves: Moves,
    budget: &mut Budget,
    mut test: impl FnMut(Moves) -> bool,
) -> Result<bool, Halt> {
    let Problem { ground, trip, .. } = *problem;
    let met = |wall: Point| {
        let before = ground.by_formula(trip.from, wall).filter(|_| wall != trip.from)?;
        (before + ground.by_formula(wall, trip.to)? == moves).then_some(before)
    };
    let mut next_wall = ground.walls.within(problem.region(moves));
    while let Some(wall) = next_wall(budget)? {
        budget.spend(2 * PROBE)?;
        if met(wall).is_some_and(&mut test) {
            return Ok(true);
        }
    }
    Ok(false)
}
