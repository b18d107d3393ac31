//! The distances of many squares, kept as a value.

use alloc::vec::Vec;
use core::fmt;

use crate::solver::budget::{Limits, Work};
use crate::solver::flood::Flood;
use crate::solver::ground::{Ground, Heading};
use crate::solver::memory::{Map, collect};
use crate::solver::plane::leaper_distance;
use crate::solver::point::{Moves, Point, Rect, narrow};
use crate::solver::{Square, Window};
use crate::{Board, Error, Leaper};

/// The distance between each square of a window and the nearest of some sources: the starts of
/// [`Solver::field`](super::Solver::field), or the goals of
/// [`Solver::field_to`](super::Solver::field_to).
///
/// It borrows nothing and answers through `&self`, so a hundred monsters can share one flood.
///
/// ```
/// use knight_moves::{Board, Leaper, solver::Solver};
///
/// let mut solver = Solver::new(Board::new(8, 8), Leaper::KNIGHT);
/// solver.set_blocked((2, 1), true)?;
/// let to_hero = solver.field_to(&[(0, 0)], None)?;
/// assert_eq!(to_hero.distance((3, 3)), Ok(2));
/// assert!(to_hero.walk((3, 3))?.eq([(3, 3), (1, 2), (0, 0)]));
/// # Ok::<(), knight_moves::Error>(())
/// ```
pub struct Field {
    /// The window is cut to the board, and to the range of 64 bits.
    pub(super) window: Rect,
    pub(super) board: Board<i64>,
    pub(super) ground: Ground,
    pub(super) limits: Limits,
    /// From the sources.
    pub(super) heading: Heading,
    /// Sorted.
    pub(super) sources: Vec<Point>,
    pub(super) bulk: Bulk,
    /// The squares that were asked about one by one. They overrule the bulk.
    pub(super) asked: Map<Point, Result<Moves, Error>>,
    /// Those still to be asked about, sorted.
    pub(super) pending: Vec<Point>,
    pub(super) asking: Asking,
    /// How wide the next flood from the sources would be; `None` if no flood can serve.
    pub(super) margins: Option<i128>,
}

/// What it has cost to ask about squares one by one.
#[derive(Default)]
pub(super) struct Asking {
    pub work: Work,
    pub squares: Work,
}

/// Where most distances come from.
pub(super) enum Bulk {
    Formula(Leaper),
    Flood(Flood),
    /// A flood inward, once the window's rim is known.
    AfterRim,
    /// Every square is asked about.
    Nothing,
}

impl Field {
    /// The squares that it knows: the part of the given window that is on the board.
    #[must_use]
    pub fn window(&self) -> Window {
        let square = |point: Point| point.square().unwrap_or_default();
        Window { low: square(self.window.low), high: square(self.window.high) }
    }

    /// The moves between the square and the nearest source.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] outside the window, [`Error::Unreachable`] also for any wall, and
    /// [`Error::Overflow`] past 64 bits. A field that is worked out
    /// [in slices](super::Solver::start_field) gives [`Error::Interrupted`] for a square that is
    /// still to come, and [`Error::WorkspaceFull`] for one that was past the limits.
    #[inline]
    pub fn distance(&self, square: Square) -> Result<u64, Error> {
        narrow(self.moves(square.into())?)
    }

    pub(super) fn blank(
        window: Rect,
        (board, ground, limits): (Board<i64>, Ground, Limits),
        heading: Heading,
        sources: Vec<Point>,
    ) -> Self {
        let (asked, pending, asking) = Default::default();
        let (bulk, margins) = (Bulk::Nothing, Some(1));
        Self {
            window,
            board,
            ground,
            limits,
            heading,
            sources,
            bulk,
            asked,
            pending,
            asking,
            margins,
        }
    }

    /// Makes pending those of the squares whose distance is not plain, if they are not too many.
    pub(super) fn ask_about(
        &mut self,
        squares: impl Iterator<Item = Point>,
        limits: Limits,
    ) -> Result<(), Error> {
        let most =
            usize::try_from(limits.visits.saturating_mul(8).max(1 << 16)).unwrap_or(usize::MAX);
        let is_unknown = |at: &Point| {
            !self.ground.walls.contains(*at)
                && !self.asked.contains_key(at)
                && self.sources.binary_search(at).is_err()
        };
        let mut pending = collect(squares.filter(is_unknown).take(most))?;
        if pending.len() == most {
            return Err(Error::WorkspaceFull);
        }
        pending.sort_unstable();
        self.pending = pending;
        Ok(())
    }

    #[inline]
    pub(super) fn moves(&self, at: Point) -> Result<Moves, Error> {
        if !self.window.contains(at) {
            return Err(Error::OffBoard);
        }
        match self.known(at)? {
            0 if self.ground.walls.contains(at) => Err(Error::Unreachable),
            moves => Ok(moves),
        }
    }

    /// Outside the window it may be too many, but some route takes so many. A source has 0, even
    /// if it is a wall.
    #[inline]
    pub(super) fn known(&self, at: Point) -> Result<Moves, Error> {
        if let Some(&answer) = self.asked.get(&at) {
            return answer;
        }
        if self.pending.binary_search(&at).is_ok() {
            return Err(Error::Interrupted);
        }
        let moves = match &self.bulk {
            Bulk::Flood(flood) => flood.get(at),
            Bulk::Formula(leaper) => {
                self.sources.iter().filter_map(|&it| by_formula(&self.board, *leaper, it, at)).min()
            }
            _ if self.sources.binary_search(&at).is_ok() => Some(0),
            Bulk::AfterRim if !self.ground.walls.contains(at) => return Err(Error::Interrupted),
            Bulk::AfterRim | Bulk::Nothing => None,
        };
        moves.ok_or(Error::Unreachable)
    }
}

pub(super) fn by_formula(
    board: &Board<i64>,
    leaper: Leaper,
    from: Point,
    to: Point,
) -> Option<Moves> {
    match leaper {
        Leaper::KNIGHT => board.distance(from.square()?, to.square()?).ok().map(Moves::from),
        _ => leaper_distance(leaper, to - from).ok()?,
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("window", &self.window()).finish_non_exhaustive()
    }
}
