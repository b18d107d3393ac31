//! Which moves are legal.

use super::hull::Hull;
use super::memory::Shared;
use super::point::{Moves, Point, Rect, common_factor};
use super::trip::Heading;
use super::walls::Walls;
use super::{Move, MoveSet};
use crate::{Board, Leaper};

/// A piece's moves, in either heading, and what follows from them.
pub struct Piece {
    forward: MoveSet,
    backward: MoveSet,
    pub hull: Hull,
    /// The most squares along an axis to any square that a move looks at, in either heading.
    pub reach: i128,
    /// The piece sees only every so many rows and columns.
    pub scale: i128,
    pub has_legs: bool,
    pub is_reversible: bool,
}

impl Piece {
    pub fn new(forward: MoveSet) -> Self {
        let backward = forward.reversed();
        let reach = forward.reach().max(backward.reach()).into();
        let looks = forward.moves().iter().flat_map(Move::looks_at);
        let gaps = looks.flat_map(|(x, y)| [x, y]).map(|gap| i128::from(gap).abs());
        let (hull, scale) = (Hull::of(&forward), gaps.fold(0, common_factor).max(1));
        let (has_legs, is_reversible) = (forward.has_legs(), forward.is_reversible());
        Self { forward, backward, hull, reach, scale, has_legs, is_reversible }
    }

    pub fn set(&self, heading: Heading) -> &MoveSet {
        match heading {
            Heading::Forward => &self.forward,
            Heading::Backward => &self.backward,
        }
    }

    pub fn leaper(&self) -> Option<Leaper> {
        self.forward.as_leaper()
    }

    pub fn is_knight(&self) -> bool {
        self.leaper() == Some(Leaper::KNIGHT)
    }
}

/// A piece among edges and walls. A copy is cheap, and keeps the walls as they were.
#[derive(Clone)]
pub struct Terrain {
    pub board: Board<i64>,
    pub piece: Shared<Piece>,
    pub walls: Shared<Walls>,
    /// Where the piece began an earlier trip, which blocks no leg.
    pub home: Option<Point>,
}

impl Terrain {
    #[inline]
    pub fn ground(&self) -> Ground<'_> {
        let Self { board, piece, walls, home } = self;
        Ground { home: home.as_ref(), ..Ground::new(board, piece, walls, Rect::of(board)) }
    }

    /// Whether the piece is the knight, on a board without walls. Then the core has the answers.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.walls.is_empty() && self.piece.is_knight()
    }
}

/// A terrain as one question sees it.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub board: &'a Board<i64>,
    pub piece: &'a Piece,
    pub walls: &'a Walls,
    /// The board, or a part of it.
    pub bounds: Rect,
    /// Open even if it is a wall, so that a search from the goal can end there.
    pub start: Option<Point>,
    /// Where the piece first stood, which blocks no leg.
    pub vacated: Option<Point>,
    /// The same for an earlier trip.
    pub home: Option<&'a Point>,
}

impl<'a> Ground<'a> {
    /// No wall is lifted.
    pub fn new(board: &'a Board<i64>, piece: &'a Piece, walls: &'a Walls, bounds: Rect) -> Self {
        Self { board, piece, walls, bounds, start: None, vacated: None, home: None }
    }

    /// With the piece lifted from its start.
    pub fn leaving(self, start: Point) -> Self {
        Self { start: Some(start), vacated: Some(start), ..self }
    }

    /// For a later part of a route: the start is a wall again, if it was, but not for legs.
    pub fn after_leaving(self, start: Point) -> Self {
        Self { start: None, vacated: self.piece.has_legs.then_some(start), ..self }
    }

    /// As if the board ended where a region does.
    pub fn within(self, region: Rect) -> Self {
        Self { bounds: self.bounds.within(region), ..self }
    }

    #[inline]
    pub fn is_open(&self, point: Point) -> bool {
        self.bounds.contains(point) && (!self.walls.contains(point) || self.start == Some(point))
    }

    #[inline]
    fn blocks_a_leg(&self, point: Point) -> bool {
        self.walls.contains(point) && self.vacated != Some(point) && self.home != Some(&point)
    }

    /// Whether one of the ways to make a move has no leg blocked.
    #[inline]
    pub fn is_clear(&self, ways: &[Move], at: Point) -> bool {
        ways.iter().any(|way| !way.legs().iter().any(|&leg| self.blocks_a_leg(at + leg.into())))
    }

    /// Where the legal moves land, each square once, in the order of the moves.
    #[inline]
    pub fn next(self, heading: Heading, at: Point) -> impl Iterator<Item = Point> {
        self.next_where(heading, at, move |next| self.is_open(next))
    }

    /// The same, with another rule for where a move may land.
    #[inline]
    pub fn next_where(
        self,
        heading: Heading,
        at: Point,
        may_land: impl Fn(Point) -> bool,
    ) -> impl Iterator<Item = Point> {
        self.piece.set(heading).by_offset().filter_map(move |ways| {
            let next = at + ways.first()?.offset().into();
            (may_land(next) && self.is_clear(ways, at)).then_some(next)
        })
    }

    /// The core's distance, which takes no notice of walls: the knight's on the board, and any other
    /// leaper's on the plane.
    #[inline]
    pub fn by_formula(&self, from: Point, to: Point) -> Option<Moves> {
        let (from, to) = (from.square()?, to.square()?);
        match self.piece.leaper()? {
            Leaper::KNIGHT => self.board.distance(from, to).ok().map(Moves::from),
            leaper => leaper.moves_between(&[from, to]).map(|moves| moves as Moves),
        }
    }

    /// The squares between a point and the nearer edge, along each axis.
    pub fn room_at(&self, at: Point) -> Point {
        (at - self.bounds.low).zip(self.bounds.high - at, i128::min)
    }

    /// The part of a region from which a move may leave it, or into which one may enter.
    pub fn rim(&self, region: Rect) -> impl Iterator<Item = Point> + Clone + use<> {
        let depth = |side, edge| if side == edge { 0 } else { self.piece.reach };
        let low = region.low + region.low.zip(self.bounds.low, depth);
        let high = region.high - region.high.zip(self.bounds.high, depth);
        region.points_round(Rect { low, high })
    }
}

#[cfg(test)]
#[test]
fn a_blocked_start_is_open_only_until_the_piece_has_left() {
    let (board, piece) = (&Board::new(9, 10), &Piece::new(MoveSet::horse()));
    let (mut walls, start) = (Walls::default(), Point { x: 7, y: 2 });
    walls.add((7, 2)).unwrap();
    let bounds = Rect { low: (1, 1).into(), high: (8, 9).into() };
    let ground = Ground::new(board, piece, &walls, bounds);
    let (first, later) = (ground.leaving(start), ground.leaving(start).after_leaving(start));
    assert_eq!([ground, first, later].map(|it| it.is_open(start)), [false, true, false]);
    assert_eq!([ground, first, later].map(|it| it.blocks_a_leg(start)), [true, false, false]);
    assert_eq!(ground.room_at(start), Point { x: 1, y: 1 });
}
