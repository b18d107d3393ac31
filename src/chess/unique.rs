//! Puzzles: the goals that have one solution.

use super::bitboard::{left, right};
use super::{Square, rings};

/// The squares at exactly this distance that have just one shortest route round the `blocked`
/// ones. They are some of [`at_distance_avoiding`](super::at_distance_avoiding), and there may be
/// none.
///
/// ```
/// use knight_moves::chess::{Square, unique_at_distance};
///
/// // From a1, d4 can be reached by b3 and by c2.
/// let d4 = Square::D4.bitboard();
/// assert_eq!(unique_at_distance(Square::A1, 2, 0) & d4, 0);
/// assert_eq!(unique_at_distance(Square::A1, 2, Square::C2.bitboard()) & d4, d4);
/// ```
#[must_use]
pub const fn unique_at_distance(from: Square, mut moves: u8, blocked: u64) -> u64 {
    let (mut flood, mut shared) = (rings(from.bitboard(), blocked), 0);
    while moves != 0 && flood.front != 0 {
        shared = spread_twice(flood.front, shared & flood.front);
        flood.advance();
        moves -= 1;
    }
    flood.front & !shared
}

/// Every square that gets several routes: it is one move from two of the knights, or from one of
/// those that are `shared` already.
#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline)]
const fn spread_twice(knights: u64, shared: u64) -> u64 {
    let (one_off, two_off) = (knights << 8 | knights >> 8, knights << 16 | knights >> 16);
    let one_twice = knights << 8 & knights >> 8 | shared << 8 | shared >> 8;
    let two_twice = knights << 16 & knights >> 16 | shared << 16 | shared >> 16;
    let (east, west) = (right(one_off), left(one_off));
    right(right(one_twice) | two_twice | east & two_off)
        | left(left(one_twice) | two_twice | west & two_off)
        | right(east | two_off) & left(west | two_off)
}
