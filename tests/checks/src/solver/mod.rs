//! The solver against plain search.

mod answers;
mod any_size;
mod methods;
mod pieces;
mod questions;
mod rings;
mod scene;

use knight_moves::solver::Square;
use oracle::Point;

pub use self::any_size::any_size;
pub use self::methods::{COUNT_METHODS, Kind, METHODS, Trial};
pub use self::pieces::draw_piece;
pub use self::questions::{long_routes, questions, rings_and_later_trips};
pub use self::scene::Scene;

/// How many questions were asked, and how many of them were not refused.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    pub asked: usize,
    pub answered: usize,
}

impl Share {
    pub fn note(&mut self, is_answered: bool) {
        self.asked += 1;
        self.answered += usize::from(is_answered);
    }

    pub fn percent(self) -> usize {
        100 * self.answered / self.asked
    }
}

/// By the name of the question.
pub type Shares = std::collections::BTreeMap<&'static str, Share>;

fn points(squares: impl IntoIterator<Item = Square>) -> Vec<Point> {
    squares.into_iter().map(crate::point).collect()
}
