//! The distance on a narrow board: from the map, or from tests of the shape.

use super::Word;
use super::lane::{Axis, LONGEST_GAP, lane_slot};
use super::offset::DETOUR;
use super::plane::plane;
use super::strip::Strip;
use crate::tables::{LANE_DETOURS, UNREACHABLE, look_up};

/// In place of a detour: no route joins the squares.
pub const CUT_OFF: Word = 2 * DETOUR;

/// The plane's distance, unless the map lists another.
#[cold]
pub fn narrow_by_map(&[far, from, to]: &[(Word, Word); 3]) -> Option<Word> {
    let strip = Strip::lengthwise(far, from, to);
    let moves = plane(strip.gap, strip.start_lane.abs_diff(strip.end_lane));
    if strip.last_lane < 2 && misses_the_zigzag(strip.last_lane, strip.gap, moves) {
        return None;
    }
    match look_up(strip.key()) {
        Some(UNREACHABLE) => None,
        Some(listed) => Some(listed as Word),
        None => Some(moves),
    }
}

/// What the board adds to a trip that would take `moves` on a wide one: a `DETOUR`, nothing, or
/// `CUT_OFF`.
// Holds a product: see the AVR rules in `docs/contributing.md`.
#[cold]
#[cfg_attr(target_arch = "avr", inline(never))]
pub const fn narrow_by_shape([x, y]: &[Axis; 2], moves: Word) -> Word {
    if moves == 0 {
        return 0;
    }
    if touches_the_centre_of_3_by_3(x, y) {
        return CUT_OFF;
    }
    let (along, across) = if x.gap() < y.gap() { (y, x) } else { (x, y) };
    let (gap, last_lane) = (along.gap(), if x.last < y.last { x.last } else { y.last });
    if last_lane < 2 {
        if misses_the_zigzag(last_lane, gap, moves) { CUT_OFF } else { 0 }
    } else if across.from == across.to && gap <= LONGEST_GAP {
        DETOUR * ((LANE_DETOURS >> lane_slot(along, across)) % 2) as Word
    } else {
        0
    }
}

/// With one lane there is no move. With two, every move goes two along.
#[cfg_attr(optimised, inline(always))]
const fn misses_the_zigzag(last_lane: Word, gap: Word, moves: Word) -> bool {
    moves > if last_lane == 0 { 0 } else { gap / 2 }
}

/// That square has no move.
#[cfg_attr(optimised, inline(always))]
const fn touches_the_centre_of_3_by_3(x: &Axis, y: &Axis) -> bool {
    x.last == 2 && y.last == 2 && (x.from * y.from == 1 || x.to * y.to == 1)
}
