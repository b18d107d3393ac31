//! Which moves come closer, from small tables and one distance.
//!
//! In n moves a knight covers an octagon: |x| ≤ 2n, |y| ≤ 2n and |x| + |y| ≤ 3n. With d moves to
//! go, a move is best if it lands in the goal's octagon for d − 1. Only the two sides that face
//! the knight can rule a move out:
//!
//! ```text
//!       . - - - .
//!     /           \   the slant, with a slack of 3d − x − y
//!    |             |
//!    |      G      |  N      the side, with a slack of 2d − x
//!    |             |
//!     \           /
//!       ' - - - '
//! ```
//!
//! Each of them, and each edge of the board, bars a set of moves that depends only on a small
//! slack. A set has a bit for each move. The tables are for a trip to the north-east: the moves are
//! in circular order, so a quarter turn of the board rotates a set by two bits.
//!
//! The octagon knows nothing of detours, which only the last few moves can meet. One more table
//! has the short trips.

use super::Word;
use super::board::is_narrow;
use super::plane::plane;
use crate::tables::{BARRED_BY_EDGE, BARRED_BY_SIDES, BARRED_BY_SLANT, BARRED_NEARBY, ONTO_RIMS};

/// The side of `BARRED_NEARBY`.
const NEARBY: Word = 5;

/// The moves of the longest detour, on a narrow board. A trip this long can lead into none.
pub const LONGEST_DETOUR: Word = 5;

/// There an array would take RAM, and a shift takes a loop.
const IS_AVR: bool = cfg!(target_arch = "avr");

/// The moves that start a shortest route, on a trip that takes `moves`.
#[cfg_attr(optimised, inline(always))]
pub const fn best(far: (Word, Word), from: (Word, Word), to: (Word, Word), moves: Word) -> u8 {
    let is_short = moves < 4 && knows_detours(far);
    closer(from, to, moves, is_short) & !by_board(far, from, to, moves)
}

/// Whether [`best`] gives just the best moves. If not, it gives them and some other legal ones.
#[cfg_attr(optimised, inline(always))]
pub const fn is_exact(far: (Word, Word), moves: Word) -> bool {
    knows_detours(far) || moves >= LONGEST_DETOUR
}

#[cfg_attr(optimised, inline(always))]
const fn knows_detours(far: (Word, Word)) -> bool {
    !IS_AVR && !is_narrow(far)
}

/// Whether no edge bars a move, and the trip is too long to meet a detour. Then every move is
/// legal, and [`best_in_the_open`] is a short cut.
#[cfg_attr(optimised, inline(always))]
pub const fn is_in_the_open(far: (Word, Word), from: (Word, Word), to: (Word, Word)) -> bool {
    let (a, b) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    let long = if a < b { b } else { a };
    let room = least(least(from.0, far.0 - from.0), least(from.1, far.1 - from.1));
    // A move covers at most 2. In one test, as a small board's edges would be mispredicted.
    least(room, long / LONGEST_DETOUR) >= 2
}

#[inline]
const fn least(a: Word, b: Word) -> Word {
    if a < b { a } else { b }
}

#[cfg_attr(optimised, inline(always))]
pub const fn best_in_the_open(from: (Word, Word), to: (Word, Word)) -> u8 {
    closer(from, to, plane(from.0.abs_diff(to.0), from.1.abs_diff(to.1)), false)
}

/// The moves that stay on the board.
#[cfg_attr(optimised, inline(always))]
pub const fn legal(far: (Word, Word), at: (Word, Word)) -> u8 {
    !by_board(far, at, at, 0)
}

/// The moves that come closer on the plane. Unless `is_short`, detours are left out of account.
#[cfg_attr(optimised, inline(always))]
pub const fn closer(from: (Word, Word), to: (Word, Word), moves: Word, is_short: bool) -> u8 {
    let (a, b) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    // An odd number of quarter turns swaps the axes.
    let is_swapped = (to.0 < from.0) != (to.1 < from.1);
    let quarter_turns = 2 * (to.1 < from.1) as u32 + is_swapped as u32;
    let (x, y) = if is_swapped { (b, a) } else { (a, b) };
    !by_goal(x, y, moves, is_short).rotate_left(2 * quarter_turns)
}

/// The moves that the edges and the corners bar. Each in turn is brought to the west.
#[cfg_attr(optimised, inline(always))]
const fn by_board(
    mut far: (Word, Word),
    mut from: (Word, Word),
    mut to: (Word, Word),
    moves: Word,
) -> u8 {
    let (mut barred, mut turns): (u8, u8) = (0, 4);
    while turns > 0 {
        let here = by_corner(from, to, moves) | entry(BARRED_BY_EDGE, from.0);
        (barred, turns) = ((barred | here).rotate_right(2), turns - 1);
        (far, from, to) = ((far.1, far.0), (from.1, far.0 - from.0), (to.1, far.0 - to.0));
    }
    barred
}

/// The moves that lead away from a goal that is `x` to the east and `y` to the north.
#[cfg_attr(optimised, inline(always))]
const fn by_goal(x: Word, y: Word, moves: Word, is_short: bool) -> u8 {
    if is_short && x < NEARBY && y < NEARBY {
        return BARRED_NEARBY[(NEARBY * x + y) as usize];
    }
    let [east, north] = BARRED_BY_SIDES;
    let (side, gap) = if x < y { (north, y) } else { (east, x) };
    // The products can wrap, but the slacks fit.
    let side_slack = moves.wrapping_mul(2).wrapping_sub(gap);
    let slant_slack = moves.wrapping_mul(3).wrapping_sub(x).wrapping_sub(y);
    entry(side, side_slack) | entry(BARRED_BY_SLANT, slant_slack / 2)
}

/// The squares `G` are four moves apart. With three to go to one of them, a move into their block
/// of four squares can only land on the other.
///
/// ```text
/// | . G
/// | G .
/// +----
/// ```
#[cfg_attr(optimised, inline(always))]
const fn by_corner(from: (Word, Word), to: (Word, Word), moves: Word) -> u8 {
    let [west, south] = ONTO_RIMS;
    let is_aimed_at = moves == 3 && to.0 < 2 && to.0 == to.1;
    if is_aimed_at && from.0 < 4 && from.1 < 4 {
        entry(west, from.0) & entry(south, from.1)
    } else {
        0
    }
}

/// A table has a set for each slack from 0 to 3. With more slack the set is empty.
#[inline]
const fn entry(table: u32, slack: Word) -> u8 {
    if IS_AVR && slack < 4 {
        let half = if slack < 2 { table % 0x1_0000 } else { table / 0x1_0000 };
        (if slack == 0 || slack == 2 { half % 256 } else { half / 256 }) as u8
    } else if slack < 4 {
        ((table >> (8 * slack as u32)) % 256) as u8
    } else {
        0
    }
}
