//! Questions about sets of squares.

use super::{Square, distance};

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_B: u64 = FILE_A << 1;
const FILE_G: u64 = FILE_A << 6;
const FILE_H: u64 = FILE_A << 7;

/// Every square one move from any of the knights.
const fn spread(knights: u64) -> u64 {
    let one_aside = (knights & !FILE_H) << 1 | (knights & !FILE_A) >> 1;
    let two_aside = (knights & !FILE_G & !FILE_H) << 2 | (knights & !FILE_A & !FILE_B) >> 2;
    one_aside << 16 | one_aside >> 16 | two_aside << 8 | two_aside >> 8
}

/// The squares one move away.
///
/// ```
/// use knight_moves::chess::{Square, moves};
///
/// assert_eq!(moves(Square::A1), Square::B3.bitboard() | Square::C2.bitboard());
/// ```
#[must_use]
pub const fn moves(from: Square) -> u64 {
    spread(from.bitboard())
}

/// The squares that start a shortest route on the empty board; none if the knight has arrived.
///
/// ```
/// use knight_moves::chess::{Square, best_moves};
///
/// assert_eq!(best_moves(Square::G1, Square::E5), Square::F3.bitboard());
/// ```
#[must_use]
pub const fn best_moves(from: Square, to: Square) -> u64 {
    let (mut untried, mut best) = (moves(from), 0);
    while let Some(next) = Square::from_index(untried.trailing_zeros() as u8) {
        if distance(next, to) + 1 == distance(from, to) {
            best |= next.bitboard();
        }
        untried &= !next.bitboard();
    }
    best
}

/// The squares whose distance on the empty board is exactly `moves`; none beyond 6.
///
/// ```
/// use knight_moves::chess::{Square, at_distance};
///
/// assert_eq!(at_distance(Square::A1, 6), Square::H8.bitboard());
/// ```
#[must_use]
pub const fn at_distance(from: Square, mut moves: u8) -> u64 {
    let (mut front, mut unseen) = (from.bitboard(), u64::MAX);
    while moves != 0 && front != 0 {
        unseen &= !front;
        front = spread(front) & unseen;
        moves -= 1;
    }
    front
}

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
    let goal = to.bitboard() & !blocked;
    let (mut front, mut open, mut moves) = (from.bitboard(), !blocked, 0);
    while front != 0 {
        if front & goal != 0 {
            return Some(moves);
        }
        open &= !front;
        front = spread(front) & open;
        moves += 1;
    }
    None
}
