//! The distance on the endless plane, and the choice between the formula's two forms.

use super::Word;
use super::far_field::far_field;
use super::offset::{DETOUR, Offset};
use super::short_form::{has_spare_bits, short_form, short_form_doubled};
use crate::tables::ORIGIN_DETOURS;

/// Where twice the width fits a register, and measures smaller and faster. AVR's have 8 bits.
pub const DOUBLES_THE_WIDTH: bool = match (Word::BITS, usize::BITS) {
    (8 | 16 | 32, 64) | (8, 32) => true,
    (16, 32) => !cfg!(wide_multiply),
    _ => false,
};

/// A 64-bit machine has room for both forms, and predicts the branch between them.
const AFFORDS_BOTH_FORMS: bool = usize::BITS == 64;

/// The distance, for gaps in either order.
#[cfg_attr(optimised, inline(always))]
pub const fn plane(a: Word, b: Word) -> Word {
    if DOUBLES_THE_WIDTH {
        short_form_doubled(a, b)
    } else if AFFORDS_BOTH_FORMS {
        if has_spare_bits(a | b) { short_form(a, b) } else { near_the_top(a, b) }
    } else {
        delta_form(Offset::folded(a, b))
    }
}

#[cold]
const fn near_the_top(a: Word, b: Word) -> Word {
    delta_form(Offset::folded(a, b))
}

/// The closed form, plus a detour where the origin table has one: at (1, 0) and (2, 2). It is
/// exact in the word's own width.
#[inline]
pub const fn delta_form(offset: Offset) -> Word {
    far_field(offset) + DETOUR * offset.is_marked_in(ORIGIN_DETOURS) as Word
}
