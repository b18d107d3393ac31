//! The questions about the number of shortest routes.

use num_bigint::BigUint;

use super::{Inquiry, Solver};
use crate::Error;
use crate::solver::count::{self, Count};
use crate::solver::flood::{self, Flood};
use crate::solver::memory::collect;
use crate::solver::point::{Point, Rect, narrow};
use crate::solver::trip::{Heading, Trip};
use crate::solver::{Square, tuning};

impl Solver {
    /// The number of shortest routes. Like the distance, it takes no notice of where `i64` ends.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distance`], and [`Error::Overflow`] if the count has more digits than
    /// the [`Limits`](crate::solver::Limits) allow. [`Solver::count_digits`] then gives its size.
    pub fn count_routes(&mut self, from: Square, to: Square) -> Result<Count, Error> {
        self.inquiry_for(tuning::a_counting_question).count(from, to)
    }

    /// The shortest routes to all the [nearest](Solver::nearest) of some goals together.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::count_routes`].
    ///
    /// ```
    /// use knight_moves::{Board, Leaper, solver::Solver};
    ///
    /// let mut solver = Solver::new(Board::new(8, 8), Leaper::KNIGHT);
    /// assert_eq!(solver.count_routes_to_any((0, 0), &[(3, 3), (4, 2), (7, 7)])?, 3.into());
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn count_routes_to_any(&mut self, from: Square, goals: &[Square]) -> Result<Count, Error> {
        let mut inquiry = self.inquiry_for(tuning::a_counting_question);
        let (nearest, moves) = inquiry.nearest(from, goals)?;
        let (start, moves) = (Point::from(from), moves.into());
        let (goals, ground) = (collect(nearest.iter().map(|&to| to.into()))?, inquiry.ground());
        let regions =
            goals.iter().map(|&to| Trip { from: start, to }.region(moves, ground.piece.reach));
        let ground = ground.leaving(start).within(regions.fold(Rect::at(start), Rect::joined));
        let limits = inquiry.budget.limits;
        let routes = if tuning::are_many_goals(goals.len()) && flood::fits(ground.bounds, limits) {
            let flood = Flood::from_sources(ground, Heading::Forward, &[start], inquiry.budget)?;
            count::down_a_flood(ground, &flood, (&goals, moves), inquiry.budget)?
        } else {
            let add = |sum: BigUint, &to| Ok::<_, Error>(sum + inquiry.count(from, to)?.0);
            nearest.iter().try_fold(BigUint::ZERO, add)?
        };
        Count::within(routes, limits.digits)
    }

    /// The decimal digits of [`Solver::count_routes`]. Past the limit it is an estimate, which is
    /// off by at most one part in a hundred, or by one.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distance`]. Where no estimate can be shown to be so near, it gives
    /// [`Error::WorkspaceFull`].
    ///
    /// ```
    /// use knight_moves::{Board, Leaper, solver::Solver};
    ///
    /// let mut solver = Solver::new(Board::plane(), Leaper::KNIGHT);
    /// assert_eq!(solver.count_digits((0, 0), (178, 178)), Ok(39));
    /// assert_eq!(solver.count_digits((0, 0), (1 << 30, 1 << 30))? / 1_000_000, 215);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn count_digits(&mut self, from: Square, to: Square) -> Result<u64, Error> {
        let mut inquiry = self.inquiry_for(tuning::a_counting_question);
        match inquiry.count(from, to) {
            Err(Error::Overflow) => {}
            count => return Ok(count?.digits()),
        }
        let problem = inquiry.problem(from, to)?;
        let moves = narrow(inquiry.moves(&problem)?)?;
        let digits = count::about_digits(&problem, moves.into(), inquiry.budget)?;
        // The count was shown to be past the limit.
        Ok(digits.max(inquiry.budget.limits.digits.saturating_add(1)))
    }
}

impl Inquiry<'_> {
    fn count(&mut self, from: Square, to: Square) -> Result<Count, Error> {
        if self.terrain.is_plain()
            && let Ok(routes) = self.terrain.board.count_routes(from, to)
        {
            return Count::within(routes.into(), self.budget.limits.digits);
        }
        let problem = self.problem(from, to)?;
        let moves = narrow(self.moves(&problem)?)?;
        count::count(&problem, moves.into(), self.budget)
    }
}
