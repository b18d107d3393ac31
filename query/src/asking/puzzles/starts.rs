//! The squares that a puzzle may start from, each once and in random order.

use std::collections::HashMap;

use knight_moves::Error;

use super::dice::Dice;
use crate::{Square, Window};

/// So many squares are drawn at random. The rest of a larger board is then taken row by row.
const RANDOM_DRAWS: u32 = 1 << 14;

pub struct Starts {
    window: Window,
    /// If only some squares of the window may be starts.
    listed: Option<Vec<Square>>,
    draws: u32,
    /// The first square that was taken row by row, and the latest.
    scan: Option<(Square, Square)>,
    /// The squares that were taken or ruled out, as bits of 64 squares of a row.
    spent: HashMap<Square, u64>,
}

impl Starts {
    pub fn within(window: Window) -> Self {
        Self { window, listed: None, draws: 0, scan: None, spent: HashMap::new() }
    }

    /// The squares are on the chessboard.
    pub fn listed(squares: Vec<Square>) -> Self {
        Self { listed: Some(squares), ..Self::within(Window { low: (0, 0), high: (7, 7) }) }
    }

    pub fn window(&self) -> Window {
        self.window
    }

    /// A square may come twice, so [`Starts::take`] follows. `None` once all have come.
    pub fn next(&mut self, dice: &mut Dice) -> Option<Square> {
        if self.draws < RANDOM_DRAWS {
            self.draws += 1;
            return Some(dice.square(self.window));
        }
        let Window { low, high } = self.window;
        let (first, at) = match self.scan {
            None => Some(dice.square(self.window)).map(|first| (first, first))?,
            Some((first, (x, y))) => {
                let next_row = (low.0, if y == high.1 { low.1 } else { y + 1 });
                (
                    first,
                    Some(if x == high.0 { next_row } else { (x + 1, y) })
                        .filter(|&it| it != first)?,
                )
            }
        };
        self.scan = Some((first, at));
        Some(at)
    }

    /// Marks the square as spent, and tells whether it was still to be tried.
    pub fn take(&mut self, (x, y): Square) -> Result<bool, Error> {
        self.spent.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
        let (word, bit) = (self.spent.entry((x >> 6, y)).or_default(), 1 << (x & 63));
        let is_new = *word & bit == 0;
        *word |= bit;
        Ok(is_new && self.listed.as_ref().is_none_or(|listed| listed.contains(&(x, y))))
    }
}
