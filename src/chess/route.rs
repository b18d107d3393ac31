//! Routes on the chessboard. None needs a workspace.

use core::iter::FusedIterator;

use super::Square;
use super::bitboard::spread;
use crate::Error;
use crate::route::buffer;

/// A shortest route on the empty board. Of the best moves, each step takes the one with the lowest
/// index.
///
/// ```
/// use knight_moves::chess::{Square, route};
///
/// assert!(route(Square::A1, Square::D4).eq([Square::A1, Square::C2, Square::D4]));
/// ```
pub const fn route(from: Square, to: Square) -> Route {
    match route_avoiding(from, to, 0) {
        Some(route) => route,
        // The empty board joins every two squares.
        None => Route::at(from),
    }
}

/// A shortest route round the `blocked` squares, whose ends count as in
/// [`distance_avoiding`](super::distance_avoiding). Of the best moves, each step takes the one with
/// the lowest index.
///
/// ```
/// use knight_moves::chess::{Square, route_avoiding};
///
/// let route = route_avoiding(Square::A1, Square::D4, Square::C2.bitboard()).unwrap();
/// assert!(route.eq([Square::A1, Square::B3, Square::D4]));
/// ```
#[must_use]
pub const fn route_avoiding(from: Square, to: Square, blocked: u64) -> Option<Route> {
    let mut route = Route::at(from);
    let (mut front, open) = (to.bitboard() & !blocked, !(blocked & !from.bitboard()));
    while front != 0 {
        route.reached |= front;
        if route.moves & 2 != 0 {
            route.marks |= front;
        }
        if front & from.bitboard() != 0 {
            return Some(route);
        }
        front = spread(front) & open & !route.reached;
        route.moves += 1;
    }
    None
}

/// An iterator over the squares of a route, both ends included, from [`route`] or
/// [`route_avoiding`].
///
/// ```
/// use knight_moves::chess::{Square, route_avoiding};
///
/// assert_eq!(route_avoiding(Square::A1, Square::H8, 0).unwrap().len(), 7);
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "iterators are lazy"]
pub struct Route {
    at: Square,
    moves: u8,
    has_begun: bool,
    /// By a flood from the goal.
    reached: u64,
    /// Bit 1 of each distance, which tells a square's nearer neighbours from its farther ones.
    marks: u64,
}

impl Route {
    /// The moves from the square last yielded to the goal; before the first, the whole distance.
    ///
    /// ```
    /// use knight_moves::chess::{Square, route};
    ///
    /// assert_eq!(route(Square::A1, Square::H8).remaining_moves(), 6);
    /// ```
    #[must_use]
    pub const fn remaining_moves(&self) -> u64 {
        self.moves as u64
    }

    /// Writes the squares not yet yielded to the front of `buffer`, and returns that part.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`] if they do not all fit. The buffer is then untouched.
    ///
    /// ```
    /// use knight_moves::chess::{Square, route};
    ///
    /// let mut buffer = [Square::A1; 7];
    /// assert_eq!(route(Square::G1, Square::E5).write_to(&mut buffer)?[1], Square::F3);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn write_to(self, buffer: &mut [Square]) -> Result<&[Square], Error> {
        buffer::write(self, buffer)
    }

    const fn at(start: Square) -> Self {
        Self { at: start, moves: 0, has_begun: false, reached: 0, marks: 0 }
    }

    const fn best_moves(&self) -> u64 {
        let Some(left) = self.moves.checked_sub(1) else { return 0 };
        spread(self.at.bitboard())
            & self.reached
            & if left & 2 == 0 { !self.marks } else { self.marks }
    }
}

impl Iterator for Route {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        if self.has_begun {
            self.at = Square::from_index(self.best_moves().trailing_zeros() as u8)?;
            self.moves -= 1;
        }
        self.has_begun = true;
        Some(self.at)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::from(self.moves) + usize::from(!self.has_begun);
        (left, Some(left))
    }
}

impl ExactSizeIterator for Route {}

impl FusedIterator for Route {}
