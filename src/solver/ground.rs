//! Which moves are legal.

use super::memory::Shared;
use super::point::{Point, Rect};
use super::walls::Walls;
use super::{Move, MoveSet};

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
}

/// A piece's moves, in either heading.
pub struct Piece {
    forward: MoveSet,
    backward: MoveSet,
    /// The most squares along an axis to any square that a move looks at, in either heading.
    pub reach: i128,
    pub has_legs: bool,
    pub is_reversible: bool,
}

impl Piece {
    pub fn new(forward: MoveSet) -> Self {
        let backward = forward.reversed();
        let reach = forward.reach().max(backward.reach()).into();
        let (has_legs, is_reversible) = (forward.has_legs(), forward.is_reversible());
        Self { forward, backward, reach, has_legs, is_reversible }
    }

    pub fn set(&self, heading: Heading) -> &MoveSet {
        match heading {
            Heading::Forward => &self.forward,
            Heading::Backward => &self.backward,
        }
    }
}

/// A piece among edges and walls. A copy is cheap, and keeps the walls as they were.
#[derive(Clone)]
pub struct Ground {
    pub piece: Shared<Piece>,
    pub walls: Shared<Walls>,
    pub bounds: Rect,
    /// Open even if it is a wall, so that a search from the goal can end there.
    pub start: Option<Point>,
    /// Where the piece first stood, which blocks no leg.
    pub vacated: Option<Point>,
}

impl Ground {
    #[inline]
    pub fn is_open(&self, point: Point) -> bool {
        self.bounds.contains(point) && (!self.walls.contains(point) || self.start == Some(point))
    }

    #[inline]
    pub fn blocks_a_leg(&self, point: Point) -> bool {
        self.walls.contains(point) && self.vacated != Some(point)
    }

    /// Where the legal moves land, each square once, in the order of the moves.
    #[inline]
    pub fn next(&self, heading: Heading, at: Point) -> impl Iterator<Item = Point> {
        self.next_where(heading, at, |next| self.is_open(next))
    }

    /// The same, with another rule for where a move may land.
    #[inline]
    pub fn next_where(
        &self,
        heading: Heading,
        at: Point,
        may_land: impl Fn(Point) -> bool,
    ) -> impl Iterator<Item = Point> {
        let is_clear =
            move |it: &Move| !it.legs().iter().any(|&leg| self.blocks_a_leg(at + leg.into()));
        let by_landing = self.piece.set(heading).moves().chunk_by(|a, b| a.offset() == b.offset());
        by_landing.filter_map(move |ways| {
            let next = at + ways.first()?.offset().into();
            (may_land(next) && ways.iter().any(is_clear)).then_some(next)
        })
    }

    /// The part of a region from which a move may leave it, or into which one may enter.
    pub fn rim(&self, region: Rect) -> impl Iterator<Item = Point> + Clone + use<> {
        region.points_round(self.inside_rim(region))
    }

    /// The rest of the region.
    pub fn inside_rim(&self, region: Rect) -> Rect {
        let depth = |side, edge| if side == edge { 0 } else { self.piece.reach };
        let low = region.low + region.low.zip(self.bounds.low, depth);
        Rect { low, high: region.high - region.high.zip(self.bounds.high, depth) }
    }
}
