//! Of many starts, those that are worth a question each.

use knight_moves::Error;
use knight_moves::solver::{Solver, Window};
use knight_query::Square;
use pyo3::prelude::*;

use crate::errors::{collect, raised};

/// Fewer pairs of a start and a goal are quick to ask about.
const MANY_PAIRS: usize = 1 << 12;

/// How many of the nearest starts an answer needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Ties {
    First,
    All,
}

/// Drops starts that are not the nearest, if one flood costs less than asking about every pair.
pub fn hopeful(
    solver: &mut Solver,
    starts: &[Square],
    goals: &[Square],
    ties: Ties,
) -> PyResult<Option<Vec<Square>>> {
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
        field => field.map_err(raised)?,
    };
    let least = starts.iter().filter_map(|&from| field.distance(from).ok()).min();
    let mut is_first = true;
    let is_hopeful = |from: &Square| match field.distance(*from) {
        Ok(moves) => Some(moves) == least && (std::mem::take(&mut is_first) || ties == Ties::All),
        // A field has no entry for a wall, which the piece may leave.
        Err(error) => error != Error::Unreachable || solver.is_blocked(*from),
    };
    collect(starts.iter().copied().filter(is_hopeful).map(Ok)).map(Some)
}

fn with(Window { low, high }: Window, &(x, y): &Square) -> Window {
    Window { low: (low.0.min(x), low.1.min(y)), high: (high.0.max(x), high.1.max(y)) }
}
