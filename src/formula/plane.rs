//! The distance on the endless plane.

use super::Word;
use super::far_field::far_field;
use super::offset::{DETOUR, Offset};
use crate::tables::ORIGIN_DETOURS;

/// The closed form, plus a detour where the origin table has one: at (1, 0) and (2, 2).
#[inline]
pub const fn plane(offset: Offset) -> Word {
    far_field(offset) + DETOUR * offset.is_marked_in(ORIGIN_DETOURS) as Word
}
