//! Bounds on the digits of a count, which take little work however long it is.

use super::free::FreeWalks;
use super::rough::{Digits, least_bits_of_orders};
use crate::solver::budget::{Budget, Halt, VISIT};
use crate::solver::ground::Ground;
use crate::solver::line::Line;
use crate::solver::methods::{self, Schedule};
use crate::solver::point::{Moves, Point};
use crate::solver::problem::Problem;
use crate::solver::tuning;
use crate::solver::way::{Stretch, Track};

/// False if the routes of so many moves have at most so many digits, or hardly more.
pub fn may_pass(
    digits: u64,
    problem: &Problem,
    moves: Moves,
    budget: &mut Budget,
) -> Result<bool, Halt> {
    let choices = problem.ground.piece.hull.offsets.len().next_power_of_two().ilog2();
    Ok(Digits::of_bits(moves as u128 * u128::from(choices)).most > digits
        && digits_on_the_plane(problem, moves, budget)?.is_none_or(|most| most > digits))
}

/// About the digits of all the walks of so many moves, which walls and edges can only lessen.
/// `None` if the formula is too much work.
pub fn digits_on_the_plane(
    problem: &Problem,
    moves: Moves,
    budget: &mut Budget,
) -> Result<Option<u64>, Halt> {
    let (hull, offset) = (&problem.ground.piece.hull, problem.trip.offset());
    let bits = |budget: &mut _| FreeWalks::default().bits(hull, offset, moves, budget);
    Ok(budget.allowing(tuning::A_BOUND, bits)?.map(|bits| Digits::of_bits(bits).most))
}

/// The count has at least so many digits. It stops once that is more than `enough`.
///
/// It takes the lines of one shortest route. Where nothing is near a part of a line, its moves can
/// be played in any order, and each order is another shortest route.
pub fn least_digits(problem: &Problem, enough: u64, budget: &mut Budget) -> Result<u64, Halt> {
    let mut orders = Orders { ground: problem.ground, bits: 0, enough };
    let way = budget.allowing(tuning::a_search(budget.limits, 0), |it| {
        Schedule::default().searched(problem, it)
    })?;
    budget.allowing(tuning::A_BOUND, |budget| {
        way.iter().flatten().flat_map(|way| &way.stretches).try_for_each(|stretch| match stretch {
            Stretch::Along(Track::Line(line), first, last) => {
                orders.of_line(line, *first.max(last), budget)
            }
            _ => Ok(()),
        })
    })?;
    Ok(Digits::of_bits(orders.bits).least)
}

struct Orders<'a> {
    ground: Ground<'a>,
    bits: u128,
    enough: u64,
}

impl Orders<'_> {
    /// A line beside an edge has no room, so it is bent away if that is legal.
    fn of_line(&mut self, line: &Line, moves: Moves, budget: &mut Budget) -> Result<(), Halt> {
        let counts = line.counts(moves);
        let Some(played) = line.between(Point::ZERO, counts) else { return Ok(()) };
        let bends = methods::bends(&played, moves / 2, tuning::slight_bend(counts), &self.ground);
        let room = |&turn: &Point| self.ground.room_at(line.after_counts(turn));
        let turn = bends.into_iter().flatten().max_by_key(|turn| room(turn).x.min(room(turn).y));
        if let Some(turn) = turn
            && let Some(out) = line.between(Point::ZERO, turn)
            && let Some(back) = line.between(turn, counts)
            && out.is_clear(&self.ground, budget)?
            && back.is_clear(&self.ground, budget)?
        {
            self.of_part(&out, [0, out.moves], budget)?;
            return self.of_part(&back, [0, back.moves], budget);
        }
        self.of_part(line, [0, moves], budget)
    }

    fn of_part(
        &mut self,
        line: &Line,
        [first, last]: [Moves; 2],
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        if Digits::of_bits(self.bits).least > self.enough {
            return Ok(());
        }
        budget.spend(2 * VISIT)?;
        let (Ground { bounds, walls, piece, .. }, all) = (self.ground, line.reordered(first, last));
        if bounds.holds(all) && !walls.any_within(all.grown(Point::both(piece.reach)), budget)? {
            let Point { x, y } = line.counts(last) - line.counts(first);
            debug_assert!(x + y == last - first);
            self.bits += least_bits_of_orders(x as u128, y as u128);
        } else if tuning::is_worth_halving(last - first) {
            self.of_part(line, [first, first.midpoint(last)], budget)?;
            self.of_part(line, [first.midpoint(last), last], budget)?;
        }
        Ok(())
    }
}
