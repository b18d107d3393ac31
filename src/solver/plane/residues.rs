//! The cheapest moves to reach each offset, up to multiples of a facet's moves.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use crate::solver::budget::{Budget, Halt, PROBE};
use crate::solver::hull::{Facet, Hull};
use crate::solver::memory::{Map, collect, with_spare_entry};
use crate::solver::point::{Moves, Point};
use crate::solver::tuning;

/// Which of a facet's moves may be played any number of times, even a negative one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Unbounded {
    Both,
    A,
    B,
}

/// Some moves, and what they add up to in the facet's shares. The least is the cheapest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rest {
    loss: i128,
    pub moves: Moves,
    pub shares: Point,
}

#[derive(Default)]
pub struct Residues {
    cheapest: Map<Point, Rest>,
    /// The table is exact while the share that is not reduced stays below this.
    end: i128,
    /// A share for which the table was too much work.
    too_far: Option<i128>,
}

impl Unbounded {
    /// The shares less every whole unbounded move, and the share that is left as it was.
    fn reduce(self, shares: Point, whole: i128) -> (Point, i128) {
        let (x, y) = (shares.x.rem_euclid(whole), shares.y.rem_euclid(whole));
        match self {
            Self::Both => (Point { x, y }, 0),
            Self::A => (Point { x, ..shares }, shares.y),
            Self::B => (Point { y, ..shares }, shares.x),
        }
    }
}

impl Residues {
    /// `None` if no moves reach the offset that has these shares, of which neither is negative.
    pub fn find(
        &mut self,
        facet: Facet,
        unbounded: Unbounded,
        hull: &Hull,
        shares: Point,
        budget: &mut Budget,
    ) -> Result<Option<Rest>, Halt> {
        let (residue, across) = unbounded.reduce(shares, facet.whole());
        if across >= self.end {
            // Each such failure is costly, and a question may ask many times.
            if self.too_far.is_some_and(|far| across >= far) {
                return Err(Halt::PastLimit);
            }
            let end = tuning::with_room_to_grow(across);
            match budget.aside(tuning::A_TABLE, |it| search(facet, unbounded, hull, end, it)) {
                Ok(cheapest) => (self.cheapest, self.end) = (cheapest, end),
                Err(halt) => {
                    self.too_far = (halt == Halt::PastLimit).then_some(across);
                    return Err(halt);
                }
            }
        }
        Ok(self.cheapest.get(&residue).copied())
    }
}

/// Dijkstra's search. Moves can be ordered so that their sum never strays more than one move
/// outside 0..end, which keeps it finite.
fn search(
    facet: Facet,
    unbounded: Unbounded,
    hull: &Hull,
    end: i128,
    budget: &mut Budget,
) -> Result<Map<Point, Rest>, Halt> {
    let reduce = |shares| unbounded.reduce(shares, facet.whole());
    let stray = hull.offsets.iter().map(|&it| reduce(facet.shares(it)).1.abs()).max().unwrap_or(0);
    let mut cheapest = Map::default();
    with_spare_entry(&mut cheapest)?.insert(Point::ZERO, Rest::default());
    let mut queue = BinaryHeap::from(collect([Reverse(Rest::default())])?);
    while let Some(Reverse(rest)) = queue.pop() {
        if cheapest.get(&reduce(rest.shares).0) != Some(&rest) {
            continue;
        }
        budget.spend(hull.offsets.len() as u64 * PROBE)?;
        queue.try_reserve(hull.offsets.len())?;
        for &offset in &hull.offsets {
            let (loss, shares) =
                (rest.loss + facet.loss(offset), rest.shares + facet.shares(offset));
            let (next, (residue, across)) =
                (Rest { loss, moves: rest.moves + 1, shares }, reduce(shares));
            if (-stray..end + stray).contains(&across)
                && cheapest.get(&residue).is_none_or(|known| next < *known)
            {
                with_spare_entry(&mut cheapest)?.insert(residue, next);
                queue.push(Reverse(next));
            }
        }
    }
    Ok(cheapest)
}

#[cfg(test)]
#[test]
fn only_a_table_that_was_too_much_work_is_not_tried_again() {
    let hull = Hull::of(&"{2,1 1,2 -1,0}".parse().unwrap());
    let (_, facet) = hull.facet(Point::both(1)).unwrap();
    let mut table = Residues::default();
    let mut find = |across, is_interrupted: bool| {
        let mut budget = Budget::default();
        budget.interrupt = Some(alloc::boxed::Box::new(move || is_interrupted));
        table.find(facet, Unbounded::A, &hull, Point { x: 0, y: across }, &mut budget).map(drop)
    };
    assert_eq!([find(9, true), find(9, false)], [Err(Halt::Interrupted), Ok(())]);
    assert_eq!([find(1 << 40, false), find(1 << 40, true)], [Err(Halt::PastLimit); 2]);
    assert_eq!(find(99, false), Ok(()));
}
