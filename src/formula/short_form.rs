//! The shorter form of the formula. It has no cases and no swap, but it needs three spare bits.
//!
//! For gaps a and b, let s = a + b and y = min(a, b). The distance has the parity of s, so it is s
//! less some pairs of moves. It is at least (s − y)/2 and at least s/3, so those pairs number
//!
//! ```text
//! min(⌊(s + y) / 4⌋, ⌊s / 3⌋)  =  ⌊(s + min(y, t)) / 4⌋,   with t = ⌊s / 3⌋ or one more.
//! ```
//!
//! At the origin's two detours, −2 in place of min(y, t) saves one pair less.

use super::offset::DETOUR;
use super::{Double, Word};
use crate::tables::ORIGIN_DETOURS;

/// Whether the larger gap, or anything above it, leaves [`short_form`] its room.
#[inline]
pub const fn has_spare_bits(bound: Word) -> bool {
    bound <= Word::MAX / 8
}

/// The distance on the plane. Without spare bits the result means nothing, but does no harm.
#[inline]
pub const fn short_form(a: Word, b: Word) -> Word {
    let (s, y) = (a.wrapping_add(b), if a < b { a } else { b });
    let t = rough_third(s as Double) as Word;
    let least = if y < t { y } else { t };
    let added = if may_be_marked(a, b, ORIGIN_DETOURS) { DETOUR.wrapping_neg() } else { least };
    let pairs = (s.wrapping_add(added).cast_signed() >> 2).cast_unsigned();
    s.wrapping_sub(pairs.wrapping_mul(2))
}

/// The same for any gaps, in twice the width.
#[inline]
pub const fn short_form_doubled(a: Word, b: Word) -> Word {
    let is_detour = is_marked_doubled(a, b, ORIGIN_DETOURS);
    let (a, b) = (a as Double, b as Double);
    let (s, y) = (a + b, if a < b { a } else { b });
    let t = rough_third(s);
    let least = if y < t { y } else { t };
    let added = if is_detour { (DETOUR as Double).wrapping_neg() } else { least };
    let pairs = (s.wrapping_add(added).cast_signed() >> 2).cast_unsigned();
    s.wrapping_sub(pairs.wrapping_mul(2)) as Word
}

/// ⌊s / 3⌋ or one more, for the sum of any two words.
#[inline]
const fn rough_third(s: Double) -> Double {
    const FACTOR: Double = Word::MAX as Double / 3 + 1;
    (s * FACTOR) >> Word::BITS
}

/// Reads a detour table, whose one bit is at the slot 2s − 3y. Without spare bits it can say yes
/// wrongly, but never no.
#[inline]
pub const fn may_be_marked(a: Word, b: Word, table: u8) -> bool {
    let (s, y) = (a.wrapping_add(b), if a < b { a } else { b });
    s.wrapping_mul(2) == y.wrapping_mul(3).wrapping_add(table.trailing_zeros() as Word)
}

/// The same for any gaps, in twice the width.
#[inline]
pub const fn is_marked_doubled(a: Word, b: Word, table: u8) -> bool {
    let (a, b) = (a as Double, b as Double);
    let (s, y) = (a + b, if a < b { a } else { b });
    2 * s - 3 * y == table.trailing_zeros() as Double
}
