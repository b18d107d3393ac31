//! The distance in one subtraction and one load.
//!
//! Each square carries a code: its place on a board 15 wide, plus 256 if it is a corner. The
//! difference of two codes, modulo 512, then tells the offset and whether just one end is a
//! corner, which is all that the distance depends on.

use super::Square;
use crate::Board;

pub(super) const CODES: u16 = 512;

/// Wide enough for every offset from −7 to 7 to keep its own difference.
const STRIDE: u16 = 15;

pub(super) const fn code(file: u8, rank: u8) -> u16 {
    let is_corner = matches!((file, rank), (0 | 7, 0 | 7));
    file as u16 + STRIDE * rank as u16 + if is_corner { CODES / 2 } else { 0 }
}

#[inline]
const fn slot(from: Square, to: Square) -> usize {
    (from.packed().wrapping_sub(to.packed()) % CODES) as usize
}

static DISTANCES: [u8; CODES as usize] = {
    let mut table = [0; CODES as usize];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (Square::ALL[pair / 64], Square::ALL[pair % 64]);
        let start = (from.file() as i64, from.rank() as i64);
        let end = (to.file() as i64, to.rank() as i64);
        if let Ok(moves) = Board::new(8, 8).const_distance(start, end) {
            table[slot(from, to)] = moves as u8;
        }
        pair += 1;
    }
    table
};

/// The least number of knight moves between two squares of the empty board, from 0 to 6.
///
/// It is one load from a table of 512 bytes. On AVR that table takes RAM, and
/// [`Board::distance`] is the leaner choice.
///
/// ```
/// use knight_moves::chess::{Square, distance};
///
/// assert_eq!(distance(Square::A1, Square::B2), 4);
/// assert_eq!(distance(Square::D4, Square::E5), 2);
/// ```
#[inline]
#[must_use]
pub const fn distance(from: Square, to: Square) -> u8 {
    DISTANCES[slot(from, to)]
}
