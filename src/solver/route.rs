//! A route, kept as a few stretches so that its length costs no memory.

use alloc::collections::VecDeque;
use alloc::vec::{self, Vec};
use core::fmt;
use core::iter::FusedIterator;

use super::Square;
use super::guide::Walk;
use super::line::Line;
use super::memory::collect;
use super::point::{Moves, Point, Rect, narrow};
use crate::{Board, Error, Leaper, LeaperRoute};

/// The squares that some moves land on.
#[derive(Clone)]
pub enum Stretch {
    Listed(vec::IntoIter<Point>),
    /// From so many moves along the line to so many, which may be fewer.
    Line(Line, Moves, Moves),
    Knight(crate::Route<i64>),
    Leaper(LeaperRoute<i64>),
    Guided(Walk),
}

impl Stretch {
    /// The core's own route: the knight's on the empty board, and any other leaper's on the plane.
    pub fn by_formula(
        board: &Board<i64>,
        leaper: Leaper,
        from: Square,
        to: Square,
    ) -> Option<Self> {
        let mut stretch = match leaper {
            Leaper::KNIGHT => Self::Knight(board.route(from, to).ok()?),
            _ => Self::Leaper(leaper.route(from, to).ok()?),
        };
        stretch.next();
        Some(stretch)
    }
}

impl Iterator for Stretch {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        match self {
            Self::Listed(squares) => squares.next(),
            Self::Line(_, at, end) if at == end => None,
            Self::Line(line, at, end) => {
                *at += (*end - *at).signum();
                Some(line.after(*at))
            }
            Self::Knight(route) => route.next().map(Point::from),
            Self::Leaper(route) => route.next()?.ok().map(Point::from),
            Self::Guided(walk) => walk.next(),
        }
    }
}

/// A route that may yet leave the range of 64 bits.
pub struct Way {
    start: Point,
    pub moves: Moves,
    /// A rectangle round every square of the way, which tells whether the way stays in range.
    pub extent: Rect,
    stretches: Vec<Stretch>,
}

impl Way {
    pub fn at(start: Point) -> Self {
        Self { start, moves: 0, extent: Rect::at(start), stretches: Vec::new() }
    }

    pub fn of(walk: Walk) -> Self {
        let (start, moves, extent) = (walk.guide.trip.from, walk.guide.moves, walk.guide.extent());
        Self::at(start).then(Stretch::Guided(walk), moves, extent)
    }

    pub fn then(mut self, stretch: Stretch, moves: Moves, extent: Rect) -> Self {
        self.stretches.push(stretch);
        self.extent = self.extent.with(extent.low).with(extent.high);
        self.moves += moves;
        self
    }

    pub fn then_land_on(self, squares: impl Iterator<Item = Point>) -> Result<Self, Error> {
        let squares = collect(squares)?;
        let extent = squares.iter().copied().fold(self.extent, Rect::with);
        let moves = squares.len() as Moves;
        Ok(self.then(Stretch::Listed(squares.into_iter()), moves, extent))
    }

    /// The other way starts where this ends.
    pub fn then_follow(mut self, other: Self) -> Self {
        self.stretches.extend(other.stretches);
        let extent = self.extent.with(other.extent.low).with(other.extent.high);
        Self { moves: self.moves + other.moves, extent, ..self }
    }

    /// All its squares are in range.
    pub fn into_route(self) -> Result<Route, Error> {
        let (start, stretches) = (self.start.square(), self.stretches.into());
        let moves = narrow(self.moves)?;
        Ok(Route { moves, start, left: moves, stretches })
    }
}

/// An iterator over the squares of a shortest route, both ends included. It borrows nothing, and
/// works out a long route as it goes.
///
/// ```
/// use knight_moves::solver::Solver;
/// use knight_moves::{Board, Leaper};
///
/// let mut solver = Solver::new(Board::quadrant(), Leaper::ZEBRA);
/// let mut route = solver.route((0, 0), (3_000_000_000, 2_000_000_000))?;
/// assert_eq!(route.moves(), 1_000_000_000);
/// assert_eq!(route.nth(2), Some((6, 4)));
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Route {
    moves: u64,
    start: Option<Square>,
    /// The moves not yet yielded.
    left: u64,
    stretches: VecDeque<Stretch>,
}

impl Route {
    /// The moves of the whole route, however much of it has been read.
    #[must_use]
    pub fn moves(&self) -> u64 {
        self.moves
    }
}

impl Iterator for Route {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        if let Some(start) = self.start.take() {
            return Some(start);
        }
        self.left = self.left.checked_sub(1)?;
        loop {
            match self.stretches.front_mut()?.next() {
                Some(next) => return next.square(),
                None => self.stretches.pop_front(),
            };
        }
    }

    fn nth(&mut self, mut squares: usize) -> Option<Square> {
        while squares > 0 {
            // A line can be skipped at once.
            if let (None, Some(Stretch::Line(_, at, end))) =
                (self.start, self.stretches.front_mut())
            {
                let skipped = (*end - *at).abs().min(squares as Moves - 1);
                *at += (*end - *at).signum() * skipped;
                (squares, self.left) = (squares - skipped as usize, self.left - skipped as u64);
            }
            self.next()?;
            squares -= 1;
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(u128::from(self.left) + u128::from(self.start.is_some())).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}

impl FusedIterator for Route {}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Route").field("moves", &self.moves).finish_non_exhaustive()
    }
}

#[cfg(test)]
#[test]
fn a_line_is_skipped_against_its_direction_too() {
    use super::{ground::Heading, plane::Facet};

    let facet = Facet { a: (2, 1).into(), b: (1, 2).into(), has_b: true };
    let line = Line::new(Point::ZERO, facet, (5, 4).into(), Heading::Backward).unwrap();
    let way = Way::at(line.after(9)).then(Stretch::Line(line, 9, 0), 9, line.extent(9));
    assert_eq!(way.into_route().unwrap().nth(7), line.after(2).square());
}
