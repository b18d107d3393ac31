//! How the knight's formula comes to a distance, for the front ends that show it.

use knight_moves::methods::{self, Reduction};

use crate::{BoardSpec, Square};

/// The knight's trip on an empty board, by each of the library's methods.
#[derive(Clone, Copy)]
pub struct Working {
    pub board: BoardSpec,
    pub from: Square,
    pub to: Square,
}

impl Working {
    /// `None` if the board has no route.
    pub fn on_board(self) -> Option<u64> {
        self.board.to_board().distance(self.from, self.to).ok()
    }

    /// The long moves of the trip on the plane, and the rest that a table holds.
    pub fn reduction(self) -> Reduction {
        methods::reduction(self.from, self.to)
    }

    /// The closed form, which is wrong for a few short trips.
    pub fn far_field(self) -> u64 {
        methods::far_field(self.from, self.to)
    }

    /// The folded offset, and what is left of it after each greedy move.
    pub fn greedy_walk(self) -> impl Iterator<Item = (u64, u64)> {
        methods::greedy_walk(self.from, self.to)
    }
}
