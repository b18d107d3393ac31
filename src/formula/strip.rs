//! Two squares of a narrow board, and their key in the narrow-board map.

use super::Word;

/// A board is narrow if its lanes, counted from 0, end here or sooner.
pub const LAST_NARROW_LANE: Word = 3;

/// Squares farther apart than this along the board are as far apart as on the plane.
const KEYED_GAP: Word = 3;

/// More room than this beside the pair makes no difference.
const KEYED_ROOM: Word = 2;

/// A narrow board laid lengthwise, with the pair in order along it.
///
/// ```text
/// last_lane 2   . . . . B . . .
///           1   . . . . . . . .
///           0   . . A . . . . .
///               |---|---|-----|
///              before gap after
/// ```
#[derive(Clone, Copy)]
pub struct Strip {
    pub last_lane: Word,
    pub before: Word,
    pub gap: Word,
    pub after: Word,
    pub start_lane: Word,
    pub end_lane: Word,
}

impl Strip {
    #[cfg_attr(optimised, inline(always))]
    pub const fn lengthwise(far: (Word, Word), from: (Word, Word), to: (Word, Word)) -> Self {
        let (far, from, to) = if far.0 < far.1 {
            ((far.1, far.0), (from.1, from.0), (to.1, to.0))
        } else {
            (far, from, to)
        };
        let (start, end) = if to.0 < from.0 { (to, from) } else { (from, to) };
        Self {
            last_lane: far.1,
            before: start.0,
            gap: end.0 - start.0,
            after: far.0 - end.0,
            start_lane: start.1,
            end_lane: end.1,
        }
    }

    /// The six fields as digits in base 4, for the pairs that the map may list.
    #[inline]
    pub const fn key(self) -> Option<u16> {
        if self.last_lane < 2 || self.gap > KEYED_GAP {
            return None;
        }
        let key = append(self.last_lane as u16, keyed_room(self.before));
        let key = append(append(key, keyed_room(self.after)), self.gap);
        Some(append(append(key, self.start_lane), self.end_lane))
    }
}

#[inline]
const fn keyed_room(room: Word) -> Word {
    if room < KEYED_ROOM { room } else { KEYED_ROOM }
}

#[inline]
const fn append(key: u16, digit: Word) -> u16 {
    4 * key + digit as u16
}
