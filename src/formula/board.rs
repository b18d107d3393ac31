//! How the edges of a board correct the plane. `far` is the corner opposite (0, 0).

use super::Word;
use super::offset::{DETOUR, Offset};
use super::plane::{DOUBLES_THE_WIDTH, plane};
use super::short_form::{is_marked_doubled, may_be_marked};
use super::strip::LAST_NARROW_LANE;
use crate::tables::CORNER_DETOURS;

/// Always inlined, so that a constant wide board links nothing for narrow ones.
#[cfg_attr(optimised, inline(always))]
pub const fn is_narrow(far: (Word, Word)) -> bool {
    far.0 <= LAST_NARROW_LANE || far.1 <= LAST_NARROW_LANE
}

/// Where branches are predicted and flash is plenty, the rare case goes out of line.
const SPLITS_OFF_CORNERS: bool = usize::BITS == 64;

/// The distance on a board of 5×5 or more.
#[cfg_attr(optimised, inline(always))]
pub const fn wide(far: (Word, Word), from: (Word, Word), to: (Word, Word)) -> Word {
    if SPLITS_OFF_CORNERS {
        let (a, b) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        if may_be_marked(a, b, CORNER_DETOURS) { near_diagonal(far, from, to) } else { plane(a, b) }
    } else {
        corrected(&[far, from, to])
    }
}

#[cold]
#[inline(never)]
const fn near_diagonal(far: (Word, Word), from: (Word, Word), to: (Word, Word)) -> Word {
    corrected(&[far, from, to])
}

#[inline]
const fn corrected(&[far, from, to]: &[(Word, Word); 3]) -> Word {
    let (a, b) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    if DOUBLES_THE_WIDTH {
        // This shares its work with `plane`.
        let is_marked = is_marked_doubled(a, b, CORNER_DETOURS);
        plane(a, b) + DETOUR * (is_marked && touches_a_corner(far, from, to)) as Word
    } else if is_cornered(far, from, to) {
        // The table marks only diagonal neighbours, so the formula need not be linked twice.
        plane(1, 1) + DETOUR
    } else {
        plane(a, b)
    }
}

/// Whether a corner costs the trip a detour.
#[cfg_attr(optimised, inline(always))]
pub const fn is_cornered(far: (Word, Word), from: (Word, Word), to: (Word, Word)) -> bool {
    Offset::between(from, to).is_marked_in(CORNER_DETOURS) && touches_a_corner(far, from, to)
}

#[cfg_attr(optimised, inline(always))]
pub const fn touches_a_corner(far: (Word, Word), from: (Word, Word), to: (Word, Word)) -> bool {
    is_corner(far, from) || is_corner(far, to)
}

/// The distance on the quadrant: a wide board whose four corners are all (0, 0).
#[cfg_attr(optimised, inline(always))]
pub const fn quadrant(from: (Word, Word), to: (Word, Word)) -> Word {
    wide((0, 0), from, to)
}

#[cfg_attr(optimised, inline(always))]
const fn is_corner(far: (Word, Word), square: (Word, Word)) -> bool {
    (square.0 == 0 || square.0 == far.0) && (square.1 == 0 || square.1 == far.1)
}
