//! One question in progress. All its searches draw on one budget.

use alloc::vec::Vec;

use crate::solver::Square;
use crate::solver::budget::{Budget, Halt, Work};
use crate::solver::ground::{Ground, Terrain};
use crate::solver::kept::KeptFloods;
use crate::solver::memory::collect;
use crate::solver::methods::{self, Method, Schedule};
use crate::solver::plane::Plane;
use crate::solver::point::{Moves, Point, Rect};
use crate::solver::problem::Problem;
use crate::solver::trip::Trip;
use crate::solver::way::Way;
use crate::{Board, Error};

pub struct Inquiry<'a> {
    pub terrain: &'a Terrain,
    pub plane: Plane<'a>,
    pub kept: &'a mut KeptFloods,
    pub budget: &'a mut Budget,
    pub schedule: Schedule,
}

impl<'a> Inquiry<'a> {
    pub fn new(
        terrain: &'a Terrain,
        plane: Plane<'a>,
        kept: &'a mut KeptFloods,
        budget: &'a mut Budget,
    ) -> Self {
        Self { terrain, plane, kept, budget, schedule: Schedule::default() }
    }

    pub fn ground(&self) -> Ground<'a> {
        self.terrain.ground()
    }

    pub fn on_board(&self, square: Square) -> Result<Point, Error> {
        self.terrain.board.contains(square).then(|| square.into()).ok_or(Error::OffBoard)
    }

    pub fn all_on_board(&self, squares: &[Square]) -> Result<Vec<Point>, Error> {
        squares.iter().try_for_each(|&square| self.on_board(square).map(drop))?;
        Ok(collect(squares.iter().map(|&square| square.into()))?)
    }

    /// Checks the ends of a trip, and lifts the piece from its start.
    #[inline]
    pub fn problem(&self, from: Square, to: Square) -> Result<Problem<'a>, Error> {
        self.between(self.on_board(from)?, self.on_board(to)?).ok_or(Error::Unreachable)
    }

    /// The same for squares of the board; `None` if the goal is blocked.
    #[inline]
    pub fn between(&self, from: Point, to: Point) -> Option<Problem<'a>> {
        let (ground, trip) = (self.ground().leaving(from), Trip { from, to });
        (!ground.walls.contains(to)).then_some(Problem { ground, plane: self.plane, trip })
    }

    /// Like [`Budget::allowing`].
    pub fn allowing<T>(
        &mut self,
        work: Work,
        part: impl FnOnce(&mut Inquiry) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let Self { terrain, plane, kept, budget, .. } = self;
        budget.allowing(work, |budget| part(&mut Inquiry::new(terrain, *plane, kept, budget)))
    }

    /// `None` if there is no route.
    pub fn distance(&mut self, problem: &Problem) -> Result<Option<Moves>, Halt> {
        let Problem { ground, trip, .. } = problem;
        if ground.walls.is_empty() && *ground.board == Board::plane() {
            return problem.floor(self.budget);
        }
        if self.terrain.is_plain() && Rect::RANGE.holds(trip.span()) {
            return Ok(ground.by_formula(trip.from, trip.to));
        }
        self.kept.distance(problem, &mut self.schedule, self.budget)
    }

    pub fn moves(&mut self, problem: &Problem) -> Result<Moves, Error> {
        self.distance(problem)?.ok_or(Error::Unreachable)
    }

    /// A shortest route that stays in range.
    pub fn way(&mut self, problem: &Problem) -> Result<Way, Error> {
        // The formula's route is promised where it is clear, however much work that takes to show.
        let by_formula = |budget: &mut _| methods::alone(Method::Formula, problem, budget);
        match self.budget.allowing(Work::MAX, by_formula)?.flatten() {
            Some(way) => Ok(way),
            None => self.way_by(|problem, it| Schedule::default().searched(problem, it), problem),
        }
    }

    /// If the route that a search finds may leave the range, it searches again within the range.
    pub fn way_by(
        &mut self,
        search: impl Fn(&Problem, &mut Budget) -> Result<Option<Way>, Halt>,
        problem: &Problem,
    ) -> Result<Way, Error> {
        let endless = search(problem, self.budget)?.ok_or(Error::Unreachable)?;
        if Rect::RANGE.holds(endless.extent) {
            return Ok(endless);
        }
        let in_range = search(&problem.in_range(), self.budget)?;
        in_range.filter(|way| way.moves == endless.moves).ok_or(Error::OutOfRange)
    }
}
