//! The squares that a wave reached after each number of moves, where long runs of them repeat.

use alloc::vec::Vec;
use core::ops::Range;

use crate::solver::budget::Halt;
use crate::solver::flood::{Atlas, Patch};
use crate::solver::memory::{collect, push};
use crate::solver::point::{Moves, Point};

/// Each layer is the one `moves` before it, moved by `shift`.
#[derive(Clone, Copy)]
pub struct Period {
    pub moves: usize,
    pub shift: Point,
}

/// Some stored layers, one move apart.
#[derive(Clone)]
struct Run {
    /// The moves to the first.
    depth: Moves,
    /// Their numbers among all the stored layers.
    stored: Range<usize>,
    /// How the layers go on until the next run, if that does not begin at once.
    period: Option<Period>,
}

impl Run {
    /// The moves to the last stored layer.
    fn last_depth(&self) -> Moves {
        self.depth + self.stored.len() as Moves - 1
    }
}

#[derive(Clone)]
pub struct Layers {
    patches: Vec<Patch>,
    /// Where each stored layer begins among the patches, and where the last ends.
    starts: Vec<usize>,
    earlier: Vec<Run>,
    latest: Run,
    /// Whether each layer's patches are in the order of their slots.
    is_sorted: bool,
}

impl Layers {
    pub fn new(first: &[Patch]) -> Result<Self, Halt> {
        let (starts, latest) = (collect([0])?, Run { depth: 0, stored: 0..0, period: None });
        let mut layers =
            Self { patches: Vec::new(), starts, earlier: Vec::new(), latest, is_sorted: false };
        layers.push(first).map(|()| layers)
    }

    /// The moves to the last layer.
    pub fn depth(&self) -> Moves {
        self.latest.last_depth()
    }

    /// The numbers of the stored layers since the last skip.
    pub fn latest_run(&self) -> Range<usize> {
        self.latest.stored.clone()
    }

    pub fn stored(&self, layer: usize) -> &[Patch] {
        &self.patches[self.starts[layer]..self.starts[layer + 1]]
    }

    pub fn push(&mut self, layer: &[Patch]) -> Result<(), Halt> {
        self.patches.try_reserve(layer.len())?;
        self.patches.extend_from_slice(layer);
        self.latest.stored.end += 1;
        push(&mut self.starts, self.patches.len())
    }

    /// Begins a run with a layer that is so many periods after the last, or else replaces it.
    pub fn skip(&mut self, periods: Option<(Period, i128)>, layer: &[Patch]) -> Result<(), Halt> {
        let skipped = periods.map_or(0, |(period, times)| period.moves as Moves * times);
        let end = self.latest.stored.end;
        let next = Run { depth: self.depth() + skipped, stored: end..end, period: None };
        let done = core::mem::replace(&mut self.latest, next);
        push(&mut self.earlier, Run { period: periods.map(|it| it.0), ..done })?;
        self.push(layer)
    }

    pub fn sort(&mut self) {
        for ends in self.starts.windows(2) {
            self.patches[ends[0]..ends[1]].sort_unstable_by_key(|patch| patch.slot);
        }
        self.is_sorted = true;
    }

    fn run(&self, moves: Moves) -> &Run {
        debug_assert!((0..=self.depth()).contains(&moves));
        let begun = &self.earlier[..self.earlier.partition_point(|run| run.depth <= moves)];
        begun.last().filter(|_| moves < self.latest.depth).unwrap_or(&self.latest)
    }

    /// If the layer after so many moves was skipped: its period, and the moves since the last layer
    /// that was stored.
    pub fn skipped(&self, moves: Moves) -> Option<(Period, Moves)> {
        let run = self.run(moves);
        run.period.zip(Some(moves - run.last_depth()).filter(|since| since.is_positive()))
    }

    /// The layer after so many moves, as a stored one and a shift.
    pub fn get(&self, moves: Moves) -> (usize, Point) {
        let (back, shift) = self.skipped(moves).map_or((0, Point::ZERO), |(period, since)| {
            let times = (since as u128).div_ceil(period.moves as u128) as i128;
            (period.moves as Moves * times, period.shift * times)
        });
        let run = self.run(moves);
        (run.stored.start + (moves - back - run.depth) as usize, shift)
    }

    pub fn contains(&self, atlas: &Atlas, moves: Moves, square: Point) -> bool {
        let (layer, shift) = self.get(moves);
        let Some((slot, bit)) = atlas.place(square - shift) else { return false };
        let layer = self.stored(layer);
        let place = match self.is_sorted {
            true => layer.binary_search_by_key(&slot, |patch| patch.slot).ok(),
            false => layer.iter().position(|patch| patch.slot == slot),
        };
        place.is_some_and(|place| layer[place].squares & bit != 0)
    }
}
