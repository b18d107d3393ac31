//! The two ends of a question, and the two ways to search between them.

use super::point::{Moves, Point, Rect};

/// Whether a search follows the moves, or traces them back from a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    Forward,
    Backward,
}

impl Heading {
    pub fn opposite(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }

    /// What the piece's moves add up to when a search moves by an offset, and the reverse.
    #[inline]
    pub fn turn(self, offset: Point) -> Point {
        match self {
            Self::Forward => offset,
            Self::Backward => -offset,
        }
    }
}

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

    /// The end that a search seeks.
    pub fn target(self, heading: Heading) -> Point {
        self.source(heading.opposite())
    }

    /// What the piece's moves must add up to, between a search's square and its target.
    #[inline]
    pub fn rest(self, heading: Heading, at: Point) -> Point {
        heading.turn(self.target(heading) - at)
    }

    pub fn offset(self) -> Point {
        self.to - self.from
    }

    pub fn span(self) -> Rect {
        Rect::at(self.from).with(self.to)
    }

    /// A rectangle round a leaper's route by formula, which keeps within a few moves of the straight
    /// line and its ends.
    pub fn near_line(self, reach: i128) -> Rect {
        self.span().grown(Point::both(6 * reach))
    }

    /// A rectangle round every route of so many moves. What they do not need to cover the gap, they
    /// can spend on going aside and back.
    pub fn region(self, moves: Moves, reach: i128) -> Rect {
        debug_assert!(moves * reach >= self.offset().size(), "the moves cover the gap");
        let aside = |all: i128, gap: i128| (all - gap.abs()) / 2;
        self.span().grown(Point::both(moves * reach).zip(self.offset(), aside))
    }
}

#[cfg(test)]
#[test]
fn the_rectangles_of_a_trip_hold_its_routes() {
    let trip = Trip { from: Point::ZERO, to: (1, 0).into() };
    assert_eq!(trip.region(3, 2), Rect { low: (-2, -3).into(), high: (3, 3).into() });
    let route = crate::Leaper::new(31, 60).route((0, 0), (1, 0)).unwrap().flatten();
    let extent = route.map(Point::from).fold(trip.span(), Rect::with);
    assert!(trip.near_line(60).holds(extent) && !trip.span().grown(Point::both(66)).holds(extent));
}
