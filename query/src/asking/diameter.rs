//! The longest distance on a board.

use knight_moves::Error;
use knight_moves::solver::Window;

use crate::{Engine, Refusal};

/// Any other than the knight on an empty board takes a flood from each square.
const LARGEST_SEARCH: usize = 256 * 256;

impl Engine {
    /// The longest distance between two free squares; `None` if one cannot reach another.
    pub fn diameter(&mut self) -> Result<Option<u64>, Refusal> {
        self.begin();
        let board = self.axes.board();
        let whole = board.window().ok_or(Refusal::EndlessBoard)?;
        if self.position().is_some() {
            return Err(Refusal::DiameterOfPosition);
        }
        if self.is_plain {
            return Ok(board.to_board().diameter());
        }
        if whole.area().is_none_or(|area| area > LARGEST_SEARCH) {
            return Err(Refusal::DiameterTooLarge(LARGEST_SEARCH));
        }
        let longest = self.longest_distance(whole);
        self.reachable(longest).map(Option::flatten)
    }

    fn longest_distance(&mut self, whole: Window) -> Result<Option<u64>, Error> {
        let (solver, mut longest) = (self.solver()?, None);
        let free = Vec::from_iter(whole.squares().filter(|&square| !solver.is_blocked(square)));
        for &from in &free {
            self.interrupt.check()?;
            let field = self.solver()?.field(&[from], whole)?;
            for &to in &free {
                longest = longest.max(Some(field.distance(to)?));
            }
        }
        Ok(longest)
    }
}
