//! How many shortest routes there are.

mod binomial;
mod free;
mod layered;
mod obstacles;
mod rough;
mod schedule;
mod size;

use alloc::vec::Vec;
use core::fmt;

use num_bigint::BigUint;

pub use self::layered::down_a_flood;
use self::rough::Digits;
pub use self::schedule::{CountMethod, about_digits, count};
use super::budget::Work;
use crate::Error;

/// A number of routes, of any size. It prints in decimal.
///
/// ```
/// use knight_moves::solver::{Count, Solver};
/// use knight_moves::{Board, Leaper};
///
/// let mut solver = Solver::new(Board::plane(), Leaper::KNIGHT);
/// assert_eq!(solver.count_routes((0, 0), (3, 3))?, Count::from(2));
/// let count = solver.count_routes((0, 0), (178, 178))?;
/// assert_eq!(count.to_string(), "657998110249808103024198083529297739200");
/// assert_eq!((count.to_u128(), count.to_le_bytes().len()), (None, 17));
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(super) BigUint);

impl Count {
    /// `None` if it passes 128 bits.
    #[must_use]
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// Its bytes, the lowest first, which any crate for big integers can read.
    #[must_use]
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_bytes_le()
    }

    /// [`Error::Overflow`] if the routes have more digits than the limit.
    pub(super) fn within(routes: BigUint, limit: u64) -> Result<Self, Error> {
        let (most, count) = (Digits::of_bits(routes.bits().into()).most, Self(routes));
        let digits = if (..=limit).contains(&most) { most } else { count.digits() };
        if digits <= limit { Ok(count) } else { Err(Error::Overflow) }
    }

    /// The decimal digits of the count, which is at least 1.
    pub(super) fn digits(&self) -> u64 {
        let most = Digits::of_bits(self.0.bits().into()).most;
        let power = u32::try_from(most - 1).unwrap_or(u32::MAX);
        most - u64::from(self.0 < BigUint::from(10_u8).pow(power))
    }
}

impl From<u128> for Count {
    fn from(routes: u128) -> Self {
        Self(routes.into())
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A number to count with: an exact one, or one that only knows its size.
pub trait Tally: Clone {
    fn one() -> Self;
    fn add(&mut self, other: &Self);
    fn times(&self, other: &Self) -> Self;
    /// The words that it takes.
    fn weight(&self) -> Work;
}

impl Tally for BigUint {
    fn one() -> Self {
        1_u8.into()
    }

    fn add(&mut self, other: &Self) {
        *self += other;
    }

    fn times(&self, other: &Self) -> Self {
        self * other
    }

    fn weight(&self) -> Work {
        self.bits() / 64 + 1
    }
}
