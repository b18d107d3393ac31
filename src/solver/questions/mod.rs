//! The solver, and the questions about one route.

mod choices;
mod counts;
mod field;
mod margins;
mod nearest;
mod survey;
mod tour;
mod walk;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

pub use self::choices::{AllRoutes, BestMoves};
pub use self::field::Field;
pub use self::tour::{Tour, TourEnd, TourError};
use super::budget::{Effort, Limits};
use super::flood::tiled::Tiled;
use super::ground::{Ground, Heading, Piece};
use super::kept::KeptFloods;
use super::memory::Shared;
use super::methods::Search;
use super::plane::Plane;
use super::point::{Moves, Point, Rect, narrow};
use super::route::{Route, Way};
use super::trip::Trip;
use super::walls::Walls;
use super::{MoveSet, Square};
use crate::maze::{Maze, Tile};
use crate::{Board, Error, Leaper};

/// A board, a piece, and walls that can change.
///
/// A piece may leave a blocked start, which then blocks none of its legs. A blocked goal is
/// unreachable. The plane and the quadrant do not end where `i64` does.
///
/// Questions take `&mut self` because the solver keeps what may serve the next: ask one solver
/// many questions. Beside the errors that it lists, any question can give
///
/// - [`Error::OffBoard`];
/// - [`Error::WorkspaceFull`] if it is past the [`Limits`];
/// - [`Error::OutOfMemory`];
/// - [`Error::Interrupted`], after [`Solver::set_interrupt`].
///
/// ```
/// use knight_moves::solver::{MoveSet, Solver};
/// use knight_moves::{Board, Error};
///
/// let mut horse = Solver::new(Board::new(9, 10), MoveSet::horse());
/// horse.set_blocked((1, 0), true)?;
/// horse.set_blocked((0, 1), true)?;
/// assert_eq!(horse.distance((0, 0), (1, 2)), Err(Error::Unreachable));
/// assert_eq!(horse.distance((1, 2), (0, 0)), Ok(1));
/// # Ok::<(), Error>(())
/// ```
pub struct Solver {
    board: Board<i64>,
    search: Search,
    kept: KeptFloods,
}

impl Solver {
    /// A solver with no walls, for a [`Leaper`] or a [`MoveSet`].
    #[must_use]
    pub fn new(board: Board<i64>, piece: impl Into<MoveSet>) -> Self {
        let (piece, walls) = (Shared::new(Piece::new(piece.into())), Shared::new(Walls::none()));
        let plane = Plane::new(piece.clone());
        let ground = Ground { piece, walls, bounds: Rect::of(&board), start: None, vacated: None };
        let search = Search { ground, plane, effort: Effort::default(), tiled: None };
        Self { board, search, kept: KeptFloods::default() }
    }

