//! The values that answers hold.

use std::iter::Flatten;
use std::vec;

use knight_moves::solver::{self, AllRoutes};

use super::play::ListedRoutes;
use crate::{BoardSpec, Square, Written};

/// A number of routes, of any size.
pub type Count = num_bigint::BigUint;

/// The squares of a shortest route, both ends included. A long one is worked out as it is read.
#[derive(Clone, Debug)]
pub struct Route {
    moves: u64,
    squares: Squares,
}

#[derive(Clone, Debug)]
enum Squares {
    Solved(solver::Route),
    Listed(vec::IntoIter<Square>),
}

/// Every shortest route between the nearest ends, made as they are asked for.
pub struct Routes {
    pub moves: u64,
    lists: Flatten<vec::IntoIter<List>>,
}

/// The routes between one start and one goal.
pub enum List {
    Solved(Box<AllRoutes>),
    /// The moves of each, and the routes of a position.
    Listed(u64, ListedRoutes),
}

impl Route {
    /// The moves of the whole route, however much of it has been read.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Whether every square has a name. A route of `longest` moves or more is not looked through,
    /// and has names only if its whole board has.
    pub fn has_names(&self, board: BoardSpec, longest: u64) -> bool {
        let has_name = |square| Written::named(square).is_some();
        board.window().is_some_and(|whole| has_name(whole.high))
            || (self.moves() < longest && self.clone().all(has_name))
    }
}

impl From<solver::Route> for Route {
    fn from(route: solver::Route) -> Self {
        Self { moves: route.moves(), squares: Squares::Solved(route) }
    }
}

impl From<Vec<Square>> for Route {
    fn from(squares: Vec<Square>) -> Self {
        let moves = squares.len().saturating_sub(1) as u64;
        Self { moves, squares: Squares::Listed(squares.into_iter()) }
    }
}

impl Iterator for Route {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        match &mut self.squares {
            Squares::Solved(route) => route.next(),
            Squares::Listed(squares) => squares.next(),
        }
    }
}

/// Two routes are equal if the same squares are still to come.
impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        Iterator::eq(self.clone(), other.clone())
    }
}

impl Routes {
    /// There is at least one list, and all have routes of one length.
    pub(super) fn of(lists: Vec<List>) -> Self {
        let moves = match &lists[0] {
            List::Solved(routes) => routes.moves(),
            List::Listed(moves, _) => *moves,
        };
        Self { moves, lists: lists.into_iter().flatten() }
    }
}

impl Iterator for Routes {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        self.lists.next()
    }
}

impl Iterator for List {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        match self {
            Self::Solved(routes) => routes.next().map(Route::from),
            Self::Listed(_, routes) => routes.next().map(Route::from),
        }
    }
}
