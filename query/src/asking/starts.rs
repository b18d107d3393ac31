//! Which of several starts and goals are nearest to each other.

use std::collections::HashSet;

use knight_moves::Error;
use knight_moves::solver::{Solver, Window};

use super::memory::{collect, push};
use crate::{Ends, Engine, Square};

/// Fewer pairs of a start and a goal are quick to ask about.
const MANY_PAIRS: usize = 1 << 12;

/// How many of the nearest starts an answer needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Ties {
    First,
    All,
}

/// The starts that are as near to a goal as any start is, each with its nearest goals.
pub struct Nearest {
    /// Neither this list nor one of its lists of goals is empty.
    pub starts: Vec<(Square, Vec<Square>)>,
    /// `None` for one start and one goal, which are paired without a search.
    pub moves: Option<u64>,
}

impl Nearest {
    pub fn first(&self) -> (Square, Square) {
        (self.starts[0].0, self.starts[0].1[0])
    }

    pub fn pairs(&self) -> impl Iterator<Item = (Square, Square)> {
        self.starts.iter().flat_map(|(from, goals)| goals.iter().map(|&to| (*from, to)))
    }
}

impl Engine {
    pub(super) fn nearest_ends(&mut self, ends: &Ends, ties: Ties) -> Result<Nearest, Error> {
        let Ends { starts, goals } = ends;
        if let (&[from], &[to]) = (&starts[..], &goals[..]) {
            return Ok(Nearest { starts: vec![(from, vec![to])], moves: None });
        }
        let hopeful = match self.position() {
            None => hopeful(self.solver()?, starts, goals, ties)?,
            Some(_) => None,
        };
        let (mut nearest, mut least) = (Vec::new(), None);
        for &from in hopeful.as_ref().unwrap_or(starts) {
            self.interrupt.check()?;
            let (goals, moves) = match self.ground(from)?.nearest(goals) {
                Err(Error::Unreachable) => continue,
                found => found?,
            };
            if least.is_none_or(|least| moves < least) {
                (nearest, least) = (Vec::new(), Some(moves));
            }
            if least == Some(moves) {
                push(&mut nearest, (from, goals))?;
            }
        }
        drop_repeats(&mut nearest)?;
        Ok(Nearest { starts: nearest, moves: Some(least.ok_or(Error::Unreachable)?) })
    }
}

/// A start that is given twice must not have its routes counted twice.
fn drop_repeats(nearest: &mut Vec<(Square, Vec<Square>)>) -> Result<(), Error> {
    let mut seen = HashSet::new();
    seen.try_reserve(nearest.len()).map_err(|_| Error::OutOfMemory)?;
    nearest.retain(|&(from, _)| seen.insert(from));
    Ok(())
}

/// Drops starts that are not the nearest, if one flood costs less than asking about every pair.
fn hopeful(
    solver: &mut Solver,
    starts: &[Square],
    goals: &[Square],
    ties: Ties,
) -> Result<Option<Vec<Square>>, Error> {
    let pairs = starts.len().saturating_mul(goals.len());
    if starts.len() < 2 || pairs < MANY_PAIRS {
        return Ok(None);
    }
    let window = starts.iter().chain(goals).fold(Window { low: starts[0], high: starts[0] }, with);
    if window.area().is_none_or(|area| area / 32 > pairs) {
        return Ok(None);
    }
    let field = match solver.field_to(goals, window) {
        Err(Error::WorkspaceFull) => return Ok(None),
        field => field?,
    };
    let least = starts.iter().filter_map(|&from| field.distance(from).ok()).min();
    let mut is_first = true;
    let is_hopeful = |from: &Square| match field.distance(*from) {
        Ok(moves) => Some(moves) == least && (std::mem::take(&mut is_first) || ties == Ties::All),
        // A field has no entry for a wall, which the piece may leave.
        Err(error) => error != Error::Unreachable || solver.is_blocked(*from),
    };
    collect(starts.iter().copied().filter(is_hopeful)).map(Some)
}

fn with(Window { low, high }: Window, &(x, y): &Square) -> Window {
    Window { low: (low.0.min(x), low.1.min(y)), high: (high.0.max(x), high.1.max(y)) }
}
