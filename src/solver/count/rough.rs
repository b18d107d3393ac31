//! The size of a count that is too long to work out.

use super::Tally;
use crate::solver::budget::Work;

/// The bits after the point of a logarithm.
const FRACTION: u32 = 60;

/// A number of at least 1, to 31 bits: `mantissa / 2³¹ · 2^exponent`.
#[derive(Clone, Copy)]
pub struct Rough {
    mantissa: u64,
    exponent: u128,
}

impl Rough {
    pub fn bits(self) -> u128 {
        self.exponent + 1
    }

    /// The mantissa is from 2³¹ up to 2³³.
    fn new(mantissa: u64, exponent: u128) -> Self {
        let carry = mantissa >> 32;
        Self { mantissa: mantissa >> carry, exponent: exponent + u128::from(carry) }
    }
}

impl Tally for Rough {
    fn one() -> Self {
        Self::new(1 << 31, 0)
    }

    fn add(&mut self, other: &Self) {
        let exponent = self.exponent.max(other.exponent);
        let aligned = |it: &Self| it.mantissa >> (exponent - it.exponent).min(63);
        *self = Self::new(aligned(self) + aligned(other), exponent);
    }

    fn times(&self, other: &Self) -> Self {
        Self::new((self.mantissa * other.mantissa) >> 31, self.exponent + other.exponent)
    }

    fn weight(&self) -> Work {
        1
    }
}

/// The most decimal digits of a number with so many bits. It saturates.
pub fn digits_of_bits(bits: u128) -> u64 {
    // Just over the logarithm of 2.
    (bits.saturating_mul(301_029_995_664) / 1_000_000_000_000 + 1).try_into().unwrap_or(u64::MAX)
}

/// About the bits of the number of orders of `a` moves of one kind and `b` of another, by Stirling.
/// Together they are under 2⁶⁴.
pub fn bits_of_orders(a: u128, b: u128) -> u128 {
    if a == 0 || b == 0 {
        return 0;
    }
    let share = |part| (part * (log2(a + b) - log2(part))) >> FRACTION;
    (share(a) + share(b)).saturating_sub(a.min(b).ilog2() as u128 / 2)
}

/// Each squaring of the mantissa shows one more bit of its logarithm.
fn log2(number: u128) -> u128 {
    let whole = number.ilog2();
    let (mut mantissa, mut log) = (number << (127 - whole) >> 64, u128::from(whole));
    for _ in 0..FRACTION {
        mantissa = (mantissa * mantissa) >> 63;
        let bit = mantissa >> 64;
        (mantissa, log) = (mantissa >> bit, log << 1 | bit);
    }
    log
}

#[cfg(test)]
#[test]
fn a_rough_number_has_the_bits_of_the_exact_one() {
    fn grow<T: Tally>() -> T {
        let (mut small, mut large) = (T::one(), T::one());
        for _ in 0..200 {
            let mut next = large.clone();
            [&large, &large, &large, &small].into_iter().for_each(|part| next.add(part));
            (small, large) = (large, next);
        }
        small.times(&large)
    }
    assert_eq!(grow::<Rough>().bits(), grow::<num_bigint::BigUint>().bits().into());
    // The exact number has 1995.
    assert!((1994..=1996).contains(&bits_of_orders(1000, 1000)));
}
