//! Binomial coefficients, of which a count needs many that are nearly the same.

use alloc::vec::Vec;
use core::ops::Range;

use num_bigint::BigUint;

use super::Tally;
use crate::solver::budget::{Budget, Halt};
use crate::solver::memory::push;
use crate::solver::tuning;

#[derive(Default)]
pub struct Binomials {
    kept: Vec<([u64; 2], BigUint)>,
}

impl Binomials {
    /// (a + b)! / (a!·b!), the orders of `a` moves of one kind and `b` of another.
    pub fn orders(&mut self, a: u64, b: u64, budget: &mut Budget) -> Result<BigUint, Halt> {
        let (many, few) = (a.max(b), a.min(b));
        let gap = |[a, b]: [u64; 2]| a.abs_diff(many).saturating_add(b.abs_diff(few));
        let trivial = ([many, 0], BigUint::one());
        budget.spend(self.kept.len() as u64)?;
        let nearest = self.kept.iter().chain([&trivial]).min_by_key(|(counts, _)| gap(*counts));
        let ([a, b], known) = nearest.unwrap_or(&trivial);

        // Each factorial grows or shrinks by some factors.
        let (mut above, mut below) = (BigUint::one(), BigUint::one());
        for (old, new) in [(a + b, many + few), (many, *a), (few, *b)] {
            let side = if new > old { &mut above } else { &mut below };
            *side *= product(old.min(new)..old.max(new), budget)?;
        }
        budget.spend(2 * tuning::a_product(known.weight(), above.weight()))?;
        budget.spend(tuning::a_product(below.weight(), above.weight()))?;
        let orders = known * above / below;
        if tuning::is_worth_keeping(gap([*a, *b])) {
            push(&mut self.kept, ([many, few], orders.clone()))?;
        }
        Ok(orders)
    }
}

/// end! / start!, by halves so that the numbers multiplied are of a size.
fn product(range: Range<u64>, budget: &mut Budget) -> Result<BigUint, Halt> {
    let Range { start, end } = range;
    if !tuning::are_many_factors(end - start) {
        budget.spend(8 * (end - start))?;
        return Ok(range.fold(BigUint::one(), |product, before| product * (before + 1)));
    }
    let middle = start.midpoint(end);
    let (low, high) = (product(start..middle, budget)?, product(middle..end, budget)?);
    budget.spend(tuning::a_product(low.weight(), high.weight()))?;
    Ok(low * high)
}
