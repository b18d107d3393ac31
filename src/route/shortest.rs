//! Shortest routes, a square at a time.

use core::fmt;
use core::iter::FusedIterator;

use crate::coord::Coord;
use crate::route::buffer;
use crate::route::frame::Frame;
use crate::route::line::{Favourites, Line};
use crate::route::step::Step;
use crate::target::IS_CHIP;
use crate::word::Word;
use crate::word::bits8::formula::octagon::LONGEST_DETOUR;
use crate::{Board, Error};

/// A trip this long meets no detour, and repays the search for its favourite steps.
const LONG_TRIP: u8 = 2 * LONGEST_DETOUR;

impl<T: Coord> Board<T> {
    /// A shortest route, as a lazy iterator over its squares from `from` to `to`, both included.
    /// Each square takes constant time.
    ///
    /// Of the [best moves](Board::best_moves), each step takes the one that lands nearest the
    /// straight line through `from` and `to`; of equals, the first in the order of
    /// [`Moves`](crate::Moves). This rule will not change.
    ///
    /// # Errors
    ///
    /// Those of [`Board::distance`], and [`Error::OutOfRange`] if no shortest route stays within
    /// the range of `T`. That happens only on an endless board, between a corner of the range and
    /// its diagonal neighbour.
    ///
    /// ```
    /// use knight_moves::Board;
    ///
    /// let route = Board::plane().route((0, 0), (1_000_000_000_000_000_000_i64, 0))?;
    /// assert!(route.take(3).eq([(0, 0), (2, 1), (4, 0)]));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn route(&self, from: (T, T), to: (T, T)) -> Result<Route<T>, Error> {
        let (frame, moves) = Frame::for_trip(self, &[from, to])?;
        Ok(Route {
            frame,
            line: Line::between(from, to),
            at: from,
            to,
            moves,
            favourites: [None; _],
            started: false,
        })
    }
}

/// An iterator over the squares of a shortest route, from [`Board::route`].
///
/// A route can have more squares than `usize` counts, so this is no `ExactSizeIterator`.
///
/// ```
/// let route = knight_moves::Board::new(8, 8).route((0, 0), (3, 3))?;
/// assert!(route.eq([(0, 0), (2, 1), (3, 3)]));
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Route<T: Coord> {
    frame: Frame<T>,
    line: Line<T>,
    pub(crate) at: (T, T),
    pub(crate) to: (T, T),
    moves: T::Distance,
    /// Among every step that can still be best, once that is known. A chip has no room for them.
    favourites: [Option<Favourites<T>>; !IS_CHIP as usize],
    started: bool,
}

impl<T: Coord> Route<T> {
    /// The moves from the square last yielded to the goal; before the first, the whole distance.
    ///
    /// ```
    /// let mut route = knight_moves::Board::new(8, 8).route((0, 0), (7, 7))?;
    /// assert_eq!(route.remaining_moves(), 6);
    /// route.next(); // The start: no move yet.
    /// assert_eq!(route.remaining_moves(), 6);
    /// route.next();
    /// assert_eq!(route.remaining_moves(), 5);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[must_use]
    pub fn remaining_moves(&self) -> u64 {
        self.moves.to_u64()
    }

    /// Writes the squares not yet yielded to the front of `buffer`, and returns that part.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`] if they do not all fit. The buffer is then untouched.
    ///
    /// ```
    /// let mut buffer = [(0, 0); 7];
    /// let route = knight_moves::Board::new(8, 8).route((0, 0), (4, 2))?;
    /// assert_eq!(route.write_to(&mut buffer)?, [(0, 0), (2, 1), (4, 2)]);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn write_to(self, buffer: &mut [(T, T)]) -> Result<&[(T, T)], Error> {
        buffer::write(self, buffer)
    }

    /// Collects the squares not yet yielded into a `heapless` 0.9 vector.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`] if there are more than `N`.
    ///
    /// ```
    /// let route = knight_moves::Board::new(8, 8).route((0, 0), (7, 7))?;
    /// assert_eq!(route.to_heapless::<7>()?.len(), 7);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn to_heapless<const N: usize>(self) -> Result<heapless::Vec<(T, T), N>, Error> {
        let mut squares = heapless::Vec::new();
        for square in self {
            squares.push(square).map_err(|_| Error::BufferTooSmall)?;
        }
        Ok(squares)
    }

    /// The best steps seldom change. So a host picks one of two earlier favourites, and checks its
    /// pick while it goes on to the next square.
    #[inline]
    fn choose(&mut self) -> Option<Step> {
        let trip = [self.at, self.to];
        if let Some(favourites) = self.favourites.first_mut()
            && self.moves >= LONG_TRIP.into()
        {
            let is_best = |step| self.frame.is_best(step, &trip, self.moves);
            if let Some(step) = favourites.and_then(|it| self.line.follow_either(&it, is_best)) {
                return Some(step);
            }
            let hopeful = self.frame.steps_in_octagon(&trip, self.moves);
            if favourites.is_none_or(|it| it.among != hopeful) {
                *favourites = self.line.favourites(hopeful);
            }
        }
        self.line.follow(self.frame.best_steps(&trip, self.moves))
    }

    fn squares_left(&self) -> Option<usize> {
        // A distance is at most about two thirds of its type's range, so one more fits.
        usize::try_from(self.remaining_moves() + u64::from(!self.started)).ok()
    }
}

impl<T: Coord> Iterator for Route<T> {
    type Item = (T, T);

    #[inline]
    fn next(&mut self) -> Option<(T, T)> {
        if self.started {
            let step = self.choose()?;
            self.at = step.taken_from(self.at);
            self.moves = self.moves - 1.into();
        }
        self.started = true;
        Some(self.at)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.squares_left();
        (left.unwrap_or(usize::MAX), left)
    }

    /// Constant time. It stops at `usize::MAX`; [`Route::remaining_moves`] is always exact.
    fn count(self) -> usize {
        self.size_hint().0
    }

    /// Constant time.
    fn last(self) -> Option<(T, T)> {
        (self.squares_left() != Some(0)).then_some(self.to)
    }
}

impl<T: Coord> FusedIterator for Route<T> {}

impl<T: Coord> fmt::Debug for Route<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Route")
            .field("at", &self.at)
            .field("to", &self.to)
            .field("remaining_moves", &self.moves)
            .finish()
    }
}
