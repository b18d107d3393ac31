//! The two ends of a question.

use super::ground::Heading;
use super::point::{Moves, Point, Rect};

#[derive(Clone, Copy)]
pub struct Trip {
    pub from: Point,
    pub to: Point,
}

impl Trip {
    /// The end where a search begins.
    pub fn source(self, heading: Heading) -> Point {
        match heading {
            Heading::Forward => self.from,
            Heading::Backward => self.to,
        }
    }

    /// What the piece's moves must add up to, between a search's square and the end that it seeks.
    pub fn rest(self, heading: Heading, at: Point) -> Point {
        match heading {
            Heading::Forward => self.to - at,
            Heading::Backward => at - self.from,
        }
    }

    pub fn span(self) -> Rect {
        Rect::at(self.from).with(self.to)
    }

    /// A rectangle round every route of so many moves. What they do not need to cover the gap, they
    /// can spend on going aside and back.
    pub fn region(self, moves: Moves, reach: i128) -> Rect {
        let spare = Point::both(moves * reach).zip(self.to - self.from, |all, gap| all - gap.abs());
        self.span().grown(spare.zip(Point::ZERO, |spare, least| spare.max(least) / 2))
    }
}
