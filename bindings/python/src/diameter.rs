//! The longest distance on a board.

use knight_moves::solver::Window;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::{invalid, raised, reachable};
use crate::signals::Signals;
use crate::square::Style;
use crate::stage::Stage;

/// Any other than the knight on an empty board takes a flood from each square.
const LARGEST_SEARCH: usize = 256 * 256;

pub fn of(stage: &mut Stage) -> PyResult<Option<u64>> {
    // With no board given, pairs choose the plane, which is refused.
    let is_by_names = stage.keeps_notation && stage.game.scene.setting.is_algebraic();
    stage.begin(if is_by_names { Style::Name } else { Style::Pair })?;
    let board = Window::of(&stage.spec().board());
    let board = board.ok_or_else(|| invalid("a diameter needs a board that ends: give board="))?;
    if stage.game.scene.position().is_some() {
        return Err(invalid("a position has no diameter, as each trip has walls of its own"));
    }
    if let Some(board) = stage.plain_board() {
        return Ok(board.diameter());
    }
    if board.area().is_none_or(|area| area > LARGEST_SEARCH) {
        return Err(PyRuntimeError::new_err(format!(
            "but for the knight on an empty board, a diameter is limited to {LARGEST_SEARCH} squares"
        )));
    }
    let (solver, mut signals, mut longest) = (stage.solver((0, 0), &[])?, Signals::new(), None);
    let free: Vec<_> = board.squares().filter(|&square| !solver.is_blocked(square)).collect();
    for &from in &free {
        signals.check()?;
        let field = solver.field(&[from], board).map_err(raised)?;
        for &to in &free {
            let Some(moves) = reachable(field.distance(to))? else { return Ok(None) };
            longest = longest.max(Some(moves));
        }
    }
    Ok(longest)
}
