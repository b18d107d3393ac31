//! The greedy walk towards the origin: taken a step at a time, or counted at once.

use super::Word;
use super::offset::{NEAR, Offset};
use super::third::third;
use crate::tables::{AFTER_A_MOVE, ORIGIN};

/// The offset left after one greedy move, or `None` once the near tables take over.
#[inline]
pub const fn greedy_step(offset: Offset) -> Option<Offset> {
    if offset.x <= NEAR { None } else { Some(Offset::folded(offset.x - 2, offset.y.abs_diff(1))) }
}

/// The whole distance, from a walk of `moves` that ended at `rest`.
///
/// After a move the rest can cost less than it would alone, because that move can be taken back
/// and played better.
#[inline]
pub const fn finish(moves: Word, rest: Offset) -> Word {
    moves + rest.near_entry(if moves == 0 { ORIGIN } else { AFTER_A_MOVE })
}

/// The greedy walk's moves of (2, ±1), its moves of (1, 2), and where it ends.
///
/// ```text
/// n_y = max(0, ⌊(2y − x − 1) / 3⌋)
/// n_x = ⌊(x − n_y − 1) / 2⌋
/// ```
///
/// Once the walk reaches the axis it zigzags along it, so only the parity of the overshoot stays.
#[inline]
pub const fn reduce(offset: Offset) -> (Word, Word, Offset) {
    let Offset { x, y } = offset;
    if x <= NEAR {
        return (0, 0, offset);
    }
    // 2y − x is y − (x − y), which cannot overflow.
    let n_y = third(y.saturating_sub(x - y).saturating_sub(1));
    let n_x = (x - n_y - 1) / 2;
    let height = y - 2 * n_y;
    let rest_y = if height < n_x { (n_x - height) % 2 } else { height - n_x };
    (n_x, n_y, Offset::folded(x - n_y - 2 * n_x, rest_y))
}
