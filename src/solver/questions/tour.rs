//! The fewest moves that land on several squares.

use alloc::vec::Vec;
use core::fmt;

use super::{Inquiry, Solver};
use crate::Error;
use crate::solver::budget::Halt;
use crate::solver::held_karp::{Hops, best_order};
use crate::solver::memory::{collect, push};
use crate::solver::point::narrow;
use crate::solver::problem::Problem;
use crate::solver::route::Route;
use crate::solver::way::Way;
use crate::solver::{Square, tuning};

/// Where a tour ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TourEnd {
    /// On its last stop.
    Anywhere,
    /// On this square, which for a round trip is the start.
    At(Square),
}

/// A best order of some stops, from [`Solver::tour`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    from: Square,
    order: Vec<Square>,
    end: TourEnd,
    moves: u64,
}

impl Tour {
    /// The most stops, not counting repeats or the start. Each one more doubles the work.
    pub const MOST_STOPS: usize = 20;

    /// The moves of the whole tour.
    #[must_use]
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Each stop once, in the order of the visits.
    #[must_use]
    pub fn order(&self) -> &[Square] {
        &self.order
    }
}

/// Why there is no tour.
///
/// ```
/// use knight_moves::solver::{Solver, TourEnd};
/// use knight_moves::{Board, Error, Leaper};
///
/// let mut solver = Solver::new(Board::new(3, 3), Leaper::KNIGHT);
/// let failure = solver.tour((0, 0), &[(2, 2), (1, 1)], TourEnd::Anywhere).unwrap_err();
/// assert_eq!((failure.error, failure.stop), (Error::Unreachable, Some((1, 1))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TourError {
    /// The cause.
    pub error: Error,
    /// The stop that is off the board or cannot be reached, if that is the cause. For a piece that
    /// cannot go back, it may be a stop that rules out another, or the end.
    pub stop: Option<Square>,
}

impl Solver {
    /// The fewest moves that land on every stop, in any order. A stop on the start is visited
    /// before the first move. Only the walls block a leg, and the stops do not.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distance`], and at once [`Error::TooManyStops`] past
    /// [`Tour::MOST_STOPS`].
    ///
    /// ```
    /// use knight_moves::solver::{Solver, TourEnd};
    /// use knight_moves::{Board, Leaper};
    ///
    /// let mut solver = Solver::new(Board::new(8, 8), Leaper::KNIGHT);
    /// let tour = solver.tour((0, 0), &[(4, 2), (2, 1)], TourEnd::Anywhere)?;
    /// assert_eq!((tour.moves(), tour.order()), (2, &[(2, 1), (4, 2)][..]));
    /// assert!(solver.tour_route(&tour)?.eq([(0, 0), (2, 1), (4, 2)]));
    /// # Ok::<(), knight_moves::solver::TourError>(())
    /// ```
    pub fn tour(
        &mut self,
        from: Square,
        stops: &[Square],
        end: TourEnd,
    ) -> Result<Tour, TourError> {
        let (mut inquiry, mut others) = (self.touring(stops), Vec::new());
        for &stop in stops {
            inquiry.on_board(stop).map_err(|error| TourError { error, stop: Some(stop) })?;
            if stop != from && !others.contains(&stop) {
                push(&mut others, stop)?;
            }
            if others.len() > Tour::MOST_STOPS {
                return Err(Error::TooManyStops.into());
            }
        }
        let last = |inquiry: &mut Inquiry, stop| match end {
            TourEnd::Anywhere => Ok(Some(0)),
            TourEnd::At(goal) => inquiry.hop(from, stop, goal),
        };
        let direct = last(&mut inquiry, from)?;
        let unreachable = |stop| TourError { error: Error::Unreachable, stop: Some(stop) };
        let mut hops = Hops::default();
        for &stop in stops.iter().filter(|&&stop| stop == from).take(1).chain(&others) {
            let first = inquiry.hop(from, from, stop)?.ok_or(unreachable(stop))?;
            if stop != from {
                push(&mut hops.first, first)?;
            }
        }
        let direct = direct.ok_or(Error::Unreachable)?;
        for (place, &stop) in others.iter().enumerate() {
            push(&mut hops.last, last(&mut inquiry, stop)?.ok_or(unreachable(stop))?)?;
            let mut onward = Vec::new();
            for (other, &next) in others.iter().enumerate() {
                let back = hops.between.get(other).map(|moves| moves[place]);
                let moves = match back.filter(|_| inquiry.terrain.piece.is_reversible) {
                    Some(same) => same,
                    None => inquiry.hop(from, stop, next)?,
                };
                // Reaching is transitive, so an order exists if each pair has one.
                if moves.is_none() && back == Some(None) {
                    return Err(unreachable(stop));
                }
                push(&mut onward, moves)?;
            }
            push(&mut hops.between, onward)?;
        }
        let (moves, order) = best_order(&hops, inquiry.budget)?.unwrap_or((direct, Vec::new()));
        let at_start = stops.contains(&from).then_some(from);
        let order = collect(at_start.into_iter().chain(order.into_iter().map(|it| others[it])))?;
        Ok(Tour { from, order, end, moves })
    }

    /// The squares of a tour: a shortest route from each stop to the next.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::route`].
    pub fn tour_route(&mut self, tour: &Tour) -> Result<Route, Error> {
        let end = if let TourEnd::At(goal) = tour.end { Some(goal) } else { None };
        let (mut inquiry, mut at, mut way) =
            (self.touring(&tour.order), tour.from, Way::at(tour.from.into()));
        for next in tour.order.iter().copied().chain(end) {
            let hop = inquiry.hop_problem(tour.from, at, next)?;
            (at, way) = (next, way.then(inquiry.way(&hop)?)?);
        }
        Route::of(way)
    }

    fn touring(&mut self, stops: &[Square]) -> Inquiry<'_> {
        let stops = stops.len().min(Tour::MOST_STOPS);
        self.inquiry_for(|limits, walls| tuning::a_tour(limits, walls, stops))
    }
}

impl<'a> Inquiry<'a> {
    /// The moves of one hop of a tour that began at `start`; `None` if there is no way.
    fn hop(&mut self, start: Square, from: Square, to: Square) -> Result<Option<u64>, Error> {
        match self.hop_problem(start, from, to).and_then(|hop| self.moves(&hop)) {
            Err(Error::Unreachable) => Ok(None),
            moves => narrow(moves?).map(Some),
        }
    }

    fn hop_problem(&self, start: Square, from: Square, to: Square) -> Result<Problem<'a>, Error> {
        let hop = self.problem(from, to)?;
        let later = Problem { ground: hop.ground.after_leaving(start.into()), ..hop };
        Ok(if from == start { hop } else { later })
    }
}

impl From<Halt> for TourError {
    fn from(halt: Halt) -> Self {
        Error::from(halt).into()
    }
}

impl From<Error> for TourError {
    fn from(error: Error) -> Self {
        Self { error, stop: None }
    }
}

impl fmt::Display for TourError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.error, self.stop) {
            (Error::Unreachable, Some((x, y))) => write!(f, "no tour can take in {x},{y}"),
            (Error::OffBoard, Some((x, y))) => write!(f, "the stop {x},{y} is off the board"),
            (Error::TooManyStops, _) => write!(f, "a tour has at most {} stops", Tour::MOST_STOPS),
            (error, _) => error.fmt(f),
        }
    }
}

impl core::error::Error for TourError {}
