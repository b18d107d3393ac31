//! The choice between the shapes of a rectangle.

use super::Word;
use super::board::{is_narrow, narrow, wide};
use super::strip::Strip;
use crate::tables::{bisect, look_up};

/// A macro, because a `const fn` cannot hash and so needs a `$narrow` of its own.
macro_rules! by_shape {
    ($far:ident, $from:ident, $to:ident, $narrow:ident) => {
        if is_narrow($far) { $narrow(&[$far, $from, $to]) } else { Some(wide($far, $from, $to)) }
    };
}

/// The distance on any rectangle.
#[cfg_attr(optimised, inline(always))]
pub fn rectangle(far: (Word, Word), from: (Word, Word), to: (Word, Word)) -> Option<Word> {
    by_shape!(far, from, to, narrow_by_look_up)
}

#[cfg_attr(optimised, inline(always))]
#[allow(dead_code)] // The `const` calls have only one width.
pub const fn const_rectangle(
    far: (Word, Word),
    from: (Word, Word),
    to: (Word, Word),
) -> Option<Word> {
    by_shape!(far, from, to, narrow_by_bisection)
}

#[cold]
fn narrow_by_look_up(&[far, from, to]: &[(Word, Word); 3]) -> Option<Word> {
    let strip = Strip::lengthwise(far, from, to);
    narrow(strip, look_up(strip.key()))
}

#[inline]
const fn narrow_by_bisection(&[far, from, to]: &[(Word, Word); 3]) -> Option<Word> {
    let strip = Strip::lengthwise(far, from, to);
    narrow(strip, bisect(strip.key()))
}
