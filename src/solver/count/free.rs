//! Counts the walks of so many moves on the empty plane, by formula.
//!
//! All but a few moves of such a walk are the two of one facet. Each odd move loses something
//! against those, and the walk's length says how much is lost in all. So a small table lists the
//! ways to lose just that, and two binomials say where the odd moves stand and how the rest mix.

use alloc::vec::Vec;

use num_bigint::BigUint;

use super::Tally;
use super::binomial::Binomials;
use super::rough::bits_of_orders;
use crate::solver::budget::{Budget, Halt, PROBE};
use crate::solver::hull::{Facet, Hull};
use crate::solver::memory::{Map, collect, push, with_spare_entry};
use crate::solver::point::{Moves, Point, common_factor};
use crate::solver::tuning;

/// The sequences of odd moves with one loss: by their length and their sum, how many there are.
type OddMoves = Map<(u64, Point), BigUint>;

/// So many sequences of odd moves, and how many moves are odd, `a` and `b`.
type Term<'a> = (&'a BigUint, [u64; 3]);

#[derive(Default)]
pub struct FreeWalks {
    /// By facet, and then by loss.
    tables: Map<usize, Vec<OddMoves>>,
    binomials: Binomials,
}

impl FreeWalks {
    /// There are under 2⁶⁴ moves.
    pub fn count(
        &mut self,
        hull: &Hull,
        offset: Point,
        moves: Moves,
        budget: &mut Budget,
    ) -> Result<BigUint, Halt> {
        let mut total = BigUint::ZERO;
        for (ways, [odd, a, b]) in terms(&mut self.tables, hull, offset, moves, budget)? {
            let places = ways * self.binomials.orders(odd, a + b, budget)?;
            let mixes = self.binomials.orders(a, b, budget)?;
            budget.spend(tuning::a_product(places.weight(), mixes.weight()))?;
            total += places * mixes;
        }
        Ok(total)
    }

    /// About the bits of that count.
    pub fn bits(
        &mut self,
        hull: &Hull,
        offset: Point,
        moves: Moves,
        budget: &mut Budget,
    ) -> Result<u128, Halt> {
        let bits = |(ways, counts): Term| {
            let [odd, a, b] = counts.map(u128::from);
            u128::from(ways.bits()) + bits_of_orders(odd, a + b) + bits_of_orders(a, b)
        };
        Ok(terms(&mut self.tables, hull, offset, moves, budget)?
            .into_iter()
            .map(bits)
            .max()
            .unwrap_or(0))
    }
}

fn terms<'a>(
    tables: &'a mut Map<usize, Vec<OddMoves>>,
    hull: &Hull,
    offset: Point,
    moves: Moves,
    budget: &mut Budget,
) -> Result<Vec<Term<'a>>, Halt> {
    let Some((place, facet)) = hull.facet(offset) else { return Ok(Vec::new()) };
    let loss = moves * facet.whole() - facet.cost(offset);
    // Losses come in multiples of some unit, which a scaled jump makes large.
    let unit = hull.offsets.iter().fold(0, |unit, &it| common_factor(unit, facet.loss(it))).max(1);
    if loss < 0 || loss % unit != 0 {
        return Ok(Vec::new());
    }
    let table = with_spare_entry(tables)?.entry(place).or_default();
    while table.len() as i128 <= loss / unit {
        let row = next_row(table, hull, facet, unit, budget)?;
        push(table, row)?;
    }
    let row = &table[(loss / unit) as usize];
    budget.spend((row.len() as u64 + 4) * PROBE)?;
    collect(row.iter().filter_map(|(&(odd, sum), ways)| {
        let (Point { x, y }, whole) = (facet.shares(offset - sum), facet.whole());
        let is_whole = x >= 0 && y >= 0 && x % whole == 0 && y % whole == 0;
        is_whole.then(|| (ways, [odd, (x / whole) as u64, (y / whole) as u64]))
    }))
}

fn next_row(
    table: &[OddMoves],
    hull: &Hull,
    facet: Facet,
    unit: i128,
    budget: &mut Budget,
) -> Result<OddMoves, Halt> {
    let mut row = OddMoves::default();
    if table.is_empty() {
        row.insert((0, Point::ZERO), BigUint::one());
    }
    for &odd in hull.offsets.iter().filter(|&&it| it != facet.a && it != facet.b) {
        // A third move that loses nothing could be played any number of times.
        let loss = Some(facet.loss(odd) / unit).filter(|&it| it > 0).ok_or(Halt::PastLimit)?;
        let earlier = usize::try_from(table.len() as i128 - loss).ok().and_then(|it| table.get(it));
        budget.spend(PROBE)?;
        for (&(length, sum), ways) in earlier.into_iter().flatten() {
            budget.spend(4 * PROBE)?;
            *with_spare_entry(&mut row)?.entry((length + 1, sum + odd)).or_default() += ways;
        }
    }
    Ok(row)
}
