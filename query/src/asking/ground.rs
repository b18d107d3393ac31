//! What a trip is searched on: walls, which the solver knows, or a chess position.

use knight_moves::Error;
use knight_moves::solver::Solver;

use super::play::{Choices, Play};
use super::route::List;
use crate::{Bar, Count, Route, Square};

/// A ground serves the trips from one start. [`Error::Unreachable`] stands for no route.
pub struct Ground<'a> {
    pub from: Square,
    /// The solver has the walls, but none of a position's pieces.
    pub solver: &'a mut Solver,
    pub play: Option<Play<'a>>,
}

impl Ground<'_> {
    pub fn distance(&mut self, to: Square) -> Result<u64, Error> {
        match &self.play {
            Some(play) => play.distance(to).ok_or(Error::Unreachable),
            None => self.solver.distance(self.from, to),
        }
    }

    pub fn nearest(&mut self, goals: &[Square]) -> Result<(Vec<Square>, u64), Error> {
        match &self.play {
            Some(play) => play.nearest(goals).ok_or(Error::Unreachable),
            None => self.solver.nearest(self.from, goals),
        }
    }

    /// In a position it is the route of the board without the pieces, if they allow that.
    pub fn route(&mut self, to: Square) -> Result<Route, Error> {
        let (choices, usual) = (self.choices(to)?, self.solver.route(self.from, to)?);
        let Some(choices) = choices else { return Ok(usual.into()) };
        let usual = Some(Vec::from_iter(usual)).filter(|route| choices.holds(route));
        usual.or_else(|| choices.into_routes().next()).map(Route::from).ok_or(Error::Unreachable)
    }

    pub fn all_routes(&mut self, to: Square) -> Result<List, Error> {
        if let Some(choices) = self.choices(to)? {
            return Ok(List::Listed(choices.moves, choices.into_routes()));
        }
        let routes = self.solver.all_routes(self.from, to)?;
        routes.is_complete().then(|| List::Solved(routes.into())).ok_or(Error::OutOfRange)
    }

    /// The goals are all equally near.
    pub fn count(&mut self, goals: &[Square]) -> Result<Count, Error> {
        let Some(play) = &self.play else {
            let count = self.solver.count_routes_to_any(self.from, goals)?;
            return Ok(Count::from_bytes_le(&count.to_le_bytes()));
        };
        let counts = goals.iter().map(|&to| Some(play.choices(to)?.count));
        counts.sum::<Option<u64>>().map(Count::from).ok_or(Error::Unreachable)
    }

    pub fn best_moves(&mut self, to: Square) -> Result<Vec<Square>, Error> {
        if let Some(choices) = self.choices(to)? {
            return Ok(choices.first_moves());
        }
        let moves = self.solver.best_moves(self.from, to)?;
        moves.is_complete().then(|| moves.collect()).ok_or(Error::OutOfRange)
    }

    /// Goes on from a square that the piece has reached, and has captured on.
    pub fn move_to(&mut self, square: Square) {
        (self.from, self.play) = (square, self.play.as_ref().map(|play| play.moved_to(square)));
    }

    /// Why the piece may not land on the square, if it may not.
    pub fn bar_on(&self, square: Square) -> Option<Bar> {
        match &self.play {
            Some(play) => play.any_bar_on(square),
            None => self.solver.is_blocked(square).then_some(Bar::Wall),
        }
    }

    /// `None` outside a position.
    pub fn choices(&self, to: Square) -> Result<Option<Choices>, Error> {
        self.play.as_ref().map(|play| play.choices(to).ok_or(Error::Unreachable)).transpose()
    }
}
