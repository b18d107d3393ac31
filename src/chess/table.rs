//! The distance from a table.
//!
//! On a host it is one subtraction and one load. Each square carries a code: its place on a board
//! 15 wide, plus 256 if it is a corner. The difference of two codes, modulo 512, then tells the
//! offset and whether just one end is a corner, which is all that the distance depends on.
//!
//! A chip looks up the two gaps in a table an eighth of that size, and tests for a corner.

use super::Square;
use crate::target::IS_CHIP;
use crate::word::bits8::formula::board::wide;
use crate::word::bits8::formula::offset::DETOUR;
use crate::word::bits8::formula::plane::plane;

pub(super) const CODES: u16 = 512;

/// Wide enough for every offset from −7 to 7 to keep its own difference.
const STRIDE: u16 = 15;

pub(super) const fn code(file: u8, rank: u8) -> u16 {
    let corner = if is_corner(8 * rank as usize + file as usize) { CODES / 2 } else { 0 };
    file as u16 + STRIDE * rank as u16 + corner
}

/// The file's three bits are all alike, and so are the rank's.
#[inline]
const fn is_corner(index: usize) -> bool {
    (index ^ index >> 1) & 0o33 == 0
}

#[inline]
const fn slot(from: Square, to: Square) -> usize {
    (from.packed().wrapping_sub(to.packed()) % CODES) as usize
}

static BY_CODES: [u8; CODES as usize] = {
    let mut table = [0; CODES as usize];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (Square::ALL[pair / 64], Square::ALL[pair % 64]);
        table[slot(from, to)] = by_formula(from, to);
        pair += 1;
    }
    table
};

static BY_GAPS: [u8; 64] = {
    let mut table = [0; 64];
    let mut gaps = 0;
    while gaps < 64 {
        table[gaps as usize] = plane(gaps % 8, gaps / 8);
        gaps += 1;
    }
    table
};

#[inline]
const fn by_formula(from: Square, to: Square) -> u8 {
    wide((7, 7), (from.file(), from.rank()), (to.file(), to.rank()))
}

#[inline]
const fn by_gaps(from: Square, to: Square) -> u8 {
    const DIAGONAL_NEIGHBOURS: usize = 0o11;
    let (from, to) = (from.index() as usize, to.index() as usize);
    let gaps = (from & 0o70).abs_diff(to & 0o70) + (from & 7).abs_diff(to & 7);
    let is_cornered = gaps == DIAGONAL_NEIGHBOURS && (is_corner(from) || is_corner(to));
    if is_cornered { plane(1, 1) + DETOUR } else { BY_GAPS[gaps % 64] }
}

/// The least number of knight moves between two squares of the empty board, from 0 to 6.
///
/// It is one load from a table of 512 bytes. A microcontroller takes a table of 64 bytes instead,
/// and AVR, where a table would cost RAM, takes none.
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
    if cfg!(target_arch = "avr") {
        by_formula(from, to)
    } else if IS_CHIP {
        by_gaps(from, to)
    } else {
        BY_CODES[slot(from, to)]
    }
}

#[cfg(test)]
#[test]
fn a_chip_gets_the_same_distances() {
    for from in Square::ALL {
        assert_eq!(
            Square::ALL.map(|to| by_gaps(from, to)),
            Square::ALL.map(|to| distance(from, to))
        );
    }
}
