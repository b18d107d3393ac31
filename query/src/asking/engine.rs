//! The checked settings, and the solver that is kept for them.

use knight_moves::solver::{Limits, MoveSet, Solver};
use knight_moves::{Error, Leaper};

use super::memory::{collect, push};
use super::question::Ends;
use crate::{
    Axes, BoardChoice, Caution, Notation, Position, Question, Refusal, Settings, Square, Terrain,
    Written,
};

/// Answers questions under one set of [`Settings`], and keeps what may serve the next.
pub struct Engine {
    /// Those of the present question.
    pub(super) axes: Axes,
    /// A wall was set later, so the board must stay the one that its notation chose.
    keeps_notation: bool,
    pub(super) piece: MoveSet,
    avoided: Vec<Written>,
    marks: Ends,
    /// The knight's own constant-time calls answer everything.
    pub(super) is_plain: bool,
    pub(super) limits: Limits,
    interrupt: Option<fn() -> bool>,
    solver: Option<Solver>,
    pub(super) position: Option<(Position, bool)>,
    changes: std::collections::BTreeMap<Square, bool>,
    cautions: Vec<Caution>,
}

impl Engine {
    pub fn new(settings: Settings) -> Result<Self, Refusal> {
        let axes = Axes::new(settings.fixed_board()?, settings.is_one_based);
        let Settings { board, piece, terrain, avoid, limits, interrupt, .. } = settings;
        let piece = piece.unwrap_or_else(|| Leaper::KNIGHT.into());
        let is_open = avoid.is_empty() && matches!(terrain, Terrain::Open);
        let mut engine = Self {
            axes,
            keeps_notation: false,
            is_plain: is_open && piece.as_leaper() == Some(Leaper::KNIGHT),
            piece,
            avoided: avoid,
            marks: Ends::default(),
            limits,
            interrupt,
            solver: None,
            position: None,
            changes: Default::default(),
            cautions: Vec::new(),
        };
        if !is_open && board != Some(BoardChoice::EachRow) {
            // The walls are checked and set here, so that a fault in them is told once.
            engine.avoided.iter().try_for_each(|&wall| engine.axes.place(wall).map(drop))?;
            engine.lay(terrain).map_err(|error| engine.refusal(error))?;
        }
        Ok(engine)
    }

    pub fn piece(&self) -> &MoveSet {
        &self.piece
    }

