//! Counts routes move by move, over just the squares that they land on. Where those repeat, so
//! does the sum, which is then a power of a matrix.

use alloc::vec::Vec;

use super::{Tally, multiplying};
use crate::Error;
use crate::solver::budget::{Effort, PROBE};
use crate::solver::flood::Flood;
use crate::solver::ground::{Ground, Heading};
use crate::solver::guide::{Guide, Known};
use crate::solver::layers::Period;
use crate::solver::memory::{Map, collect, with_spare_entry};
use crate::solver::point::{Moves, Point};

/// The routes so far to each square of a layer.
type Counts<T> = Map<Point, T>;
/// From each square, the routes to each of one period later, with the shift taken off.
type Matrix<T> = Map<Point, Counts<T>>;

/// Fewer periods are sooner counted one by one.
const MANY_PERIODS: i128 = 256;

pub fn by_layers<T: Tally>(guide: &Guide, effort: &mut Effort) -> Result<T, Error> {
    let (mut counts, mut left) = (Counts::from_iter([(guide.trip.from, T::one())]), guide.moves);
    while left > 0 {
        let repeats = match &guide.known {
            Known::Layers(layers) => layers.repeats_below(left),
            _ => None,
        };
        (counts, left) = match repeats.filter(|&(_, times)| times >= MANY_PERIODS) {
            Some((period, times)) => {
                let counts = over_periods(guide, counts, left, (period, times), effort)?;
                (counts, left - times * period.moves as Moves)
            }
            None => (one_move(&counts, |at| guide.best_moves(at, left - 1), effort)?, left - 1),
        };
    }
    counts.into_values().next().ok_or(Error::Unreachable)
}

/// The routes from a flood's one source to any of some squares, which are so many moves from it.
pub fn down_a_flood<T: Tally>(
    ground: &Ground,
    flood: &Flood,
    (goals, moves): (&[Point], Moves),
    effort: &mut Effort,
) -> Result<T, Error> {
    let mut counts = Counts::default();
    goals.iter().try_for_each(|&goal| add_to(&mut counts, goal, &T::one(), effort))?;
    for left in (0..moves).rev() {
        let before =
            |at| ground.next(Heading::Backward, at).filter(|&it| flood.get(it) == Some(left));
        counts = one_move(&counts, before, effort)?;
    }
    counts.into_values().next().ok_or(Error::Unreachable)
}

fn one_move<T: Tally, Next: Iterator<Item = Point>>(
    counts: &Counts<T>,
    next: impl Fn(Point) -> Next,
    effort: &mut Effort,
) -> Result<Counts<T>, Error> {
    let mut later = Counts::default();
    later.try_reserve(counts.len() + 8).map_err(|_| Error::OutOfMemory)?;
    for (&at, routes) in counts {
        effort.spend(2 * PROBE)?;
        next(at).try_for_each(|next| add_to(&mut later, next, routes, effort))?;
    }
    Ok(later)
}

/// Every square leads on to the goal, so a part that is past the limit shows that the whole is.
fn add_to<T: Tally>(
    counts: &mut Counts<T>,
    at: Point,
    routes: &T,
    effort: &mut Effort,
) -> Result<(), Error> {
    effort.spend(PROBE + routes.weight())?;
    // A word holds over 19 digits.
    if (routes.weight() - 1).saturating_mul(19) > effort.limits.digits {
        return Err(Error::Overflow);
    }
    with_spare_entry(counts)?
        .entry(at)
        .and_modify(|sum| sum.add(routes))
        .or_insert_with(|| routes.clone());
    Ok(())
}

fn over_periods<T: Tally>(
    guide: &Guide,
    mut counts: Counts<T>,
    left: Moves,
    (period, times): (Period, i128),
    effort: &mut Effort,
) -> Result<Counts<T>, Error> {
    // The layers were made from the goal, so the route runs against their shift.
    let shifted =
        |counts: Counts<T>, by: Point| counts.into_iter().map(|(at, n)| (at + by, n)).collect();
    let (mut matrix, mut unseen): (_, Vec<_>) =
        (Matrix::default(), collect(counts.keys().copied())?);
    while let Some(at) = unseen.pop() {
        if !matrix.contains_key(&at) {
            let mut row = Counts::from_iter([(at, T::one())]);
            for left in (left - period.moves as Moves..left).rev() {
                row = one_move(&row, |at| guide.best_moves(at, left), effort)?;
            }
            let row: Counts<T> = shifted(row, period.shift);
            unseen.extend(row.keys());
            with_spare_entry(&mut matrix)?.insert(at, row);
        }
    }
    for bit in 0..=times.ilog2() {
        if bit > 0 {
            let row = |(&at, row)| Ok((at, apply(&matrix, row, effort)?));
            matrix = matrix.iter().map(row).collect::<Result<_, Error>>()?;
        }
        if times >> bit & 1 == 1 {
            counts = apply(&matrix, &counts, effort)?;
        }
    }
    Ok(shifted(counts, -period.shift * times))
}

fn apply<T: Tally>(
    matrix: &Matrix<T>,
    counts: &Counts<T>,
    effort: &mut Effort,
) -> Result<Counts<T>, Error> {
    let mut later = Counts::default();
    for (at, routes) in counts {
        for (&next, onward) in matrix.get(at).into_iter().flatten() {
            effort.spend(multiplying(routes.weight(), onward.weight()))?;
            add_to(&mut later, next, &routes.times(onward), effort)?;
        }
    }
    Ok(later)
}
