//! Counts routes move by move, over just the squares that they land on. Where those repeat, so
//! does the sum, which is then a power of a matrix.

use alloc::vec::Vec;

use super::Tally;
use crate::solver::budget::{Budget, Halt, PROBE};
use crate::solver::flood::Flood;
use crate::solver::ground::Ground;
use crate::solver::guide::{Guide, Known};
use crate::solver::memory::{Map, collect, with_spare_entry};
use crate::solver::point::{Moves, Point};
use crate::solver::problem::Problem;
use crate::solver::trip::Heading;
use crate::solver::tuning;
use crate::solver::wave::Period;

/// The routes so far to each square of a layer.
type Counts<T> = Map<Point, T>;
/// From each square, the routes to each of one period later, with the shift taken off.
type Matrix<T> = Map<Point, Counts<T>>;

/// The shortest routes have so many moves.
pub fn count<T: Tally>(problem: &Problem, moves: Moves, budget: &mut Budget) -> Result<T, Halt> {
    let guide = Guide::by_wave(problem, moves, budget)?;
    debug_assert!(guide.is_some());
    let guide = guide.ok_or(Halt::PastLimit)?;
    let best_moves = |at, left| guide.best_moves(problem.ground, at, left);
    let (mut counts, mut left) = (Counts::from_iter([(problem.trip.from, T::one())]), moves);
    while left > 0 {
        if let Known::Layers(_, layers) = &guide.known
            && let Some((period, since)) = layers.skipped(left)
            && let times = since / period.moves as Moves
            && tuning::are_many_periods(times)
        {
            counts = over_periods(best_moves, counts, left, (period, times), budget)?;
            left -= times * period.moves as Moves;
        } else {
            left -= 1;
            counts = one_move(&counts, |at| best_moves(at, left), budget)?;
        }
    }
    the_only(counts)
}

/// The routes from a flood's one source to any of some squares, which are so many moves from it.
pub fn down_a_flood<T: Tally>(
    ground: Ground,
    flood: &Flood,
    (goals, moves): (&[Point], Moves),
    budget: &mut Budget,
) -> Result<T, Halt> {
    let mut counts = Counts::default();
    goals.iter().try_for_each(|&goal| add_to(&mut counts, goal, &T::one(), budget))?;
    for left in (0..moves).rev() {
        let is_before = |it| flood.get(it) == Some(left);
        counts =
            one_move(&counts, |at| ground.next_where(Heading::Backward, at, is_before), budget)?;
    }
    the_only(counts)
}

fn the_only<T>(counts: Counts<T>) -> Result<T, Halt> {
    debug_assert!(counts.len() == 1, "all the routes end on one square");
    counts.into_values().next().ok_or(Halt::PastLimit)
}

fn one_move<T: Tally, Next: Iterator<Item = Point>>(
    counts: &Counts<T>,
    next: impl Fn(Point) -> Next,
    budget: &mut Budget,
) -> Result<Counts<T>, Halt> {
    let mut later = Counts::default();
    later.try_reserve(counts.len() + 8)?;
    for (&at, routes) in counts {
        budget.spend(2 * PROBE)?;
        next(at).try_for_each(|next| add_to(&mut later, next, routes, budget))?;
    }
    Ok(later)
}

fn add_to<T: Tally>(
    counts: &mut Counts<T>,
    at: Point,
    routes: &T,
    budget: &mut Budget,
) -> Result<(), Halt> {
    budget.spend(PROBE + routes.weight())?;
    with_spare_entry(counts)?
        .entry(at)
        .and_modify(|sum| sum.add(routes))
        .or_insert_with(|| routes.clone());
    Ok(())
}

fn over_periods<T: Tally, Next: Iterator<Item = Point>>(
    best_moves: impl Fn(Point, Moves) -> Next,
    mut counts: Counts<T>,
    left: Moves,
    (period, times): (Period, i128),
    budget: &mut Budget,
) -> Result<Counts<T>, Halt> {
    // The layers were made from the goal, so the route runs against their shift.
    let shifted =
        |counts: Counts<T>, by: Point| counts.into_iter().map(|(at, n)| (at + by, n)).collect();
    let (mut matrix, mut unseen): (_, Vec<_>) =
        (Matrix::default(), collect(counts.keys().copied())?);
    while let Some(at) = unseen.pop() {
        if !matrix.contains_key(&at) {
            let mut row = Counts::from_iter([(at, T::one())]);
            for left in (left - period.moves as Moves..left).rev() {
                row = one_move(&row, |at| best_moves(at, left), budget)?;
            }
            let row: Counts<T> = shifted(row, period.shift);
            unseen.extend(row.keys());
            with_spare_entry(&mut matrix)?.insert(at, row);
        }
    }
    let mut rest = times;
    while rest > 0 {
        if rest % 2 == 0 && tuning::is_worth_squaring(matrix.len(), rest) {
            let row = |(&at, row)| Ok((at, apply(&matrix, row, budget)?));
            (matrix, rest) = (matrix.iter().map(row).collect::<Result<_, Halt>>()?, rest / 2);
        } else {
            (counts, rest) = (apply(&matrix, &counts, budget)?, rest - 1);
        }
    }
    Ok(shifted(counts, -period.shift * times))
}

fn apply<T: Tally>(
    matrix: &Matrix<T>,
    counts: &Counts<T>,
    budget: &mut Budget,
) -> Result<Counts<T>, Halt> {
    let mut later = Counts::default();
    for (at, routes) in counts {
        for (&next, onward) in matrix.get(at).into_iter().flatten() {
            budget.spend(tuning::a_product(routes.weight(), onward.weight()))?;
            add_to(&mut later, next, &routes.times(onward), budget)?;
        }
    }
    Ok(later)
}
