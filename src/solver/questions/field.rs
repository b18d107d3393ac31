//! The distances of many squares, kept as a value.

use alloc::vec::Vec;
use core::fmt;

use crate::Error;
use crate::solver::budget::{Halt, Limits, Work};
use crate::solver::flood::Flood;
use crate::solver::ground::{Ground, Terrain};
use crate::solver::memory::{Map, collect};
use crate::solver::point::{Moves, Point, Rect, narrow};
use crate::solver::trip::Heading;
use crate::solver::{Square, Window, tuning};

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
    pub(super) terrain: Terrain,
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
    /// The work of asking about squares, and how many there were.
    pub(super) asking: (Work, Work),
    /// How many floods from the sources there have been; `None` if no flood can serve.
    pub(super) floods: Option<u32>,
}

/// Where most distances come from.
pub(super) enum Bulk {
    Formula,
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
        (terrain, limits): (Terrain, Limits),
        heading: Heading,
        sources: Vec<Point>,
    ) -> Self {
        let ((asked, pending, asking), bulk, floods) = (Default::default(), Bulk::Nothing, Some(0));
        Self { window, terrain, limits, heading, sources, bulk, asked, pending, asking, floods }
    }

    /// A lone source has its piece lifted from it.
    pub(super) fn ground(&self) -> Ground<'_> {
        match self.sources[..] {
            [source] => self.terrain.ground().leaving(source),
            _ => self.terrain.ground(),
        }
    }

    /// Makes pending those of the squares whose distance is not plain, if they are not too many.
    pub(super) fn ask_about(&mut self, squares: impl Iterator<Item = Point>) -> Result<(), Halt> {
        let is_unknown = |at: &Point| {
            !self.terrain.walls.contains(*at)
                && !self.asked.contains_key(at)
                && self.sources.binary_search(at).is_err()
        };
        let most = tuning::most_pending(self.limits);
        let mut pending = collect(squares.filter(is_unknown).take(most))?;
        if pending.len() == most {
            return Err(Halt::PastLimit);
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
            0 if self.terrain.walls.contains(at) => Err(Error::Unreachable),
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
            Bulk::Formula => {
                let ground = self.terrain.ground();
                self.sources.iter().filter_map(|&source| ground.by_formula(source, at)).min()
            }
            _ if self.sources.binary_search(&at).is_ok() => Some(0),
            Bulk::AfterRim if !self.terrain.walls.contains(at) => return Err(Error::Interrupted),
            Bulk::AfterRim | Bulk::Nothing => None,
        };
        moves.ok_or(Error::Unreachable)
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("window", &self.window()).finish_non_exhaustive()
    }
}
