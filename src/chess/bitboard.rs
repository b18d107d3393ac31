//! Questions about the empty board, in sets of squares.

use super::Square;

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;

/// Every square one move from any of the knights.
// One copy leaves a chip's callers their few registers.
#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline)]
pub(super) const fn spread(knights: u64) -> u64 {
    let (one_off, two_off) = (knights << 8 | knights >> 8, knights << 16 | knights >> 16);
    right(right(one_off) | two_off) | left(left(one_off) | two_off)
}

#[inline]
pub(super) const fn left(squares: u64) -> u64 {
    (squares & !FILE_A) >> 1
}

#[inline]
pub(super) const fn right(squares: u64) -> u64 {
    (squares & !FILE_H) << 1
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
    super::best_moves_avoiding(from, to, 0)
}

/// The squares whose distance on the empty board is exactly `moves`; none beyond 6.
///
/// ```
/// use knight_moves::chess::{Square, at_distance};
///
/// assert_eq!(at_distance(Square::A1, 6), Square::H8.bitboard());
/// ```
#[must_use]
pub const fn at_distance(from: Square, moves: u8) -> u64 {
    super::at_distance_avoiding(from, moves, 0)
}

/// The number of shortest routes on the empty board, from 1 to 108. It takes 64 bytes of counts,
/// and no table.
///
/// ```
/// use knight_moves::chess::{Square, count_routes};
///
/// assert_eq!(count_routes(Square::A1, Square::H8), 108);
/// ```
#[must_use]
pub const fn count_routes(from: Square, to: Square) -> u8 {
    let mut routes = [0_u8; 64];
    routes[from.index() as usize] = 1;
    let (mut front, mut open) = (from.bitboard(), u64::MAX);
    while front & to.bitboard() == 0 {
        open &= !front;
        let mut sources = front;
        while let Some(source) = take_first(&mut sources) {
            let mut targets = spread(1 << source) & open;
            while let Some(target) = take_first(&mut targets) {
                routes[target] += routes[source];
            }
        }
        front = spread(front) & open;
    }
    routes[to.index() as usize]
}

/// Removes the lowest square, and gives its index.
pub(super) const fn take_first(squares: &mut u64) -> Option<usize> {
    if *squares == 0 {
        return None;
    }
    let index = squares.trailing_zeros() as usize;
    *squares &= *squares - 1;
    Some(index)
}
