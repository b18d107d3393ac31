//! The questions about every shortest route: the best moves, and the list.

use alloc::vec::{self, Vec};
use core::fmt;
use core::iter::FusedIterator;

use super::Solver;
use crate::Error;
use crate::solver::Square;
use crate::solver::budget::unless_too_large;
use crate::solver::ground::Heading;
use crate::solver::guide::{Guide, Known, Walk};
use crate::solver::memory::collect;
use crate::solver::point::{Moves, Rect, narrow};
use crate::solver::route::{Route, Way};
use crate::solver::trip::Trip;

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
        let trip = self.trip(from, to)?;
        let moves = self.moves(trip)?;
        let guide = self.guide_to_first_move(trip, moves)?;
        let best = collect(guide.best_moves(trip.from, moves - 1))?;
        let squares = collect(best.iter().filter_map(|it| it.square()))?;
        if squares.is_empty() && moves > 0 {
            return Err(Error::OutOfRange);
        }
        Ok(BestMoves { is_complete: squares.len() == best.len(), squares: squares.into_iter() })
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
        let trip = self.trip(from, to)?;
        let moves = self.moves(trip)?;
        let guide = match self.in_range(|it| it.search.guide(&it.board, trip, moves)) {
            Err(Error::Unreachable) => return Err(Error::OutOfRange),
            guide => guide?,
        };
        let is_complete = self.stays_in_range(trip, moves)?;
        Ok(AllRoutes {
            moves: narrow(moves)?,
            is_complete,
            place: Place::Before(Walk::first(guide)),
        })
    }

    /// Asks for the distance from each neighbour, which is far less work than a whole guide.
    fn guide_to_first_move(&mut self, trip: Trip, moves: Moves) -> Result<Guide, Error> {
        let (ground, mut nearer) = (self.search.ground.clone(), Vec::new());
        self.leave_start();
        for next in ground.next(Heading::Forward, trip.from).filter(|_| moves > 0) {
            let floor = unless_too_large(self.search.moves_left(trip, Heading::Forward, next))?;
            if floor.is_none_or(|floor| floor.is_some_and(|floor| floor < moves)) {
                match self.moves(Trip { from: next, ..trip }) {
                    Ok(left) if left < moves => nearer.push(next),
                    Ok(_) | Err(Error::Unreachable) => {}
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(Guide::new(ground, trip, moves, Known::Asked(nearer)))
    }

    /// Whether no shortest route leaves the range; false if that is too hard to tell.
    fn stays_in_range(&mut self, trip: Trip, moves: Moves) -> Result<bool, Error> {
        if Rect::RANGE.holds(self.search.ground.bounds)
            || !self.search.may_leave(Rect::RANGE, trip, moves)
        {
            return Ok(true);
        }
        let all = self.count(trip, moves);
        match (all, self.in_range(|it| it.count(trip, moves))) {
            (Ok(all), Ok(in_range)) => Ok(all == in_range),
            (Err(Error::Interrupted), _) | (_, Err(Error::Interrupted)) => Err(Error::Interrupted),
            _ => Ok(false),
        }
    }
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
    place: Place,
}

#[derive(Clone)]
enum Place {
    Before(Walk),
    After(Walk),
    End,
}

impl AllRoutes {
    /// The moves of each route.
    #[must_use]
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// False if routes are left out, because `i64` cannot hold a square of theirs. It is also false
    /// where routes come so near the end of the range, and are too many to count.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

impl Iterator for AllRoutes {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        let walk = match core::mem::replace(&mut self.place, Place::End) {
            Place::Before(first) => first,
            Place::After(last) => last.following()?,
            Place::End => return None,
        };
        self.place = Place::After(walk.clone());
        Way::of(walk).into_route().ok()
    }
}

impl FusedIterator for AllRoutes {}

impl fmt::Debug for AllRoutes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AllRoutes").field("moves", &self.moves).finish_non_exhaustive()
    }
}
