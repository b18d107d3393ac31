//! The closed form.

use super::Word;
use super::offset::Offset;
use super::third::third;

/// The distance on the plane, but for the detours near the origin.
///
/// With δ = x − y, an offset on the line y = δ takes δ moves of (2, 1). Below that line, each 4
/// of δ − y save two moves; above it, each 3 of y − δ cost two:
///
/// ```text
/// y ≤ δ:   δ − 2·⌊(δ − y) / 4⌋
/// y > δ:   δ − 2·⌊(δ − y) / 3⌋
/// ```
///
/// In the second case δ − y is negative and is held in two's complement, where
/// ⌊n / 3⌋ = !⌊!n / 3⌋. Both quotients are computed, so that the choice is no branch.
#[inline]
pub const fn far_field(offset: Offset) -> Word {
    let delta = offset.x - offset.y;
    let surplus = delta.wrapping_sub(offset.y);
    let flat = surplus / 4;
    let steep = !third(!surplus);
    let pairs_saved = if offset.y > delta { steep } else { flat };
    delta.wrapping_sub(pairs_saved.wrapping_mul(2))
}
