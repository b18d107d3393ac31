//! A scene and a piece, and the solver that is kept for them.

use std::collections::BTreeMap;
use std::fmt;

use crate::{Caution, PlaceError, Refusal, Scene, Square};
use knight_moves::solver::{MoveSet, Solver};
use knight_moves::{Error, Leaper};

/// Place a question's squares in the scene first, since they may choose the board.
#[derive(Debug)]
pub struct Game {
    pub scene: Scene,
    /// The board changes between questions, so a wall that is off it is no fault.
    pub has_many_boards: bool,
    piece: MoveSet,
    /// What [`Game::set_blocked`] has changed. It overrules the scene.
    changes: BTreeMap<Square, bool>,
    solver: Option<Solver>,
    /// The start and the goals for which a position's walls stand.
    trip: Option<(Square, Vec<Square>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameError {
    /// An avoided square is not on the board.
    Place(PlaceError),
    Solver(Error),
}

impl Game {
    pub fn new(scene: Scene, piece: impl Into<MoveSet>) -> Self {
        let (piece, changes) = (piece.into(), BTreeMap::new());
        Self { scene, has_many_boards: false, piece, changes, solver: None, trip: None }
    }

    pub fn piece(&self) -> &MoveSet {
        &self.piece
    }

    /// Whether the knight's own constant-time calls answer everything.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.is_knight() && self.scene.is_open() && self.changes.is_empty()
    }

    #[inline]
    pub fn is_knight(&self) -> bool {
        self.piece.as_leaper() == Some(Leaper::KNIGHT)
    }

    /// Adds or removes a wall for all later questions, whatever their board.
    pub fn set_blocked(&mut self, square: Square, is_blocked: bool) -> Result<(), Error> {
        if let Some(solver) = self.solver.as_mut().filter(|it| it.board().contains(square)) {
            solver.set_blocked(square, is_blocked)?;
        }
        self.changes.insert(square, is_blocked);
        Ok(())
    }

    /// The solver for the present board. The trip matters only to a position's walls.
    pub fn solver(&mut self, from: Square, goals: &[Square]) -> Result<&mut Solver, GameError> {
        let board = self.scene.setting.spec().board();
        if self.solver.as_ref().is_none_or(|solver| solver.board() != board) {
            (self.solver, self.trip) = (Some(self.new_solver()?), None);
        }
        let solver = self.solver.as_mut().ok_or(Error::OffBoard)?;
        let is_known = self.trip.as_ref().is_some_and(|trip| trip.0 == from && trip.1 == goals);
        if self.scene.position().is_some() && !is_known {
            self.trip = None;
            let walls = self.scene.walls(from, goals)?;
            for square in board.squares() {
                let change = self.changes.get(&square).copied();
                solver.set_blocked(square, change.unwrap_or(walls.contains(&square)))?;
            }
            self.trip = Some((from, goals.into()));
        }
        Ok(solver)
    }

    /// The same for a tour, which must not come back to a start that is attacked.
    pub fn tour_solver(
        &mut self,
        from: Square,
        goals: &[Square],
    ) -> Result<&mut Solver, GameError> {
        self.solver(from, goals)?;
        let is_attacked = self.is_unsafe(from);
        let solver = self.solver.as_mut().ok_or(Error::OffBoard)?;
        if is_attacked {
            self.trip = None;
            solver.set_blocked(from, true)?;
        }
        Ok(solver)
    }

    /// The stops for that solver. One on an attacked start is visited already, and would be a wall.
    pub fn tour_stops(&self, from: Square, stops: &[Square]) -> Vec<Square> {
        let is_attacked = self.is_unsafe(from);
        stops.iter().copied().filter(|&stop| !is_attacked || stop != from).collect()
    }

    fn is_unsafe(&self, start: Square) -> bool {
        let position = self.scene.position().filter(|_| self.scene.is_safe());
        position.is_some_and(|it| it.attacked(start).contains(&start))
    }

    /// What a chess player should be told of a trip that may capture on the `goals`, and that heads
    /// for one of `first`: the nearest goals, or a tour's first stop.
    pub fn cautions(
        &mut self,
        from: Square,
        goals: &[Square],
        first: &[Square],
    ) -> Result<Vec<Caution>, GameError> {
        let Some(position) = self.scene.position().cloned() else { return Ok(Vec::new()) };
        let (solver, mut first_moves) = (self.solver(from, goals)?, Vec::new());
        for &goal in first {
            match solver.best_moves(from, goal) {
                Err(Error::Unreachable) => {}
                moves => first_moves.extend(moves?),
            }
        }
        first_moves.sort_unstable();
        first_moves.dedup();
        let mut cautions = Vec::from_iter(position.assumption(from, self.is_knight()));
        cautions.extend(position.cautions(from, goals, &first_moves));
        if self.piece.has_legs() {
            let captures = goals.iter().any(|&goal| position.is_capture(from, goal));
            cautions.extend(captures.then_some(Caution::CapturesBlockNoLeg));
            cautions.extend(self.scene.is_safe().then_some(Caution::AttacksBlockLegs));
        }
        Ok(cautions)
    }

    fn new_solver(&mut self) -> Result<Solver, GameError> {
        let (board, piece) = (self.scene.setting.spec().board(), self.piece.clone());
        // Before the maze is taken, which can be done only once.
        if !self.has_many_boards {
            self.scene.avoided().try_for_each(|wall| wall.map(drop))?;
        }
        let mut solver = match self.scene.take_maze() {
            Some(maze) => Solver::in_maze(maze, piece)?,
            // Its walls went to a solver that ran out of memory.
            None if self.scene.is_maze_taken() => return Err(Error::OutOfMemory.into()),
            None => Solver::new(board, piece),
        };
        let avoided = self.scene.avoided().flatten().map(|wall| (wall, true));
        let changes = self.changes.iter().map(|(&square, &is_blocked)| (square, is_blocked));
        for (square, is_blocked) in avoided.chain(changes).filter(|it| board.contains(it.0)) {
            solver.set_blocked(square, is_blocked)?;
        }
        Ok(solver)
    }
}

impl From<PlaceError> for GameError {
    fn from(error: PlaceError) -> Self {
        Self::Place(error)
    }
}

impl From<Error> for GameError {
    fn from(error: Error) -> Self {
        Self::Solver(error)
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place(error) => error.fmt(f),
            Self::Solver(error) => Refusal::of(error).fmt(f),
        }
    }
}

impl std::error::Error for GameError {}
