//! How many shortest routes there are.

use super::slack::{Folded, LONGEST_SLACK};
use crate::board::Shape;
use crate::coord::{difference, wide_constant};
use crate::{Board, Coord, Error};

/// Farther than any route reaches.
const NO_EDGE: i128 = 1 << 100;

impl<T: Coord> Board<T> {
    /// The number of shortest routes between two squares, in bounded time at any distance.
    ///
    /// Like [`Board::distance`], it ignores the range of `T` on an endless board. It takes 3 KiB
    /// of stack on boards up to 16×16, and at most 18 KiB; on a small chip, see
    /// [`chess::count_routes`](crate::chess::count_routes).
    ///
    /// # Errors
    ///
    /// Those of [`Board::distance`], and [`Error::Overflow`] for `u128::MAX` routes or more.
    ///
    /// ```
    /// use knight_moves::{Board, Error};
    ///
    /// assert_eq!(Board::new(8, 8).count_routes((0, 0), (7, 7)), Ok(108));
    /// assert_eq!(Board::plane().count_routes((0, 0), (2_000_000, 1_000_000)), Ok(1));
    /// assert_eq!(Board::plane().count_routes((0, 0), (2_000_000, 0)), Err(Error::Overflow));
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn count_routes(&self, from: (T, T), to: (T, T)) -> Result<u128, Error> {
        count(self, &[from, to])
    }
}

fn count<T: Coord>(board: &Board<T>, &[from, to]: &[(T, T); 2]) -> Result<u128, Error> {
    let moves = board.distance(from, to)?;
    let two = T::ZERO.wrapping_step(2);
    if board.far_corner().is_some_and(|(x, y)| x.min(y) < two) {
        // The knight can only zigzag.
        return Ok(1);
    }
    let (low, high) = match board.shape() {
        Shape::Rectangle { far_corner } => (Some(T::ZERO), Some(far_corner)),
        Shape::Quadrant => (Some(T::ZERO), None),
        _ => (None, None),
    };
    // Along one axis, mirrored if need be so that the goal lies ahead.
    let axis = |from: T, to: T, high: Option<T>| {
        let below = low.map_or(NO_EDGE, |low| difference(low, from));
        let above = high.map_or(NO_EDGE, |high| difference(from, high));
        let (behind, ahead) = if to < from { (above, below) } else { (below, above) };
        Axis { gap: difference(from, to).abs(), behind, ahead }
    };
    let (x, y) =
        (axis(from.0, to.0, high.map(|far| far.0)), axis(from.1, to.1, high.map(|far| far.1)));
    let (x, y) = if x.gap < y.gap { (y, x) } else { (x, y) };
    count_folded(moves.into(), &[x, y])
}

/// The way to the goal, and to the edges, as seen from the start.
#[derive(Clone, Copy)]
struct Axis {
    gap: i128,
    behind: i128,
    ahead: i128,
}

fn count_folded(moves: i128, &[x, y]: &[Axis; 2]) -> Result<u128, Error> {
    let slack = (2 * moves - x.gap, (3 * moves - x.gap - y.gap) >> 1);
    if slack.0.max(slack.1) > wide_constant(LONGEST_SLACK) {
        return Err(Error::Overflow);
    }
    let trip = Folded { moves, slack, xs: (-x.behind, x.ahead), ys: (-y.behind, y.ahead) };
    trip.count().filter(|&routes| routes != u128::MAX).ok_or(Error::Overflow)
}
