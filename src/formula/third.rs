//! Division by 3 that never links a division routine.

use super::Word;

/// The compiler divides by a constant inline if the chip has a double-width multiply for it.
const DIVIDES_INLINE: bool = cfg!(wide_multiply) && Word::BITS <= usize::BITS;

/// ⌊n / 3⌋.
#[inline]
pub const fn third(n: Word) -> Word {
    if DIVIDES_INLINE { n / 3 } else { third_without_division(n) }
}

/// ⌊n / 3⌋ from one multiplication in the word's own width.
///
/// Let K = MAX / 3, so that 3K wraps to −1, and write n = 3q + r. Then (MAX − n)·K − 1 wraps to
/// q + (2 − r)·K, and taking K away up to twice leaves q.
#[inline]
pub const fn third_without_division(n: Word) -> Word {
    const K: Word = Word::MAX / 3;
    let product = (!n).wrapping_mul(K).wrapping_sub(1);
    let once = if product >= K { product - K } else { product };
    if once >= K { once - K } else { once }
}

#[cfg(test)]
#[test]
fn a_third_without_division_at_both_ends_of_the_range() {
    for n in (0..100).flat_map(|n| [n, Word::MAX / 2 - n, Word::MAX - n]) {
        assert_eq!(third_without_division(n), n / 3);
    }
}
