//! The choice between the shapes of a rectangle.

use super::Word;
use super::board::{is_narrow, wide};
use super::lane::Axis;
use super::narrow::{CUT_OFF, narrow_by_map, narrow_by_shape};
use crate::target::IS_CHIP;

/// The distance on any rectangle.
#[cfg_attr(optimised, inline(always))]
pub fn rectangle(far: (Word, Word), from: (Word, Word), to: (Word, Word)) -> Option<Word> {
    // On a chip the map's hash is larger and slower than the tests. For AVR it is miscompiled too.
    if IS_CHIP {
        const_rectangle(far, from, to)
    } else if is_narrow(far) {
        narrow_by_map(&[far, from, to])
    } else {
        Some(wide(far, from, to))
    }
}

/// The same without the map, as a `const fn` cannot hash.
#[cfg_attr(optimised, inline(always))]
pub const fn const_rectangle(
    far: (Word, Word),
    from: (Word, Word),
    to: (Word, Word),
) -> Option<Word> {
    let moves = wide(far, from, to);
    if !is_narrow(far) {
        return Some(moves);
    }
    let added = narrow_by_shape(&Axis::both(far, from, to), moves);
    if added >= CUT_OFF { None } else { Some(moves + added) }
}
