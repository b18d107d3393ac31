//! Questions round a bitboard of blocked squares. None needs a workspace.

use core::iter::FusedIterator;

use super::bitboard::spread;
use super::{Square, nearest, rings};

/// The least number of moves that land on no `blocked` square, or `None` if there is no way.
///
/// The knight may leave a blocked start, so the occupancy can be passed as it is. A blocked goal
/// is unreachable, even if it is the start; clear its bit to allow a capture.
///
/// ```
/// use knight_moves::chess::{Square, distance_avoiding};
///
/// assert_eq!(distance_avoiding(Square::G1, Square::E5, 0), Some(2));
/// assert_eq!(distance_avoiding(Square::G1, Square::E5, Square::F3.bitboard()), Some(4));
/// ```
#[must_use]
pub const fn distance_avoiding(from: Square, to: Square, blocked: u64) -> Option<u8> {
    match nearest(from, to.bitboard(), blocked) {
        Some((_, moves)) => Some(moves),
        None => None,
    }
}

/// The squares whose [`distance_avoiding`] is exactly `moves`.
///
/// ```
/// use knight_moves::chess::{Square, at_distance_avoiding};
///
/// assert_eq!(at_distance_avoiding(Square::A1, 1, Square::C2.bitboard()), Square::B3.bitboard());
/// ```
#[must_use]
pub const fn at_distance_avoiding(from: Square, mut moves: u8, blocked: u64) -> u64 {
    let mut flood = rings(from.bitboard(), blocked);
    while moves != 0 && flood.front != 0 {
        flood.advance();
        moves -= 1;
    }
    flood.front & !blocked
}

/// The squares that start a shortest route round the `blocked` ones, whose ends count as in
/// [`distance_avoiding`]. There are none if the knight has arrived, or has no way.
///
/// ```
/// use knight_moves::chess::{Square, best_moves_avoiding};
///
/// let best = best_moves_avoiding(Square::A1, Square::D4, Square::C2.bitboard());
/// assert_eq!(best, Square::B3.bitboard());
/// ```
#[must_use]
pub const fn best_moves_avoiding(from: Square, to: Square, blocked: u64) -> u64 {
    // The flood from the goal touches the start's neighbours before it could pass the start.
    let goal = to.bitboard() & !blocked & !from.bitboard();
    match rings(goal, blocked).meet(spread(from.bitboard())) {
        Some((best, _)) => best,
        None => 0,
    }
}

/// A shortest route round the `blocked` squares, whose ends count as in [`distance_avoiding`]. Of
/// the best moves, each step takes the one with the lowest index.
///
/// ```
/// use knight_moves::chess::{Square, route_avoiding};
///
/// let route = route_avoiding(Square::A1, Square::D4, Square::C2.bitboard()).unwrap();
/// assert!(route.eq([Square::A1, Square::B3, Square::D4]));
/// ```
#[must_use]
pub const fn route_avoiding(from: Square, to: Square, blocked: u64) -> Option<Route> {
    let mut route = Route { at: from, moves: 0, has_begun: false, reached: 0, marks: 0 };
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

/// An iterator over the squares of a route, both ends included, from [`route_avoiding`].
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
