//! A route that may yet leave the range of 64 bits, kept as a few stretches so that its length
//! costs no memory.

use alloc::vec::Vec;

use super::Square;
use super::budget::Halt;
use super::line::Line;
use super::memory::push;
use super::point::{Moves, Point, Rect};
use super::trip::{Heading, Trip};
use crate::{Board, Leaper, LeaperRoute};

/// Squares of which any can be found at once, by its number.
#[derive(Clone)]
pub enum Track {
    /// At least two squares, a move apart. After the last, the same moves begin again.
    Listed(Vec<Point>),
    Line(Line),
}

impl Track {
    fn after(&self, moves: Moves) -> Point {
        match self {
            Self::Listed(squares) => {
                let round = squares.len() - 1;
                let (rounds, place) = (moves / round as Moves, moves % round as Moves);
                squares[place as usize] + (squares[round] - squares[0]) * rounds
            }
            Self::Line(line) => line.after(moves),
        }
    }

    /// A rectangle round the squares of so many moves, which for a list are whole rounds.
    fn extent(&self, moves: Moves) -> Rect {
        match self {
            Self::Listed(squares) => {
                debug_assert!(moves % (squares.len() as Moves - 1) == 0);
                let first = squares.iter().copied().fold(Rect::at(squares[0]), Rect::with);
                first.joined(first.moved(self.after(moves) - squares[squares.len() - 1]))
            }
            Self::Line(line) => line.extent(moves),
        }
    }
}

/// The squares that some moves land on.
#[derive(Clone)]
pub enum Stretch {
    /// From so many moves along a track to so many, which may be fewer.
    Along(Track, Moves, Moves),
    Knight(crate::Route<i64>),
    Leaper(LeaperRoute<i64>),
}

impl Stretch {
    /// The core's own route: the knight's on the empty board, and any other leaper's on the plane.
    pub fn by_formula(board: &Board<i64>, leaper: Leaper, trip: Trip) -> Option<Self> {
        let (from, to): (Square, Square) = (trip.from.square()?, trip.to.square()?);
        let mut stretch = match leaper {
            Leaper::KNIGHT => Self::Knight(board.route(from, to).ok()?),
            _ => Self::Leaper(leaper.route(from, to).ok()?),
        };
        stretch.next();
        Some(stretch)
    }

    /// Passes over up to so many squares, if that takes no walk. It returns how many.
    pub fn leap(&mut self, most: Moves) -> Moves {
        let Self::Along(_, at, end) = self else { return 0 };
        let moves = (*end - *at).abs().min(most);
        *at += (*end - *at).signum() * moves;
        moves
    }
}

impl Iterator for Stretch {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let has_moved = self.leap(1) == 1;
        match self {
            Self::Along(track, at, _) => has_moved.then(|| track.after(*at)),
            Self::Knight(route) => route.next().map(Point::from),
            Self::Leaper(route) => route.next()?.ok().map(Point::from),
        }
    }
}

pub struct Way {
    pub ends: Trip,
    pub moves: Moves,
    /// If the range holds this rectangle, it holds every square of the way.
    pub extent: Rect,
    pub stretches: Vec<Stretch>,
}

impl Way {
    pub fn at(start: Point) -> Self {
        let ends = Trip { from: start, to: start };
        Self { ends, moves: 0, extent: Rect::at(start), stretches: Vec::new() }
    }

    pub fn of(stretch: Stretch, ends: Trip, moves: Moves, extent: Rect) -> Result<Self, Halt> {
        let mut stretches = Vec::new();
        push(&mut stretches, stretch).map(|()| Self { ends, moves, extent, stretches })
    }

    /// So many moves from the start of a track.
    pub fn along(track: Track, moves: Moves) -> Result<Self, Halt> {
        let (ends, extent) =
            (Trip { from: track.after(0), to: track.after(moves) }, track.extent(moves));
        Self::of(Stretch::Along(track, 0, moves), ends, moves, extent)
    }

    /// Through some squares, of which there is at least one.
    pub fn through(squares: Vec<Point>) -> Result<Self, Halt> {
        match squares.len() as Moves - 1 {
            0 => Ok(Self::at(squares[0])),
            moves => Self::along(Track::Listed(squares), moves),
        }
    }

    pub fn then(mut self, next: Self) -> Result<Self, Halt> {
        debug_assert!(self.ends.to == next.ends.from);
        self.stretches.try_reserve(next.stretches.len())?;
        self.stretches.extend(next.stretches);
        let (ends, extent) =
            (Trip { to: next.ends.to, ..self.ends }, self.extent.joined(next.extent));
        Ok(Self { ends, moves: self.moves + next.moves, extent, ..self })
    }

    /// The same squares from the other end. Only a search makes such a way.
    pub fn reversed(mut self) -> Self {
        self.stretches.reverse();
        for stretch in &mut self.stretches {
            debug_assert!(matches!(stretch, Stretch::Along(..)));
            if let Stretch::Along(_, at, end) = stretch {
                core::mem::swap(at, end);
            }
        }
        Self { ends: Trip { from: self.ends.to, to: self.ends.from }, ..self }
    }

    /// A search traces its way from where it ended back to its source. This is the same way as the
    /// piece plays it.
    pub fn into_played(self, search: Heading) -> Self {
        match search {
            Heading::Forward => self.reversed(),
            Heading::Backward => self,
        }
    }
}
