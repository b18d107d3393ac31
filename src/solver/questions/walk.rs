//! The ways down a field.

use core::iter::successors;

use super::Inquiry;
use super::field::{Bulk, Field};
use crate::Error;
use crate::solver::budget::Budget;
use crate::solver::kept::KeptFloods;
use crate::solver::memory::collect;
use crate::solver::plane::{Plane, Tables};
use crate::solver::point::{Moves, Point, Rect};
use crate::solver::problem::Problem;
use crate::solver::route::Route;
use crate::solver::trip::{Heading, Trip};
use crate::solver::way::Way;
use crate::solver::{Square, tuning};

impl Field {
    /// The squares of the window that are one move nearer a source. In a field to some goals, they
    /// are the best moves; in one from some starts, the squares that a shortest route comes from.
    ///
    /// A wall has no distance, but a piece may stand on it. From there they are the nearest of the
    /// squares one move away, so monsters that block each other can share a field.
    ///
    /// If a piece with legs has several starts and one is blocked, a route from that one may need
    /// the leg that it freed. Such a move is left out here, but [`Field::walk`] finds it.
    pub fn downhill(&self, square: Square) -> impl Iterator<Item = Square> {
        let at = Point::from(square);
        let beside = self.ground().next(self.heading.opposite(), at);
        let moves = match self.moves(at) {
            Err(Error::Unreachable) if self.heading == Heading::Backward => {
                beside.filter_map(|next| Some(self.moves(next).ok()? + 1)).min()
            }
            moves => moves.ok(),
        };
        let is_known = |&at: &Point| self.window.contains(at);
        self.nearer(at, moves.unwrap_or(0)).filter(is_known).filter_map(Point::square)
    }

    /// The squares from this one down to a nearest source. In a field from some starts, that is a
    /// shortest route read backwards.
    ///
    /// It costs no more than its squares, unless it leaves what was flooded, as it does from a
    /// window far from the sources. Then it takes a search, which cannot be interrupted.
    ///
    /// # Errors
    ///
    /// Those of [`Field::distance`] and of [`Solver::route`](super::Solver::route).
    pub fn walk(&self, square: Square) -> Result<Route, Error> {
        let (start, moves) = (Point::from(square), self.moves(square.into())?);
        let step = |&(at, left): &(Point, Moves)| Some((self.nearer(at, left).next()?, left - 1));
        let squares = successors(Some((start, moves)), step).map(|(at, _)| at);
        let way = match self.bulk {
            // Such a route may be too long to list, and the search begins with the formula.
            Bulk::Formula => None,
            _ => Some(Way::through(collect(squares)?)?),
        };
        match way.filter(|way| way.moves == moves && Rect::RANGE.holds(way.extent)) {
            Some(whole) => Route::of(whole),
            None => Route::of(self.way_by_search(start)?),
        }
    }

    fn nearer(&self, at: Point, moves: Moves) -> impl Iterator<Item = Point> {
        let is_nearer = move |next| self.known(next) == Ok(moves - 1);
        self.ground().next_where(self.heading.opposite(), at, is_nearer)
    }

    fn way_by_search(&self, at: Point) -> Result<Way, Error> {
        let (terrain, downward) = (&self.terrain, self.heading.opposite());
        let (mut tables, mut kept, mut budget): (Tables, KeptFloods, Budget) = Default::default();
        budget.limits = self.limits;
        budget.begin(tuning::a_question(self.limits, terrain.walls.len()));
        let plane = Plane::new(&terrain.piece, &mut tables);
        let mut inquiry = Inquiry::new(terrain, plane, &mut kept, &mut budget);
        let (_, places) = inquiry.closest(at, &self.sources, downward)?;
        let mut ways = places.into_iter().map(|place| {
            let (source, ground) = (self.sources[place], terrain.ground());
            let problem = |start, from, to| Problem {
                ground: ground.leaving(start),
                plane,
                trip: Trip { from, to },
            };
            match downward {
                Heading::Forward => inquiry.way(&problem(at, at, source)),
                // A start that is blocked is open to the piece that left it.
                _ if ground.piece.is_reversible => inquiry.way(&problem(source, at, source)),
                _ => inquiry.way(&problem(source, source, at)).map(Way::reversed),
            }
        });
        ways.find(|way| !matches!(way, Err(Error::OutOfRange))).unwrap_or(Err(Error::OutOfRange))
    }
}
