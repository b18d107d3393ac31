//! The values that answers hold.

use std::iter::Flatten;
use std::vec;

use knight_moves::solver::{self, AllRoutes};

use crate::{BoardSpec, Square, Written};

/// A number of routes, of any size.
pub type Count = num_bigint::BigUint;

/// The squares of a shortest route, both ends included. A long one is worked out as it is read.
#[derive(Clone, Debug)]
pub struct Route(pub(super) solver::Route);

/// Every shortest route between the nearest ends, made as they are asked for.
pub struct Routes {
    pub moves: u64,
    /// False if routes are left out, because they have a square past 64 bits.
    pub is_complete: bool,
    pub(super) lists: Flatten<vec::IntoIter<AllRoutes>>,
}

/// The squares that start a shortest route, in the order of the piece's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestMoves {
    pub squares: Vec<Square>,
    /// False if a move is left out, because its square is past 64 bits.
    pub is_complete: bool,
}

impl Route {
    /// The moves of the whole route, however much of it has been read.
    pub fn moves(&self) -> u64 {
        self.0.moves()
    }

    /// Whether every square has a name. A route of `longest` moves or more is not looked through,
    /// and has names only if its whole board has.
    pub fn has_names(&self, board: BoardSpec, longest: u64) -> bool {
        let has_name = |square| Written::named(square).is_some();
        board.window().is_some_and(|whole| has_name(whole.high))
            || (self.moves() < longest && self.clone().all(has_name))
    }
}

impl Iterator for Route {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.0.next()
    }
}

impl Iterator for Routes {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        self.lists.next().map(Route)
    }
}
