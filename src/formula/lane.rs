//! A short trip along one lane of a narrow board, and its bit in the table of lane detours.
//!
//! Corners aside, these are the only trips that a narrow board lengthens. The lanes run along x.
//!
//! ```text
//! . . . . .      . . . .      A . . B
//! . A . B .      . A B .      . . . .
//! . . . . .      . . . .      . . . .
//! ```

use super::Word;

/// A longer trip along a lane takes no detour.
pub const LONGEST_GAP: Word = 3;

/// A board and a trip, as seen along one axis.
#[derive(Clone, Copy)]
pub struct Axis {
    pub last: Word,
    pub from: Word,
    pub to: Word,
}

impl Axis {
    #[cfg_attr(optimised, inline(always))]
    pub const fn both(far: (Word, Word), from: (Word, Word), to: (Word, Word)) -> [Self; 2] {
        [Self { last: far.0, from: from.0, to: to.0 }, Self { last: far.1, from: from.1, to: to.1 }]
    }

    #[cfg_attr(optimised, inline(always))]
    pub const fn gap(&self) -> Word {
        self.from.abs_diff(self.to)
    }
}

/// The bit for a trip whose gap is at most `LONGEST_GAP`. It tells the gap, whether the trip lies
/// in the middle of a side of four, and whether its lane is a rim or the middle one of three.
#[cfg_attr(optimised, inline(always))]
pub const fn lane_slot(along: &Axis, across: &Axis) -> u32 {
    let is_centred = along.last == 3 && along.from + along.to == 3;
    let lane = if across.from == 0 || across.from == across.last {
        8
    } else if across.last == 2 {
        16
    } else {
        0
    };
    lane + 4 * is_centred as u32 + along.gap() as u32
}
