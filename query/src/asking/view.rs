//! The distances of the squares in view, for a front end that must not block.
//!
//! They can take seconds, so each call does a slice of the work, and keeps it for the next.

use std::collections::BTreeMap;

use knight_moves::Error;
use knight_moves::solver::{Field, Solver, Window};

use crate::{Engine, Refusal, Square};

const SLICE_MILLISECONDS: u32 = 60;
/// The visits that one square may take.
const VISITS: u64 = 8192;
/// In a larger view so few squares are shown that it is quicker to ask for each.
const LARGEST_FIELD: usize = 1 << 18;

type Moves = Result<u64, Error>;

/// The work so far. It belongs to one engine, whose walls do not change.
pub struct View {
    /// The clock counts milliseconds, and may wrap.
    clock: fn() -> u32,
    from: Square,
    /// `None` in place of the field if the window's is too large.
    field: Option<(Window, Option<Field>)>,
    /// The squares that were asked about one by one, as far as they are still in view.
    asked: BTreeMap<Square, Moves>,
}

impl View {
    pub fn new(clock: fn() -> u32) -> Self {
        Self { clock, from: (0, 0), field: None, asked: BTreeMap::new() }
    }

    /// The squares are on the engine's board, and in rising order along both axes. One with no
    /// route gets `None`, and one that is left for a later call gets [`Refusal::Interrupted`].
    pub fn distances(
        &mut self,
        engine: &mut Engine,
        from: Square,
        squares: &[Square],
    ) -> Result<Vec<Result<Option<u64>, Refusal>>, Refusal> {
        if engine.position().is_some() {
            return Ok(squares.iter().map(|&to| engine.searched_row(from, to)).collect());
        }
        let distances = engine.solver().map(|solver| self.slice(solver, from, squares));
        let distances = distances.map_err(|error| engine.refusal(error))?;
        Ok(distances.into_iter().map(|moves| engine.reachable(moves)).collect())
    }

    fn slice(&mut self, solver: &mut Solver, from: Square, squares: &[Square]) -> Vec<Moves> {
        let (Some(&low), Some(&high)) = (squares.first(), squares.last()) else {
            return Vec::new();
        };
        if from != self.from {
            *self = Self { from, ..Self::new(self.clock) };
        }
        let (usual, mut lowered) = (solver.limits(), solver.limits());
        lowered.visits = VISITS;
        solver.set_limits(lowered);
        let distances = match self.field(solver, Window { low, high }) {
            Some(field) => squares.iter().map(|&to| field.distance(to)).collect(),
            None => self.one_by_one(solver, squares),
        };
        solver.set_limits(usual);
        distances
    }

    fn field(&mut self, solver: &mut Solver, window: Window) -> Option<&Field> {
        let (clock, start) = (self.clock, (self.clock)());
        self.field.take_if(|(old, _)| *old != window);
        let (_, kept) = self.field.get_or_insert_with(|| {
            let is_small = window.area().is_some_and(|area| area <= LARGEST_FIELD);
            (window, is_small.then(|| solver.start_field(&[self.from], window).ok()).flatten())
        });
        // If a square is past the limits, the field's shortcuts are of no more use.
        kept.take_if(|field| solver.continue_field(field, || is_time_up(clock, start)).is_err());
        kept.as_ref()
    }

    fn one_by_one(&mut self, solver: &mut Solver, squares: &[Square]) -> Vec<Moves> {
        let earlier = std::mem::take(&mut self.asked);
        // The slice starts with its first question, so that every call answers one.
        let mut start = None;
        let answer = |&to: &Square| {
            let moves = match earlier.get(&to) {
                Some(&moves) => moves,
                None if start.is_some_and(|start| is_time_up(self.clock, start)) => {
                    return Err(Error::Interrupted);
                }
                None => {
                    start.get_or_insert_with(self.clock);
                    solver.distance(self.from, to)
                }
            };
            self.asked.insert(to, moves);
            moves
        };
        squares.iter().map(answer).collect()
    }
}

fn is_time_up(clock: fn() -> u32, start: u32) -> bool {
    clock().wrapping_sub(start) > SLICE_MILLISECONDS
}
