//! The nearest of several goals.

use alloc::vec::Vec;

use super::{Inquiry, Solver};
use crate::Error;
use crate::solver::budget::{Halt, PROBE, Work};
use crate::solver::memory::{Map, collect, push, with_spare_entry};
use crate::solver::point::{ENDLESS, Moves, Point, Rect, narrow};
use crate::solver::trip::Heading;
use crate::solver::{Square, flood, tuning};

/// The fewest moves, and the places in a list of the squares that take so few. There are none if
/// no square can be reached.
pub type Closest = (Moves, Vec<usize>);

impl Solver {
    /// All the goals that take the fewest moves, each once and in their given order, and the
    /// moves. However many goals there are, it costs about one flood at most.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distance`]; [`Error::Unreachable`] only if no goal can be reached.
    ///
    /// ```
    /// use knight_moves::{Board, Leaper, solver::Solver};
    ///
    /// let mut solver = Solver::new(Board::new(8, 8), Leaper::KNIGHT);
    /// let nearest = solver.nearest((0, 0), &[(7, 7), (3, 3), (4, 2)])?;
    /// assert_eq!(nearest, (vec![(3, 3), (4, 2)], 2));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn nearest(&mut self, from: Square, goals: &[Square]) -> Result<(Vec<Square>, u64), Error> {
        self.inquiry().nearest(from, goals)
    }
}

impl Inquiry<'_> {
    pub fn nearest(&mut self, from: Square, goals: &[Square]) -> Result<(Vec<Square>, u64), Error> {
        let (start, points) = (self.on_board(from)?, self.all_on_board(goals)?);
        let span = points.iter().copied().fold(Rect::at(start), Rect::with);
        let can_flood = points.get(1).is_some() && flood::fits(span, self.budget.limits);
        let patience = can_flood.then(|| tuning::patience(points.len(), span.area()));
        let one_by_one = |it: &mut Inquiry| it.closest(start, &points, Heading::Forward);
        let (moves, places) = match patience {
            None => one_by_one(self)?,
            Some(work) => match self.allowing(work, one_by_one)? {
                Some(closest) => closest,
                None => self.closest_by_field(start, &points, span)?,
            },
        };
        let (mut seen, mut nearest) = (Map::default(), Vec::new());
        for place in places {
            if with_spare_entry(&mut seen)?.insert(goals[place], ()).is_none() {
                push(&mut nearest, goals[place])?;
            }
        }
        if nearest.is_empty() { Err(Error::Unreachable) } else { Ok((nearest, narrow(moves)?)) }
    }

    /// Heading forward from `here` to the others, or back to them. It asks about them one by one,
    /// the nearest on the plane first.
    pub fn closest(
        &mut self,
        here: Point,
        others: &[Point],
        heading: Heading,
    ) -> Result<Closest, Halt> {
        let problem = |it: &Self, place: usize| match heading {
            Heading::Forward => it.between(here, others[place]),
            Heading::Backward => it.between(others[place], here),
        };
        let mut hopeful = Vec::new();
        for place in 0..others.len() {
            self.budget.spend(PROBE)?;
            if let Some(problem) = problem(self, place) {
                let floor = self.budget.allowing(Work::MAX, |budget| problem.floor(budget))?;
                floor.unwrap_or(Some(0)).map_or(Ok(()), |it| push(&mut hopeful, (it, place)))?;
            }
        }
        hopeful.sort_unstable();

        let mut closest = (ENDLESS, Vec::new());
        for (floor, place) in hopeful {
            if let Some(problem) = problem(self, place).filter(|_| floor <= closest.0) {
                keep_if_closest(&mut closest, self.distance(&problem)?, place)?;
            }
        }
        closest.1.sort_unstable();
        Ok(closest)
    }

    fn closest_by_field(
        &mut self,
        start: Point,
        goals: &[Point],
        span: Rect,
    ) -> Result<Closest, Halt> {
        let mut field = self.begin_survey(collect([start])?, Heading::Forward, span)?;
        self.survey(&mut field, || false)?;
        let mut closest = (ENDLESS, Vec::new());
        for (place, &goal) in goals.iter().enumerate() {
            self.budget.note(PROBE)?;
            let moves = field.moves(goal);
            debug_assert!(matches!(moves, Ok(_) | Err(Error::Unreachable)), "the field is whole");
            keep_if_closest(&mut closest, moves.ok(), place)?;
        }
        Ok(closest)
    }
}

#[inline]
fn keep_if_closest(
    (best, places): &mut Closest,
    moves: Option<Moves>,
    place: usize,
) -> Result<(), Halt> {
    let Some(moves) = moves.filter(|moves| moves <= best) else { return Ok(()) };
    if core::mem::replace(best, moves) != moves {
        places.clear();
    }
    push(places, place)
}
