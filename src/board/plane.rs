//! Distances on the endless plane.

use crate::coord::{Coord, scalar_gaps};
use crate::word::Word;
use crate::word::bits64::formula::plane::plane;

/// The least number of knight moves between two squares of the endless plane.
///
/// Exact over the whole range of every integer type, in constant time. The plane goes on beyond
/// that range; for edges, see [`Board`](crate::Board).
///
/// ```text
/// 4 3 2 3 2 3 2 3 4
/// 3 2 3 2 3 2 3 2 3
/// 2 3 4 1 2 1 4 3 2
/// 3 2 1 2 3 2 1 2 3
/// 2 3 2 3 N 3 2 3 2
/// ```
///
/// ```
/// use knight_moves::distance;
///
/// assert_eq!(distance((0, 0), (2, 2)), 4);
/// assert_eq!(distance((i8::MIN, 0), (i8::MAX, 0)), 129);
/// ```
#[cfg_attr(optimised, inline(always))]
#[must_use]
pub fn distance<T: Coord>(from: (T, T), to: (T, T)) -> u64 {
    Word::plane(scalar_gaps(from, to)).to_u64()
}

/// [`distance`] as a `const fn`.
///
/// ```
/// const MOVES: u64 = knight_moves::const_distance((0, 0), (-257, -3186));
/// assert_eq!(MOVES, 1593);
/// ```
#[cfg_attr(optimised, inline(always))]
#[must_use]
pub const fn const_distance(from: (i64, i64), to: (i64, i64)) -> u64 {
    plane(from.0.abs_diff(to.0), from.1.abs_diff(to.1))
}
