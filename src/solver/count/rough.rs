//! The size of a count that is too long to work out.

use super::Tally;
use crate::solver::budget::Work;

/// The bits after the point of a logarithm.
const FRACTION: u32 = 60;

/// The fewest and the most decimal digits of a number with some bits. They saturate.
pub struct Digits {
    pub least: u64,
    pub most: u64,
}

impl Digits {
    pub fn of_bits(bits: u128) -> Self {
        let digits = |bits: u128, log_of_2| {
            (bits.saturating_mul(log_of_2) / 1_000_000_000_000 + 1).try_into().unwrap_or(u64::MAX)
        };
        let least = digits(bits.saturating_sub(1), 301_029_995_663);
        Self { least, most: digits(bits, 301_029_995_664) }
    }
}

/// A number of at least 1, rounded down to 31 bits: `mantissa / 2³¹ · 2^exponent`.
#[derive(Clone, Copy)]
pub struct Rough {
    mantissa: u64,
    exponent: u128,
}

impl Rough {
    pub fn digits(self) -> Digits {
        Digits::of_bits(self.bits())
    }

    fn bits(self) -> u128 {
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

/// About the bits of the number of orders of `a` moves of one kind and `b` of another, by Stirling.
/// Together they are under 2⁶⁴.
pub fn bits_of_orders(a: u128, b: u128) -> u128 {
    if a == 0 || b == 0 {
        return 0;
    }
    let share = |part| (part * (log2(a + b) - log2(part))) >> FRACTION;
    (share(a) + share(b)).saturating_sub(a.min(b).ilog2() as u128 / 2)
}

/// The logarithm of that number is at least this.
pub fn least_bits_of_orders(a: u128, b: u128) -> u128 {
    // Stirling's constant and the rounding lose under 4 bits, and each logarithm its last few.
    bits_of_orders(a, b).saturating_sub(4 + ((a + b) >> (FRACTION - 4)))
}

/// Each squaring of the mantissa shows one more bit of its logarithm.
fn log2(number: u128) -> u128 {
    let whole = number.ilog2();
    let (mut mantissa, mut log) = (number << (127 - whole) >> 64, u128::from(whole));
    for _ in 0..FRACTION {
        mantissa = (mantissa * mantissa) >> 63;
        let bit = mantissa >> 64;
        (mantissa, log) = (mantissa >> bit, 2 * log + bit);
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
}

#[cfg(test)]
#[test]
fn the_bits_of_orders_and_their_digits_hold_the_exact_ones() {
    for a in [1_u64, 2, 7, 100, 1000, 1 << 40, u64::MAX - 300] {
        let mut orders = num_bigint::BigUint::one();
        for b in 1..=300 {
            orders = orders * (a + b) / b;
            let [bits, a, b] = [orders.bits(), a, b].map(u128::from);
            let rounding = a >> 55;
            assert!(bits_of_orders(a, b).abs_diff(bits) <= 2 + rounding, "{a} {b}");
            assert!(
                (bits.saturating_sub(6 + rounding)..bits).contains(&least_bits_of_orders(a, b))
            );
            let (Digits { least, most }, digits) = (Digits::of_bits(bits), orders.to_radix_le(10));
            assert!((least..=most).contains(&(digits.len() as u64)) && most - least <= 1);
        }
    }
}