    pub fn is_knight(&self) -> bool {
        self.piece.as_leaper() == Some(Leaper::KNIGHT)
    }

    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref().map(|it| &it.0)
    }

    /// What the piece from there keeps off because it is attacked.
    pub fn attacked(&self, from: Square) -> Vec<Square> {
        let position = self.position.as_ref().filter(|it| it.1);
        position.map_or(Vec::new(), |it| it.0.attacked(from))
    }

    /// How many starts and how many goals the maze marks.
    pub fn marks(&self) -> (usize, usize) {
        (self.marks.starts.len(), self.marks.goals.len())
    }

    /// Whether any square is blocked.
    pub fn has_walls(&self) -> bool {
        self.solver.as_ref().is_some_and(Solver::has_walls)
    }

    /// Whether the square was a wall to the last question.
    pub fn is_blocked(&self, square: Square) -> bool {
        self.solver.as_ref().is_some_and(|solver| solver.is_blocked(square))
    }

    /// The axes that a question would have, if its first square had this notation.
    pub fn axes_for(&self, first: Notation) -> Axes {
        if self.keeps_notation { self.axes } else { self.axes.with_notation(Some(first)) }
    }

    /// Adds or removes a wall. If no board is given, the square's notation chooses it for good.
    pub fn set_blocked(&mut self, square: Written, is_blocked: bool) -> Result<(), Refusal> {
        self.begin();
        let square = self.axes.place(square)?;
        self.check_notation_of_walls()?;
        (self.keeps_notation, self.is_plain) = (true, false);
        self.changes.insert(square, is_blocked);
        let outcome = self.bare_solver().and_then(|it| it.set_blocked(square, is_blocked));
        outcome.map_err(|error| self.refusal(error))
    }

    /// Lets the next square choose the notation, and the board if none is given.
    pub(super) fn begin(&mut self) {
        self.cautions.clear();
        if !self.keeps_notation {
            self.axes = self.axes.with_notation(None);
        }
    }

    /// Begins a question, and places its ends.
    pub(super) fn ends(&mut self, question: &Question) -> Result<Ends, Refusal> {
        self.begin();
        let mut placed = |given: &[Written], marked: &[Square]| match given {
            [] => collect(marked.iter().copied()).map_err(|_| Refusal::OutOfMemory),
            _ => place_all(&mut self.axes, given),
        };
        let starts = placed(&question.starts, &self.marks.starts)?;
        if starts.is_empty() {
            return Err(Refusal::NoStart);
        }
        Ok(Ends { starts, goals: placed(&question.goals, &self.marks.goals)? })
    }

    /// This comes after a question's own squares, which choose the board. The walls were checked
    /// against each other, so the first speaks for all.
    pub(super) fn check_notation_of_walls(&mut self) -> Result<(), Refusal> {
        self.avoided.first().map_or(Ok(()), |&wall| self.axes.place(wall).map(drop))
    }

    pub(super) fn refusal(&self, error: Error) -> Refusal {
        Refusal::of(error, self.limits)
    }

    /// `None` where there is no route.
    pub(super) fn reachable<V>(&self, outcome: Result<V, Error>) -> Result<Option<V>, Refusal> {
        match outcome {
            Ok(value) => Ok(Some(value)),
            Err(Error::Unreachable) => Ok(None),
            Err(error) => Err(self.refusal(error)),
        }
    }

    /// For loops of questions that are each too short to call the interrupt themselves.
    pub(super) fn check_interrupt(&self) -> Result<(), Error> {
        if self.interrupt.is_some_and(|is_due| is_due()) { Err(Error::Interrupted) } else { Ok(()) }
    }

    fn lay(&mut self, terrain: Terrain) -> Result<(), Error> {
        match terrain {
            Terrain::Open => {}
            Terrain::Position { position, is_safe } => self.position = Some((position, is_safe)),
            Terrain::Maze(drawing) => {
                self.marks = Ends { starts: drawing.starts, goals: drawing.goals };
                let solver = Solver::in_maze(drawing.maze, self.piece.clone())?;
                self.solver = Some(self.equipped(solver)?);
            }
        }
        self.bare_solver().map(drop)
    }

    /// The solver for the present board.
    fn bare_solver(&mut self) -> Result<&mut Solver, Error> {
        let board = self.axes.board().to_board();
        if self.solver.as_ref().is_none_or(|solver| solver.board() != board) {
            self.solver = Some(self.equipped(Solver::new(board, self.piece.clone()))?);
        }
        self.solver.as_mut().ok_or(Error::OffBoard)
    }

    fn equipped(&self, mut solver: Solver) -> Result<Solver, Error> {
        solver.set_limits(self.limits);
        self.interrupt.into_iter().for_each(|is_due| solver.set_interrupt(is_due));
        let mut axes = self.axes;
        for wall in self.avoided.iter().filter_map(|&wall| axes.place(wall).ok()) {
            solver.set_blocked(wall, true)?;
        }
        Ok(solver)
    }

    /// The same, with the walls that a position puts in the way of this trip.
    pub(super) fn solver(&mut self, from: Square, goals: &[Square]) -> Result<&mut Solver, Error> {
        let Some((position, is_safe)) = &self.position else { return self.bare_solver() };
        let mut walls = position.walls(from, goals, *is_safe);
        walls.extend(self.avoided.iter().filter_map(|&wall| self.axes.place(wall).ok()));
        let solver = self.solver.as_mut().ok_or(Error::OffBoard)?;
        for square in solver.board().squares() {
            let change = self.changes.get(&square).copied();
            solver.set_blocked(square, change.unwrap_or(walls.contains(&square)))?;
        }
        Ok(solver)
    }

    /// What a chess player should be told of the last question, or of the table so far.
    pub fn cautions(&self) -> &[Caution] {
        &self.cautions
    }

    pub(super) fn caution(&mut self, caution: Caution) {
        if !self.cautions.contains(&caution) {
            self.cautions.push(caution);
        }
    }

    /// For a trip that may capture on the `goals`, and that heads for one of `first`.
    pub(super) fn caution_trip(
        &mut self,
        from: Square,
        goals: &[Square],
        first: &[Square],
    ) -> Result<(), Error> {
        let Some((position, is_safe)) = self.position.clone() else { return Ok(()) };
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
            cautions.extend(is_safe.then_some(Caution::AttacksBlockLegs));
        }
        cautions.into_iter().for_each(|caution| self.caution(caution));
        Ok(())
    }
}

pub(super) fn place_all(axes: &mut Axes, squares: &[Written]) -> Result<Vec<Square>, Refusal> {
    let mut placed = Vec::new();
    for &square in squares {
        push(&mut placed, axes.place(square)?).map_err(|_| Refusal::OutOfMemory)?;
    }
    Ok(placed)
}
