//! The best order of some stops, by Held and Karp's table: for each set of stops, the fewest moves
//! that visit them and end on each.

use alloc::vec::Vec;

use super::budget::{Budget, Work};
use super::memory::{collect, filled, push};
use crate::Error;

/// Also what a sum saturates to.
const NO_WAY: u64 = u64::MAX;

/// The moves from the start to each stop, from each to each, and from each to the end.
#[derive(Default)]
pub struct Hops {
    pub first: Vec<u64>,
    pub between: Vec<Vec<Option<u64>>>,
    pub last: Vec<u64>,
}

/// The moves and the order; `None` if there are no stops. Some order must be possible.
pub fn best_order(hops: &Hops, budget: &mut Budget) -> Result<Option<(u64, Vec<usize>)>, Error> {
    let stops = hops.first.len();
    let sets = 1_u32 << stops;
    let mut table = filled(NO_WAY, u64::from(sets) * stops as u64, budget)?;
    let into = |stop: usize| hops.between.iter().map(move |from| from[stop].unwrap_or(NO_WAY));
    let into = collect((0..stops).flat_map(into))?;
    let into = |stop: usize| &into[stop * stops..][..stops];
    let row = |set: u32| set as usize * stops..(set as usize + 1) * stops;
    // The stop of a set that is best left last, if one of these hops follows.
    let best_last = |table: &[u64], set: u32, onward: &[u64]| {
        let ends = &table[row(set)];
        members(set).map(|stop| (ends[stop].saturating_add(onward[stop]), stop)).min()
    };

    for set in 1..sets {
        budget.note((stops * stops / 4) as Work)?;
        for stop in members(set) {
            let before = best_last(&table, set ^ 1 << stop, into(stop));
            table[row(set).start + stop] = before.map_or(hops.first[stop], |(moves, _)| moves);
        }
    }
    let (mut set, mut order) = (sets - 1, Vec::new());
    let Some((moves, mut stop)) = best_last(&table, set, &hops.last) else { return Ok(None) };
    if moves == NO_WAY {
        return Err(Error::Overflow);
    }
    loop {
        push(&mut order, stop)?;
        set ^= 1 << stop;
        match best_last(&table, set, into(stop)) {
            Some((_, before)) => stop = before,
            None => break,
        }
    }
    order.reverse();
    Ok(Some((moves, order)))
}

fn members(mut set: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
