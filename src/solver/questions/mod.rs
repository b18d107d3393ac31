//! The solver, and the questions about one route.

mod alone;
mod choices;
mod counts;
mod field;
mod inquiry;
mod margins;
mod nearest;
mod rings;
mod survey;
mod tour;
mod walk;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

pub use self::choices::{AllRoutes, BestMoves};
pub use self::field::Field;
use self::inquiry::Inquiry;
pub use self::rings::Rings;
pub use self::tour::{Tour, TourEnd, TourError};
use super::budget::{Budget, Limits, Work};
use super::ground::{Piece, Terrain};
use super::kept::KeptFloods;
use super::memory::Shared;
use super::plane::{Plane, Tables};
use super::point::narrow;
use super::route::Route;
use super::trip::Heading;
use super::walls::Walls;
use super::{MoveSet, Square, tuning};
use crate::maze::{Maze, Tile};
use crate::{Board, Error};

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
    terrain: Terrain,
    tables: Tables,
    kept: KeptFloods,
    budget: Budget,
}

impl Solver {
    /// A solver with no walls, for a [`Leaper`](crate::Leaper) or a [`MoveSet`].
    #[must_use]
    pub fn new(board: Board<i64>, piece: impl Into<MoveSet>) -> Self {
        let (piece, walls) = (Shared::new(Piece::new(piece.into())), Shared::default());
        Self::on(Terrain { board, piece, walls, home: None })
    }

    fn on(terrain: Terrain) -> Self {
        let (tables, kept, budget) = Default::default();
        Self { terrain, tables, kept, budget }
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
        let walls = Shared::make_mut(&mut solver.terrain.walls);
        maze.walls().try_for_each(|wall| walls.add(wall))?;
        Ok(solver)
    }

    /// The board without its walls.
    #[must_use]
    pub fn board(&self) -> Board<i64> {
        self.terrain.board
    }

    /// The piece's moves.
    #[must_use]
    pub fn piece(&self) -> &MoveSet {
        self.terrain.piece.set(Heading::Forward)
    }

    /// Whether any square is blocked.
    #[must_use]
    pub fn has_walls(&self) -> bool {
        !self.terrain.walls.is_empty()
    }

    /// Whether no piece can land on the square: it is blocked, or off the board.
    #[must_use]
    pub fn is_blocked(&self, square: Square) -> bool {
        !self.terrain.board.contains(square) || self.terrain.walls.contains(square.into())
    }

    /// Adds or removes a wall. Routes and fields that were given before keep the walls they had.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] and [`Error::OutOfMemory`].
    pub fn set_blocked(&mut self, square: Square, blocked: bool) -> Result<(), Error> {
        if !self.terrain.board.contains(square) {
            return Err(Error::OffBoard);
        }
        if self.is_blocked(square) != blocked {
            let walls = Shared::make_mut(&mut self.terrain.walls);
            match blocked {
                true => walls.add(square)?,
                false => walls.remove(square),
            }
            self.kept = KeptFloods::default();
        }
        Ok(())
    }

    /// Names the square where the piece began an earlier trip, or with `None` forgets it. If that is
    /// a wall, it then blocks no leg, just as the start of a trip does not. No move may land on it.
    ///
    /// ```
    /// use knight_moves::Board;
    /// use knight_moves::solver::{MoveSet, Solver};
    ///
    /// let mut horse = Solver::new(Board::new(9, 10), MoveSet::horse());
    /// horse.set_blocked((1, 0), true)?;
    /// assert_eq!(horse.distance((0, 0), (2, 1)), Ok(3));
    /// horse.set_vacated(Some((1, 0)));
    /// assert_eq!(horse.distance((0, 0), (2, 1)), Ok(1));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn set_vacated(&mut self, square: Option<Square>) {
        // A piece without legs has no use for it, and so keeps its floods.
        let home = square.filter(|_| self.terrain.piece.has_legs).map(Into::into);
        if core::mem::replace(&mut self.terrain.home, home) != home {
            self.kept = KeptFloods::default();
        }
    }

    /// Removes every wall.
    pub fn clear(&mut self) {
        match Shared::get_mut(&mut self.terrain.walls) {
            Some(walls) => *walls = Walls::default(),
            None => self.terrain.walls = Shared::default(),
        }
        self.kept = KeptFloods::default();
    }

    /// How much one question may take.
    #[must_use]
    pub fn limits(&self) -> Limits {
        self.budget.limits
    }

    /// Changes how much one question may take.
    pub fn set_limits(&mut self, limits: Limits) {
        self.budget.limits = limits;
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
        self.budget.interrupt = Some(Box::new(is_due));
    }

    /// The least number of moves.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], and [`Error::Overflow`] if the answer passes 64 bits.
    #[inline]
    pub fn distance(&mut self, from: Square, to: Square) -> Result<u64, Error> {
        if self.terrain.is_plain() {
            return self.terrain.board.distance(from, to);
        }
        let mut inquiry = self.inquiry();
        narrow(inquiry.moves(&inquiry.problem(from, to)?)?)
    }

    /// A shortest route. If no wall is on any shortest route, the knight's is [`Board::route`];
    /// which one it is otherwise may change between versions.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distance`], and [`Error::OutOfRange`] if every shortest route has a
    /// square that `i64` cannot hold.
    pub fn route(&mut self, from: Square, to: Square) -> Result<Route, Error> {
        let mut inquiry = self.inquiry();
        Route::of(inquiry.way(&inquiry.problem(from, to)?)?)
    }

    /// Begins a question.
    fn inquiry(&mut self) -> Inquiry<'_> {
        self.inquiry_for(tuning::a_question)
    }

    /// The same, with the work that the limits and the number of walls allow such a question.
    fn inquiry_for(&mut self, work: impl FnOnce(Limits, usize) -> Work) -> Inquiry<'_> {
        let Self { terrain, tables, kept, budget } = self;
        budget.begin(work(budget.limits, terrain.walls.len()));
        Inquiry::new(terrain, Plane::new(&terrain.piece, tables), kept, budget)
    }
}

/// The copy has the same board, piece, walls and limits, and takes constant time. It has no
/// interrupt until it is [given one](Solver::set_interrupt), as a closure cannot be copied.
impl Clone for Solver {
    fn clone(&self) -> Self {
        let mut copy = Self::on(self.terrain.clone());
        copy.set_limits(self.limits());
        copy
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("board", &self.terrain.board)
            .field("piece", &format_args!("{}", self.piece()))
            .field("walls", &self.terrain.walls.len())
            .finish()
    }
}
