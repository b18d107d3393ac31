//! Questions round a bitboard of blocked squares. None needs a workspace.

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

/// The squares that take exactly `moves` round the `blocked` ones: one of the [`rings`]. So with 0
/// it is the start, even if that is blocked.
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
    flood.front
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
