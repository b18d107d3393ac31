//! The oracle's one answer to each question about a scene. It never sees what the solver claims.

use knight_moves::Error;
use oracle::pieces::{Routes, World};
use oracle::{Area, Point};

use super::Scene;
use crate::range_of;

/// The oracle lists the routes of no larger area.
const LARGEST_AREA: i128 = 100_000;

impl Scene {
    /// Every end and wall is in the focus, and moves can be ordered to keep within four reaches of
    /// any line, so some shortest route stays this near. Were it too near, a right answer would fail.
    fn margin(&self) -> i128 {
        12 * self.reach()
    }

    /// Asks the oracle about the board near the focus.
    pub fn ask<T>(&self, home: Point, question: impl FnOnce(World) -> T) -> T {
        self.ask_within(self.margin(), home, question)
    }

    fn ask_within<T>(&self, margin: i128, home: Point, question: impl FnOnce(World) -> T) -> T {
        let area = Area::around(self.focus.low, self.focus.high, margin).within(self.area);
        let is_blocked = |at| self.walls.contains(&at);
        let home = self.vacated.unwrap_or(home);
        question(World { area, moves: &self.moves, is_blocked: &is_blocked, home })
    }

    /// The same, for so much of the board that it holds every route of so many moves, unless that
    /// is too large.
    pub fn ask_about_all<T>(
        &self,
        (from, to): (Point, Point),
        moves: u64,
        question: impl FnOnce(World) -> T,
    ) -> Option<T> {
        let gap = (from.0 - to.0).abs().min((from.1 - to.1).abs());
        self.ask_within((i128::from(moves) * self.reach() - gap) / 2, from, |world| {
            let (width, height) = world.area.sides();
            (width * height <= LARGEST_AREA).then(|| question(world))
        })
    }

    pub fn distance(&self, from: Point, to: Point) -> Option<u64> {
        self.ask(from, |world| world.search(from)(to))
    }

    pub fn routes(&self, from: Point, to: Point, moves: u64) -> Option<Routes> {
        self.ask_about_all((from, to), moves, |world| world.routes(from, to))
    }

    /// The moves of the route that a trip with this distance must get, or why it gets none.
    pub fn route_in_range(&self, from: Point, to: Point, moves: Option<u64>) -> Result<u64, Error> {
        let moves = moves.ok_or(Error::Unreachable)?;
        let is_in_range = self.ask(from, |world| {
            let area = world.area.within(range_of::<i64>());
            area == world.area || World { area, ..world }.search(from)(to) == Some(moves)
        });
        if is_in_range { Ok(moves) } else { Err(Error::OutOfRange) }
    }

    /// Whether the squares are so many legal moves between the ends.
    pub fn is_route(&self, squares: &[Point], (from, to): (Point, Point), moves: u64) -> bool {
        let (is_blocked, home) = (|at| self.walls.contains(&at), self.vacated.unwrap_or(from));
        let world = World { area: self.area, moves: &self.moves, is_blocked: &is_blocked, home };
        (squares.len() as u64, squares.first(), squares.last())
            == (moves + 1, Some(&from), Some(&to))
            && squares.windows(2).all(|pair| world.next(pair[0]).contains(&pair[1]))
    }
}
