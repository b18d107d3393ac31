//! The distance on the endless plane, and the choice between the formula's two forms.

use super::Word;
use super::far_field::far_field;
use super::offset::{DETOUR, Offset};
use super::short_form::{has_spare_bits, short_form, short_form_doubled};
use crate::tables::ORIGIN_DETOURS;

/// On AVR a register has 8 bits, whatever `usize` says.
const DOUBLE_FITS_A_REGISTER: bool = 2 * Word::BITS <= usize::BITS && !cfg!(target_arch = "avr");

/// A 64-bit machine has room for both forms, and predicts the branch between them.
const AFFORDS_BOTH_FORMS: bool = usize::BITS == 64;

/// The distance, for gaps in either order.
#[cfg_attr(optimised, inline(always))]
pub const fn plane(a: Word, b: Word) -> Word {
    if Word::BITS < 64 && DOUBLE_FITS_A_REGISTER {
        short_form_doubled(a, b)
    } else if !AFFORDS_BOTH_FORMS {
        delta_form(Offset::folded(a, b))
    } else if has_spare_bits(a | b) {
        short_form(a, b)
    } else {
        near_the_top(a, b)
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
