//! The nearest of several goals.

use alloc::vec::Vec;

use super::Solver;
use crate::Error;
use crate::solver::Square;
use crate::solver::budget::{PROBE, Work, unless_too_large};
use crate::solver::flood;
use crate::solver::ground::Heading;
use crate::solver::memory::{Set, collect, insert, push};
use crate::solver::point::{ENDLESS, Moves, Point, Rect, narrow};
use crate::solver::trip::Trip;

/// The fewest moves, and the places in a list of the squares that take so few.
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
        let (start, points) = (self.on_board(from)?, self.all_on_board(goals)?);
        let span = points.iter().copied().fold(Rect::at(start), Rect::with);
        let can_flood = points.len() > 1 && flood::fits(span, &self.search.effort);
        let patience = if can_flood { 16 * span.area() as Work + 4096 * PROBE } else { Work::MAX };
        // Goals that crowd their span take longer to sort than to flood.
        let one_by_one = match can_flood && span.area() / 8 < points.len() as i128 {
            true => Err(Error::WorkspaceFull),
            false => self.closest(start, &points, Heading::Forward, patience),
        };
        let (moves, places) = match one_by_one {
            Err(Error::WorkspaceFull) if can_flood => {
                self.closest_by_field(start, &points, span)?
            }
            found => found?,
        };
        let (mut seen, mut nearest) = (Set::default(), Vec::new());
        for place in places {
            if insert(&mut seen, goals[place])? {
                push(&mut nearest, goals[place])?;
            }
        }
        Ok((nearest, narrow(moves)?))
    }

    pub(super) fn all_on_board(&self, squares: &[Square]) -> Result<Vec<Point>, Error> {
        squares.iter().try_for_each(|&square| self.on_board(square).map(drop))?;
        collect(squares.iter().map(|&square| square.into()))
    }

    /// Heading forward from `here` to the others, or back to them. It asks about them one by one,
    /// the nearest on the plane first, and gives up once that has taken so much work.
    pub(super) fn closest(
        &mut self,
        here: Point,
        others: &[Point],
        heading: Heading,
        work: Work,
    ) -> Result<Closest, Error> {
        let trip = |other| match heading {
            Heading::Forward => Trip { from: here, to: other },
            Heading::Backward => Trip { from: other, to: here },
        };
        let mut hopeful = Vec::new();
        for (place, trip) in others.iter().map(|&other| trip(other)).enumerate() {
            self.search.effort.note(PROBE)?;
            if !self.search.ground.walls.contains(trip.to) {
                let floor =
                    unless_too_large(self.search.moves_left(trip, Heading::Forward, trip.from))?;
                floor
                    .unwrap_or(Some(0))
                    .map_or(Ok(()), |floor| push(&mut hopeful, (floor, place)))?;
            }
        }
        hopeful.sort_unstable();

        let mut closest = (ENDLESS, Vec::new());
        let deadline = self.search.effort.spent().saturating_add(work);
        for (floor, place) in hopeful {
            if floor > closest.0 {
                break;
            }
            if self.search.effort.spent() > deadline {
                return Err(Error::WorkspaceFull);
            }
            let trip = trip(others[place]);
            self.lift(Some(trip.from));
            keep_if_closest(&mut closest, self.moves(trip), place)?;
        }
        closest.1.sort_unstable();
        Some(closest).filter(|it| !it.1.is_empty()).ok_or(Error::Unreachable)
    }

    fn closest_by_field(
        &mut self,
        start: Point,
        goals: &[Point],
        span: Rect,
    ) -> Result<Closest, Error> {
        let mut field = self.begin_survey(Vec::from([start]), Heading::Forward, span)?;
        self.continue_field(&mut field, || false)?;
        let mut closest = (ENDLESS, Vec::new());
        for (place, &goal) in goals.iter().enumerate() {
            self.search.effort.note(PROBE)?;
            keep_if_closest(&mut closest, field.moves(goal), place)?;
        }
        Some(closest).filter(|it| !it.1.is_empty()).ok_or(Error::Unreachable)
    }
}

#[inline]
fn keep_if_closest(
    (best, places): &mut Closest,
    moves: Result<Moves, Error>,
    place: usize,
) -> Result<(), Error> {
    match moves {
        Ok(moves) if moves < *best => (*best, *places) = (moves, Vec::from([place])),
        Ok(moves) if moves == *best => push(places, place)?,
        Ok(_) | Err(Error::Unreachable) => {}
        Err(error) => return Err(error),
    }
    Ok(())
}
