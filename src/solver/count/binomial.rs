//! Binomial coefficients, of which a count needs many that are nearly the same.

use alloc::vec::Vec;
use core::ops::Range;

use num_bigint::BigUint;

use super::{Tally, multiplying};
use crate::Error;
use crate::solver::budget::Effort;
use crate::solver::memory::push;

/// One that is so many factors from all that are kept is kept too.
const FAR_APART: u64 = 24;

#[derive(Default)]
pub struct Binomials {
    kept: Vec<([u64; 2], BigUint)>,
}

impl Binomials {
    /// (a + b)! / (a!·b!), the orders of `a` moves of one kind and `b` of another.
    pub fn orders(&mut self, a: u64, b: u64, effort: &mut Effort) -> Result<BigUint, Error> {
        let (many, few) = (a.max(b), a.min(b));
        let gap = |[a, b]: [u64; 2]| a.abs_diff(many).saturating_add(b.abs_diff(few));
        let trivial = ([many, 0], BigUint::one());
        effort.spend(self.kept.len() as u64)?;
        let nearest = self.kept.iter().chain([&trivial]).min_by_key(|(counts, _)| gap(*counts));
        let ([a, b], known) = nearest.unwrap_or(&trivial);

        // Each factorial grows or shrinks by some factors.
        let (mut above, mut below) = (BigUint::one(), BigUint::one());
        for (old, new) in [(a + b, many + few), (many, *a), (few, *b)] {
            let side = if new > old { &mut above } else { &mut below };
            *side *= product(old.min(new)..old.max(new), effort)?;
        }
        effort.spend(2 * multiplying(known.weight(), above.weight()))?;
        effort.spend(multiplying(below.weight(), above.weight()))?;
        let orders = known * above / below;
        if gap([*a, *b]) >= FAR_APART {
            push(&mut self.kept, ([many, few], orders.clone()))?;
        }
        Ok(orders)
    }
}

/// end! / start!, by halves so that the numbers multiplied are of a size.
fn product(range: Range<u64>, effort: &mut Effort) -> Result<BigUint, Error> {
    let Range { start, end } = range;
    if end - start <= 16 {
        effort.spend(8 * (end - start))?;
        return Ok(range.fold(BigUint::one(), |product, before| product * (before + 1)));
    }
    let middle = start.midpoint(end);
    let (low, high) = (product(start..middle, effort)?, product(middle..end, effort)?);
    effort.spend(multiplying(low.weight(), high.weight()))?;
    Ok(low * high)
}
