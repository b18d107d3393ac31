//! Breadth-first search that remembers only a few layers, so that it can be seen to repeat.
//!
//! Forgetting does no harm: a square may come again in a later layer, but every square of a layer
//! is reached in that many moves, and each is in the layer of its distance.

use alloc::vec::Vec;

use super::{Search, Trip};
use crate::Error;
use crate::solver::budget::{PROBE, Work};
use crate::solver::ground::{Heading, Piece};
use crate::solver::layers::Layers;
use crate::solver::memory::push;
use crate::solver::point::{ENDLESS, Moves};

/// A piece that can go back never lands farther behind than the layer before the front. Any other
/// can, and would start a second wave if it found those squares forgotten.
const MEMORY_ONE_WAY: usize = 24;

pub struct Wave {
    pub trip: Trip,
    pub heading: Heading,
    pub layers: Layers,
    /// Squares on no route of at most so many moves are left out. `ENDLESS` keeps them all.
    pub most: Moves,
    /// The fewest moves of a route through any square that was left out.
    least_left_out: Option<Moves>,
}

pub enum Progress {
    Going,
    Arrived,
    /// Any route takes at least so many moves, which is more than the wave allowed.
    Longer(Moves),
}

impl Wave {
    pub fn new(piece: &Piece, trip: Trip, heading: Heading, most: Moves) -> Self {
        let memory = if piece.is_reversible { 2 } else { MEMORY_ONE_WAY };
        let layers = Layers::new(trip.source(heading), memory);
        Self { trip, heading, layers, most, least_left_out: None }
    }

    /// What it means that no new square will come.
    pub fn ended(&self) -> Result<Progress, Error> {
        self.least_left_out.map(Progress::Longer).ok_or(Error::Unreachable)
    }
}

impl Search {
    /// Adds a layer.
    pub(super) fn advance(&mut self, wave: &mut Wave) -> Result<Progress, Error> {
        let front = wave.layers.front();
        let landings =
            front.len().saturating_mul(self.ground.piece.set(wave.heading).moves().len());
        self.effort.spend((landings as Work + 8) * PROBE)?;
        let mut reached = Vec::new();
        reached.try_reserve(landings).map_err(|_| Error::OutOfMemory)?;
        reached.extend(front.iter().flat_map(|&at| self.ground.next(wave.heading, at)));
        reached.sort_unstable();
        reached.dedup();
        for layer in wave.layers.remembered().iter().rev() {
            reached.retain(|at| layer.binary_search(at).is_err());
        }

        let (played, mut layer) = (wave.layers.depth() + 1, Vec::new());
        for at in reached {
            let to_go = match wave.most {
                ENDLESS => Some(0),
                _ => self.moves_left(wave.trip, wave.heading, at)?,
            };
            match to_go.map(|to_go| played + to_go) {
                Some(total) if total <= wave.most => push(&mut layer, at)?,
                total => wave.least_left_out = wave.least_left_out.into_iter().chain(total).min(),
            }
        }
        if layer.is_empty() {
            return wave.ended();
        }
        let target = wave.trip.source(wave.heading.opposite());
        let has_arrived = layer.binary_search(&target).is_ok();
        wave.layers.push(layer)?;
        Ok(if has_arrived { Progress::Arrived } else { Progress::Going })
    }

    /// Adds a layer, and skips ahead if it can.
    pub(super) fn advance_far(&mut self, wave: &mut Wave) -> Result<Progress, Error> {
        match self.advance(wave)? {
            Progress::Going => self.skip_repeats(wave),
            end => Ok(end),
        }
    }

    /// The layers from the goal to the start, if a route has at most so many moves.
    pub(in crate::solver) fn wave_from_goal(
        &mut self,
        trip: Trip,
        most: Moves,
    ) -> Result<Layers, Error> {
        let mut wave = Wave::new(&self.ground.piece, trip, Heading::Backward, most);
        loop {
            match self.advance_far(&mut wave)? {
                Progress::Going => {}
                Progress::Arrived => return Ok(wave.layers),
                Progress::Longer(_) => return Err(Error::Unreachable),
            }
        }
    }
}
