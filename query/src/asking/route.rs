//! The values that answers hold.

use std::iter::Flatten;
use std::vec;

use knight_moves::solver::{self, AllRoutes};

use super::play::ListedRoutes;
use crate::{Axes, BoardSpec, Square, Written};

/// The most squares that are looked through for one without a name.
const LONGEST_NAMED: u64 = 1 << 21;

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
    /// Each route but the first has given up its first square.
    Joined(Box<Flatten<vec::IntoIter<Route>>>),
}

/// Every shortest route between the nearest ends, made as they are asked for.
pub struct Routes {
    pub moves: u64,
    lists: Flatten<vec::IntoIter<List>>,
}

/// The routes between one start and one goal.
#[derive(Clone)]
pub enum List {
    Solved(Box<AllRoutes>),
    /// The moves of each, and the routes of a position.
    Listed(u64, ListedRoutes),
    /// The routes by some stops. Each hop takes its routes in turn, as a digit of a counter does.
    Joined(u64, Vec<Hop>),
}

#[derive(Clone)]
pub struct Hop {
    all: List,
    /// `None` after the last of the joined routes.
    present: Option<Route>,
    later: List,
}

impl Route {
    /// Each route begins where the one before it ends, and their moves add up within 64 bits.
    pub(super) fn joined(mut routes: Vec<Self>) -> Self {
        routes.iter_mut().skip(1).for_each(|route| _ = route.next());
        let moves = routes.iter().map(Self::moves).sum();
        Self { moves, squares: Squares::Joined(Box::new(routes.into_iter().flatten())) }
    }

    /// The moves of the whole route, however much of it has been read.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Whether the route is written in names, where the question's squares were text.
    pub fn goes_by_name(&self, axes: Axes) -> bool {
        axes.is_algebraic() && self.has_names(axes.board(), LONGEST_NAMED)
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
            Squares::Joined(squares) => squares.next(),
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
            List::Listed(moves, _) | List::Joined(moves, _) => *moves,
        };
        Self { moves, lists: lists.into_iter().flatten() }
    }

    /// Every way to join one route of each list.
    pub(super) fn joined(moves: u64, lists: Vec<List>) -> Self {
        Self::of(vec![List::Joined(moves, lists.into_iter().map(Hop::first).collect())])
    }
}

impl Hop {
    fn first(all: List) -> Self {
        let mut later = all.clone();
        Self { all, present: later.next(), later }
    }

    /// Moves the last hop on, and carries into the hops before it.
    fn advance(hops: &mut [Self]) {
        for (place, hop) in hops.iter_mut().enumerate().rev() {
            hop.present = hop.later.next();
            if hop.present.is_some() || place == 0 {
                return;
            }
            *hop = Self::first(hop.all.clone());
        }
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
            Self::Joined(_, hops) => {
                let routes = hops.iter().map(|hop| hop.present.clone()).collect::<Option<_>>()?;
                Hop::advance(hops);
                Some(Route::joined(routes))
            }
        }
    }
}
