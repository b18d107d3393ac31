//! The questions about every shortest route: the best moves, and the list.

use alloc::vec::{self, Vec};
use core::fmt;
use core::iter::FusedIterator;

use super::{Inquiry, Solver};
use crate::Error;
use crate::solver::budget::{Budget, Halt, Work};
use crate::solver::guide::{Guide, Plan, Walk};
use crate::solver::memory::push;
use crate::solver::methods::Schedule;
use crate::solver::point::{Moves, Point, Rect, narrow};
use crate::solver::problem::Problem;
use crate::solver::route::Route;
use crate::solver::trip::{Heading, Trip};
use crate::solver::{Square, tuning};

impl Solver {
    /// The moves that start a shortest route, in the order of the piece's moves. There are none if
    /// the piece has arrived.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], and [`Error::OutOfRange`] if `i64` can hold none of them.
    ///
    /// ```
    /// use knight_moves::{Board, Leaper, solver::Solver};
    ///
    /// let mut solver = Solver::new(Board::new(8, 8), Leaper::KNIGHT);
    /// solver.set_blocked((2, 1), true)?;
    /// assert!(solver.best_moves((0, 0), (3, 3))?.eq([(1, 2)]));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn best_moves(&mut self, from: Square, to: Square) -> Result<BestMoves, Error> {
        let mut inquiry = self.inquiry();
        let problem = inquiry.problem(from, to)?;
        let (moves, mut squares, mut is_complete) = (inquiry.moves(&problem)?, Vec::new(), true);
        // The distance from each neighbour is far less work than a whole guide.
        for next in problem.ground.next(Heading::Forward, problem.trip.from) {
            if inquiry.is_nearer(&problem, next, moves)? {
                is_complete &= next.square().is_some();
                next.square().map_or(Ok(()), |square| push(&mut squares, square))?;
            }
        }
        if squares.is_empty() && !is_complete {
            return Err(Error::OutOfRange);
        }
        Ok(BestMoves { squares: squares.into_iter(), is_complete })
    }

    /// Every shortest route, in dictionary order by the order of the piece's moves. Routes are made
    /// as they are asked for, so there may be any number.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::route`].
    ///
    /// ```
    /// use knight_moves::{Board, Leaper, solver::Solver};
    ///
    /// let routes = Solver::new(Board::quadrant(), Leaper::KNIGHT).all_routes((0, 0), (3, 3))?;
    /// let middles: Vec<_> = routes.filter_map(|mut route| route.nth(1)).collect();
    /// assert_eq!(middles, [(2, 1), (1, 2)]);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn all_routes(&mut self, from: Square, to: Square) -> Result<AllRoutes, Error> {
        let mut inquiry = self.inquiry();
        let problem = inquiry.problem(from, to)?;
        let moves = narrow(inquiry.moves(&problem)?)?;
        let guide = Guide::of(&problem.in_range(), moves.into(), inquiry.budget)?;
        let first = Some((inquiry.terrain.clone(), guide.ok_or(Error::OutOfRange)?));
        let work = tuning::a_search(inquiry.budget.limits, 0);
        let leaves = |budget: &mut _| leaves_the_range(&problem, moves.into(), budget);
        let is_complete = inquiry.budget.allowing(work, leaves)? == Some(false);
        Ok(AllRoutes { moves, is_complete, first, last: None })
    }
}

impl<'a> Inquiry<'a> {
    /// Whether the goal is fewer than so many moves from a square that the piece has moved to.
    fn is_nearer(&mut self, first: &Problem<'a>, at: Point, moves: Moves) -> Result<bool, Halt> {
        let ground = first.ground.after_leaving(first.trip.from);
        let rest = Problem { ground, trip: Trip { from: at, ..first.trip }, ..*first };
        let is_fewer = |left: Option<Moves>| left.is_some_and(|left| left < moves);
        Ok(self.budget.allowing(Work::MAX, |budget| rest.floor(budget))?.is_none_or(is_fewer)
            && is_fewer(self.distance(&rest)?))
    }
}

/// Whether a shortest route, of so many moves, has a square that `i64` cannot hold.
fn leaves_the_range(problem: &Problem, moves: Moves, budget: &mut Budget) -> Result<bool, Halt> {
    let Problem { ground, trip, .. } = *problem;
    if Rect::RANGE.holds(problem.region(moves)) {
        return Ok(false);
    }
    problem.any_stray(Rect::RANGE, moves, budget, |at, _, budget| {
        let mut between = |from, to| {
            let part = Problem { trip: Trip { from, to }, ..*problem };
            Schedule::default().shortest(&part, budget).map(|way| way.map(|way| way.moves))
        };
        Ok(ground.is_open(at)
            && between(trip.from, at)?
                .zip(between(at, trip.to)?)
                .is_some_and(|(a, b)| a + b == moves))
    })
}

/// An iterator over the squares from [`Solver::best_moves`].
///
/// ```
/// use knight_moves::{Board, Leaper, solver::Solver};
///
/// let mut solver = Solver::new(Board::plane(), Leaper::KNIGHT);
/// assert!(!solver.best_moves((i64::MAX, 0), (i64::MAX, 2))?.is_complete());
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct BestMoves {
    squares: vec::IntoIter<Square>,
    is_complete: bool,
}

impl BestMoves {
    /// False if a best move is left out, because `i64` cannot hold its square.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

impl Iterator for BestMoves {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        self.squares.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.squares.size_hint()
    }
}

impl ExactSizeIterator for BestMoves {}
impl FusedIterator for BestMoves {}

/// An iterator over the routes from [`Solver::all_routes`]. It borrows nothing. The first route
/// comes at once, and each later one takes as long as a walk along a route.
///
/// ```
/// use knight_moves::{Board, Leaper, solver::Solver};
///
/// let routes = Solver::new(Board::new(8, 8), Leaper::KNIGHT).all_routes((0, 0), (7, 7))?;
/// assert_eq!((routes.moves(), routes.is_complete(), routes.count()), (6, true, 108));
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct AllRoutes {
    moves: u64,
    is_complete: bool,
    /// Until the first route is taken.
    first: Option<Plan>,
    last: Option<Walk>,
}

impl AllRoutes {
    /// The moves of each route.
    #[must_use]
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// False if routes are left out, because `i64` cannot hold a square of theirs. It is also false
    /// where routes come so near the end of the range that it is too much work to tell.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

impl Iterator for AllRoutes {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        self.last = match self.first.take() {
            Some(plan) => Some(Walk::first(plan)),
            None => self.last.as_ref()?.following(),
        };
        Some(Route::walking(self.last.clone()?, self.moves))
    }
}

impl FusedIterator for AllRoutes {}

impl fmt::Debug for AllRoutes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AllRoutes").field("moves", &self.moves).finish_non_exhaustive()
    }
}
