//! Slower ways to the same answer, which show why it is right.
//!
//! All work on the plane, with the offset between the squares folded to `x >= y >= 0`.
//! [`greedy`] walks towards the goal, [`reduction`] counts that walk without taking it, and
//! [`distance`](crate::distance) is the count in closed form.
//!
//! ```
//! use knight_moves::{distance, methods};
//!
//! let (from, to) = ((0, 0), (30, -21));
//! assert_eq!(methods::greedy(from, to), 17);
//! assert_eq!(methods::reduction(from, to).distance(), 17);
//! assert_eq!(distance(from, to), 17);
//! ```

use core::iter::successors;

use crate::coord::{Coord, gaps};
use crate::word::{Pair, Word};

/// The distance by walking: take [`greedy_walk`], then look the rest up.
///
/// Its time grows with the distance, so it is no use for squares 10¹⁸ apart.
///
/// ```
/// assert_eq!(knight_moves::methods::greedy((0, 0), (100, 0)), 50);
/// ```
#[cfg_attr(optimised, inline(always))]
#[must_use]
pub fn greedy<T: Coord>(from: (T, T), to: (T, T)) -> u64 {
    let (mut moves, mut rest) = (T::Distance::from(0), gaps(from, to));
    while let Some(next) = Word::greedy_step(rest) {
        (moves, rest) = (moves + 1.into(), next);
    }
    Word::finish(moves, rest).to_u64()
}

/// The offset still to go before the first greedy move, and after each one.
///
/// While `x > 2`, a move turns `(x, y)` into `(x − 2, |y − 1|)`, folded again. The walk is lazy.
///
/// ```
/// let walk = knight_moves::methods::greedy_walk((0, 0), (-6, 7));
/// assert!(walk.eq([(7, 6), (5, 5), (4, 3), (2, 2)]));
/// ```
#[cfg_attr(optimised, inline(always))]
pub fn greedy_walk<T: Coord>(from: (T, T), to: (T, T)) -> impl Iterator<Item = (u64, u64)> + Clone {
    successors(Some(gaps(from, to)), |&offset| Word::greedy_step(offset)).map(fold)
}

/// The greedy walk, counted in constant time.
///
/// ```
/// let walk = knight_moves::methods::reduction((0, 0), (100, 0));
/// assert_eq!((walk.n_x(), walk.n_y(), walk.rest()), (49, 0, (2, 1)));
/// assert_eq!(walk.distance(), 50);
/// ```
#[cfg_attr(optimised, inline(always))]
#[must_use]
pub fn reduction<T: Coord>(from: (T, T), to: (T, T)) -> Reduction {
    let offset = gaps(from, to);
    let (n_x, n_y, rest) = Word::reduce(offset);
    Reduction {
        offset: fold(offset),
        n_x: n_x.to_u64(),
        n_y: n_y.to_u64(),
        rest: fold(rest),
        distance: Word::finish(n_x + n_y, rest).to_u64(),
    }
}

/// The closed form alone, with no table. It is the distance, except that it is two moves short
/// at the offsets `(1, 0)` and `(2, 2)`.
///
/// With δ = x − y, it is δ + 2·⌈(y − δ) / 3⌉ if y > δ, and δ − 2·⌊(δ − y) / 4⌋ otherwise.
///
/// ```
/// use knight_moves::{distance, methods::far_field};
///
/// assert_eq!(far_field((0, 0), (9, 4)), distance((0, 0), (9, 4)));
/// assert_eq!(far_field((0, 0), (2, 2)), 2); // The knight needs 4.
/// ```
#[cfg_attr(optimised, inline(always))]
#[must_use]
pub fn far_field<T: Coord>(from: (T, T), to: (T, T)) -> u64 {
    Word::far_field(gaps(from, to)).to_u64()
}

#[inline]
fn fold<W: Word>((dx, dy): Pair<W>) -> (u64, u64) {
    (dx.max(dy).to_u64(), dx.min(dy).to_u64())
}

/// The working of [`reduction`].
///
/// ```
/// let walk = knight_moves::methods::reduction((0, 0), (-6, 7));
/// assert_eq!(walk.offset(), (7, 6));
/// assert_eq!((walk.n_x(), walk.n_y()), (2, 1));
/// assert_eq!(walk.rest(), (2, 2));
/// assert_eq!(walk.distance(), 5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Reduction {
    offset: (u64, u64),
    n_x: u64,
    n_y: u64,
    rest: (u64, u64),
    distance: u64,
}

impl Reduction {
    /// The offset between the squares, folded to `x >= y >= 0`.
    ///
    /// ```
    /// assert_eq!(knight_moves::methods::reduction((1, 1), (0, 9)).offset(), (8, 1));
    /// ```
    #[must_use]
    pub const fn offset(&self) -> (u64, u64) {
        self.offset
    }

    /// The walk's moves of (2, ±1).
    ///
    /// ```
    /// assert_eq!(knight_moves::methods::reduction((0, 0), (30, 21)).n_x(), 13);
    /// ```
    #[must_use]
    pub const fn n_x(&self) -> u64 {
        self.n_x
    }

    /// The walk's moves of (1, 2).
    ///
    /// ```
    /// assert_eq!(knight_moves::methods::reduction((0, 0), (30, 21)).n_y(), 3);
    /// ```
    #[must_use]
    pub const fn n_y(&self) -> u64 {
        self.n_y
    }

    /// The offset left after those moves, with `2 >= x >= y`. A table gives its cost.
    ///
    /// ```
    /// assert_eq!(knight_moves::methods::reduction((0, 0), (30, 21)).rest(), (2, 1));
    /// ```
    #[must_use]
    pub const fn rest(&self) -> (u64, u64) {
        self.rest
    }

    /// The distance: `n_x + n_y`, plus the cost of the rest.
    ///
    /// ```
    /// assert_eq!(knight_moves::methods::reduction((0, 0), (30, 21)).distance(), 17);
    /// ```
    #[must_use]
    pub const fn distance(&self) -> u64 {
        self.distance
    }
}
