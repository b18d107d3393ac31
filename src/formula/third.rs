//! Division by 3 that never links a division routine.

use super::Word;

/// The compiler divides by a constant inline if the chip has a double-width multiply for it.
const DIVIDES_INLINE: bool = cfg!(wide_multiply) && Word::BITS <= usize::BITS;

/// ⌊n / 3⌋.
#[inline]
pub const fn third(n: Word) -> Word {
    if DIVIDES_INLINE { n / 3 } else { third_without_division(n) }
}

/// ⌊n / 3⌋ from two multiplications in the word's own width.
///
/// Let K = MAX / 3, so that 3K wraps to −1, and write n = 3q + r. Then n·K wraps to r·K − q.
/// Adding 3n/8, a little over q, leaves a little over r·K, whose top two bits are r. And
/// (r − n)·K is −3q·K, which wraps to q. (The remainder's trick is from *Hacker's Delight*.)
// Holds a product: see the AVR rules in `docs/contributing.md`.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub const fn third_without_division(n: Word) -> Word {
    const K: Word = Word::MAX / 3;
    let remainder = n.wrapping_mul(K).wrapping_add(n / 2 - n / 8) >> (Word::BITS - 2);
    remainder.wrapping_sub(n).wrapping_mul(K)
}

#[cfg(test)]
#[test]
fn a_third_without_division_at_both_ends_of_the_range() {
    for n in (0..100).flat_map(|n| [n, Word::MAX / 2 - n, Word::MAX - n]) {
        assert_eq!(third_without_division(n), n / 3);
    }
}
