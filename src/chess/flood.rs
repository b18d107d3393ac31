//! Breadth-first search, a ring of squares at a time.

use core::iter::FusedIterator;

use super::Square;
use super::bitboard::{spread, take_first};

/// The `starts`, then the squares that are one move from the nearest of them, then two, and so on
/// while there are any. No move lands on a `blocked` square, but a start may be one.
///
/// ```
/// use knight_moves::chess::{Square, rings};
///
/// let sizes = rings(Square::A1.bitboard(), 0).map(u64::count_ones);
/// assert!(sizes.eq([1, 2, 9, 20, 21, 10, 1]));
/// ```
#[inline]
pub const fn rings(starts: u64, blocked: u64) -> Rings {
    Rings { front: starts, open: !blocked }
}

/// An iterator over bitboards, from [`rings`]. Each takes constant time.
///
/// ```
/// use knight_moves::chess::{Square, rings};
///
/// let knights = Square::B1.bitboard() | Square::G1.bitboard();
/// assert_eq!(rings(knights, 0xffff).nth(1).map(u64::count_ones), Some(4));
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "iterators are lazy"]
pub struct Rings {
    pub(super) front: u64,
    /// Neither blocked nor in an earlier ring.
    open: u64,
}

impl Rings {
    #[cfg_attr(optimised, inline(always))]
    pub(super) const fn advance(&mut self) {
        self.open &= !self.front;
        self.front = spread(self.front) & self.open;
    }

    /// The `goals` in the first ring that has any, and the moves to that ring.
    #[cfg_attr(optimised, inline(always))]
    pub(super) const fn meet(mut self, goals: u64) -> Option<(u64, u8)> {
        let mut moves = 0;
        while self.front != 0 {
            if self.front & goals != 0 {
                return Some((self.front & goals, moves));
            }
            self.advance();
            moves += 1;
        }
        None
    }
}

impl Iterator for Rings {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        let ring = self.front;
        if ring == 0 {
            return None;
        }
        self.advance();
        Some(ring)
    }
}

impl FusedIterator for Rings {}

/// All the `goals` that take the fewest moves, and how many moves that is; `None` if none can be
/// reached. The ends count as in [`distance_avoiding`](super::distance_avoiding).
///
/// ```
/// use knight_moves::chess::{Square, nearest};
///
/// let [d4, e3, h8] = [Square::D4, Square::E3, Square::H8].map(Square::bitboard);
/// assert_eq!(nearest(Square::A1, d4 | e3 | h8, 0), Some((d4 | e3, 2)));
/// assert_eq!(nearest(Square::A1, d4 | e3 | h8, Square::C2.bitboard()), Some((d4, 2)));
/// ```
#[inline]
#[must_use]
pub const fn nearest(from: Square, goals: u64, blocked: u64) -> Option<(u64, u8)> {
    rings(from.bitboard(), blocked).meet(goals & !blocked)
}

/// The distance from the nearest of the `starts` to each square, by its index. A square that is
/// `blocked`, even a start, or that cannot be reached gets `u8::MAX`.
///
/// ```
/// use knight_moves::chess::{Square, distance_field};
///
/// let field = distance_field(Square::A1.bitboard(), Square::C2.bitboard());
/// assert_eq!(field[usize::from(Square::D4)], 2);
/// assert_eq!(field[usize::from(Square::C2)], u8::MAX);
/// ```
#[must_use]
pub const fn distance_field(starts: u64, blocked: u64) -> [u8; 64] {
    let (mut field, mut flood, mut moves) = ([u8::MAX; 64], rings(starts, blocked), 0);
    while flood.front != 0 {
        let mut squares = flood.front & !blocked;
        while let Some(index) = take_first(&mut squares) {
            field[index] = moves;
        }
        flood.advance();
        moves += 1;
    }
    field
}