    /// A solver with the board and the walls of a maze.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`].
    ///
    /// ```
    /// use knight_moves::maze::{Maze, Tile};
    /// use knight_moves::{Board, Leaper, solver::Solver};
    ///
    /// let mut maze = Maze::new(&Board::new(8, 8), vec![Tile::EMPTY])?;
    /// maze.set_blocked((2, 1), true)?;
    /// assert!(Solver::in_maze(maze, Leaper::CAMEL)?.is_blocked((2, 1)));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn in_maze(maze: Maze<i64, Vec<Tile>>, piece: impl Into<MoveSet>) -> Result<Self, Error> {
        let mut solver = Self::new(maze.board(), piece);
        let ground = &mut solver.search.ground;
        let (bounds, walls) = (ground.bounds, Shared::make_mut(&mut ground.walls));
        maze.walls().try_for_each(|wall| walls.set(bounds, wall, true))?;
        solver.search.tiled = Some(Tiled { region: bounds, scale: 1, maze });
        Ok(solver)
    }

    /// The board without its walls.
    #[must_use]
    pub fn board(&self) -> Board<i64> {
        self.board
    }

    /// The piece's moves.
    #[must_use]
    pub fn piece(&self) -> &MoveSet {
        self.search.ground.piece.set(Heading::Forward)
    }

    /// Whether any square is blocked.
    #[must_use]
    pub fn has_walls(&self) -> bool {
        !self.search.ground.walls.is_empty()
    }

    /// Whether the square is a wall. One off the board is not.
    #[must_use]
    pub fn is_blocked(&self, square: Square) -> bool {
        self.search.ground.walls.contains(square.into())
    }

    /// Adds or removes a wall. Routes and fields that were given before keep the walls they had.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] and [`Error::OutOfMemory`].
    pub fn set_blocked(&mut self, square: Square, blocked: bool) -> Result<(), Error> {
        let point = self.on_board(square)?;
        if self.is_blocked(square) != blocked {
            let Search { ground, tiled, .. } = &mut self.search;
            Shared::make_mut(&mut ground.walls).set(ground.bounds, square, blocked)?;
            tiled.iter_mut().for_each(|tiled| tiled.set_blocked(point, blocked));
            self.kept.clear();
        }
        Ok(())
    }

    /// Removes every wall.
    pub fn clear(&mut self) {
        (self.search.ground.walls, self.search.tiled) = (Shared::new(Walls::none()), None);
        self.kept.clear();
    }

    /// How much one question may take.
    #[must_use]
    pub fn limits(&self) -> Limits {
        self.search.effort.limits
    }

    /// Changes how much one question may take.
    pub fn set_limits(&mut self, limits: Limits) {
        self.search.effort.limits = limits;
    }

    /// Sets a function that long work calls about every millisecond. If it returns true, the
    /// question ends with [`Error::Interrupted`], and the solver is as good as before.
    ///
    /// ```
    /// use knight_moves::{Board, Error, Leaper, solver::Solver};
    ///
    /// let mut solver = Solver::new(Board::new(1000, 1000), Leaper::ZEBRA);
    /// solver.set_interrupt(|| true);
    /// assert_eq!(solver.field(&[(0, 0)], None).err(), Some(Error::Interrupted));
    /// ```
    pub fn set_interrupt(&mut self, is_due: impl FnMut() -> bool + Send + Sync + 'static) {
        self.search.effort.interrupt = Some(Box::new(is_due));
    }

    /// The least number of moves.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], and [`Error::Overflow`] if the answer passes 64 bits.
    #[inline]
    pub fn distance(&mut self, from: Square, to: Square) -> Result<u64, Error> {
        if !self.has_walls() && self.search.leaper() == Some(Leaper::KNIGHT) {
            return self.board.distance(from, to);
        }
        let trip = self.trip(from, to)?;
        narrow(self.moves(trip)?)
    }

    /// A shortest route. If no wall is on any shortest route, the knight's is [`Board::route`];
    /// which one it is otherwise may change between versions.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distance`], and [`Error::OutOfRange`] if every shortest route has a
    /// square that `i64` cannot hold.
    pub fn route(&mut self, from: Square, to: Square) -> Result<Route, Error> {
        let trip = self.trip(from, to)?;
        self.way(trip)?.into_route()
    }

    fn on_board(&self, square: Square) -> Result<Point, Error> {
        self.board.contains(square).then(|| square.into()).ok_or(Error::OffBoard)
    }

    /// Checks the ends of a question, and lifts the piece from its start.
    fn trip(&mut self, from: Square, to: Square) -> Result<Trip, Error> {
        let trip = Trip { from: self.on_board(from)?, to: self.on_board(to)? };
        self.lift(Some(trip.from));
        if self.is_blocked(to) { Err(Error::Unreachable) } else { Ok(trip) }
    }

    fn lift(&mut self, start: Option<Point>) {
        (self.search.ground.start, self.search.ground.vacated) = (start, start);
    }

    /// For a later part of a route: the first square is a wall again, if it was, but for legs.
    fn leave_start(&mut self) {
        let ground = &mut self.search.ground;
        (ground.start, ground.vacated) = (None, ground.vacated.filter(|_| ground.piece.has_legs));
    }

    fn moves(&mut self, trip: Trip) -> Result<Moves, Error> {
        if !self.has_walls()
            && let Some(moves) = self.search.free_distance(&self.board, trip)
        {
            return moves;
        }
        // With a long jump even a near trip has too many moves to search.
        if self.search.ground.piece.reach > MoveSet::LONGEST_MOVE.into()
            && let Some(way) = self.search.unhindered_way(&self.board, trip)
        {
            return Ok(way.moves);
        }
        self.kept.distance(&mut self.search, trip)
    }

    /// A shortest route that stays in range.
    fn way(&mut self, trip: Trip) -> Result<Way, Error> {
        if let Some(way) = self.search.unhindered_way(&self.board, trip) {
            return Ok(way);
        }
        let endless = self.search.shortest(trip)?;
        if Rect::RANGE.holds(endless.extent) {
            return Ok(endless);
        }
        match self.in_range(|it| it.search.shortest(trip)) {
            Ok(way) if way.moves > endless.moves => Err(Error::OutOfRange),
            Err(Error::Unreachable) => Err(Error::OutOfRange),
            found => found,
        }
    }

    /// Asks as if the board ended where `i64` does.
    fn in_range<T>(&mut self, ask: impl FnOnce(&mut Self) -> T) -> T {
        let bounds = self.search.ground.bounds;
        self.search.ground.bounds = bounds.within(Rect::RANGE);
        let answer = ask(self);
        self.search.ground.bounds = bounds;
        answer
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("board", &self.board)
            .field("piece", &format_args!("{}", self.piece()))
            .field("walls", &self.search.ground.walls.len())
            .finish()
    }
}
