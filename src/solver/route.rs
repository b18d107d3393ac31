//! A route, as users get it.

use alloc::collections::VecDeque;
use core::fmt;
use core::iter::FusedIterator;

use super::Square;
use super::guide::Walk;
use super::point::{Moves, Rect, narrow};
use super::way::{Stretch, Way};
use crate::Error;
use crate::route::buffer;

/// An iterator over the squares of a shortest route, both ends included. It borrows nothing, and
/// works out a long route as it goes.
///
/// ```
/// use knight_moves::solver::Solver;
/// use knight_moves::{Board, Leaper};
///
/// let mut solver = Solver::new(Board::quadrant(), Leaper::ZEBRA);
/// let mut route = solver.route((0, 0), (3_000_000_000, 2_000_000_000))?;
/// assert_eq!(route.remaining_moves(), 1_000_000_000);
/// assert_eq!(route.nth(2), Some((6, 4)));
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Route {
    moves: u64,
    start: Option<Square>,
    /// The moves not yet yielded.
    left: u64,
    /// The squares after the start come from the stretches, or else from a walk.
    stretches: VecDeque<Stretch>,
    walk: Option<Walk>,
}

impl Route {
    pub(super) fn of(way: Way) -> Result<Self, Error> {
        debug_assert!(Rect::RANGE.holds(way.extent));
        let (start, moves) = (way.ends.from.square(), narrow(way.moves)?);
        Ok(Self { moves, start, left: moves, stretches: way.stretches.into(), walk: None })
    }

    /// A walk of so many moves that stays in range.
    pub(super) fn walking(walk: Walk, moves: u64) -> Self {
        let start = walk.at.square();
        Self { moves, start, left: moves, stretches: VecDeque::new(), walk: Some(walk) }
    }

    /// The moves of the whole route, however much of it has been read.
    #[must_use]
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The moves from the square last yielded to the goal; before the first, the whole distance.
    #[must_use]
    pub fn remaining_moves(&self) -> u64 {
        self.left
    }

    /// Writes the squares not yet yielded to the front of `buffer`, and returns that part.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`] if they do not all fit. The buffer is then untouched.
    ///
    /// ```
    /// use knight_moves::{Board, Leaper, solver::Solver};
    ///
    /// let mut buffer = [(0, 0); 7];
    /// let route = Solver::new(Board::plane(), Leaper::ZEBRA).route((0, 0), (6, 4))?;
    /// assert_eq!(route.write_to(&mut buffer)?, [(0, 0), (3, 2), (6, 4)]);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn write_to(self, buffer: &mut [Square]) -> Result<&[Square], Error> {
        buffer::write(self, buffer)
    }
}

impl Iterator for Route {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        if let Some(start) = self.start.take() {
            return Some(start);
        }
        self.left = self.left.checked_sub(1)?;
        while let Some(stretch) = self.stretches.front_mut() {
            match stretch.next() {
                Some(next) => return next.square(),
                None => self.stretches.pop_front(),
            };
        }
        self.walk.as_mut()?.next()?.square()
    }

    fn nth(&mut self, mut squares: usize) -> Option<Square> {
        while squares > 0 {
            if let (None, Some(stretch)) = (self.start, self.stretches.front_mut()) {
                let skipped = stretch.leap(squares as Moves - 1);
                (squares, self.left) = (squares - skipped as usize, self.left - skipped as u64);
            }
            self.next()?;
            squares -= 1;
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(u128::from(self.left) + u128::from(self.start.is_some())).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}

impl FusedIterator for Route {}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Route").field("moves", &self.moves).finish_non_exhaustive()
    }
}
