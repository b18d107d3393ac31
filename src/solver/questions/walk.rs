//! The ways down a field.

use core::iter::successors;

use super::Solver;
use super::field::{Bulk, Field, by_formula};
use crate::solver::Square;
use crate::solver::budget::Work;
use crate::solver::ground::Heading;
use crate::solver::point::{Moves, Point, Rect};
use crate::solver::route::{Route, Stretch, Way};
use crate::{Error, Leaper};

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
        let beside = self.ground.next(self.heading.opposite(), at);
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
    /// Those of [`Field::distance`] and of [`Solver::route`].
    pub fn walk(&self, square: Square) -> Result<Route, Error> {
        let (start, moves) = (Point::from(square), self.moves(square.into())?);
        let way = match self.bulk {
            Bulk::Formula(leaper) => self.way_by_formula(leaper, square, moves),
            _ => {
                let step =
                    |&(at, left): &(Point, Moves)| Some((self.nearer(at, left).next()?, left - 1));
                let squares = successors(Some((start, moves)), step).skip(1).map(|(at, _)| at);
                Some(Way::at(start).then_land_on(squares)?)
            }
        };
        match way.filter(|way| way.moves == moves && Rect::RANGE.holds(way.extent)) {
            Some(whole) => whole.into_route(),
            None => self.walk_by_search(square),
        }
    }

    fn nearer(&self, at: Point, moves: Moves) -> impl Iterator<Item = Point> {
        let is_nearer = move |next| self.known(next) == Ok(moves - 1);
        self.ground.next_where(self.heading.opposite(), at, is_nearer)
    }

    fn way_by_formula(&self, leaper: Leaper, from: Square, moves: Moves) -> Option<Way> {
        let is_nearest =
            |&&it: &&Point| by_formula(&self.board, leaper, it, from.into()) == Some(moves);
        let source = self.sources.iter().find(is_nearest)?;
        let (to, span) = (source.square()?, Rect::at(*source).with(from.into()));
        // A leaper's route keeps within a few moves of the straight line.
        let aside = if leaper == Leaper::KNIGHT { 0 } else { 6 * self.ground.piece.reach };
        let stretch = Stretch::by_formula(&self.board, leaper, from, to)?;
        Some(Way::at(from.into()).then(stretch, moves, span.grown(Point::both(aside))))
    }

    fn walk_by_search(&self, from: Square) -> Result<Route, Error> {
        let solver = |heading| {
            let mut solver = Solver::new(self.board, self.ground.piece.set(heading).clone());
            solver.search.ground.walls = self.ground.walls.clone();
            solver.set_limits(self.limits);
            solver
        };
        let downward = self.heading.opposite();
        let (_, places) =
            solver(Heading::Forward).closest(from.into(), &self.sources, downward, Work::MAX)?;
        let (mut solver, mut route) = (solver(downward), Err(Error::OutOfRange));
        for source in places.into_iter().filter_map(|place| self.sources[place].square()) {
            // A start that is blocked is open to the piece that left it.
            let was_blocked = solver.is_blocked(source);
            solver.set_blocked(source, false)?;
            route = solver.route(from, source);
            if !matches!(route, Err(Error::OutOfRange)) {
                break;
            }
            solver.set_blocked(source, was_blocked)?;
        }
        route
    }
}
