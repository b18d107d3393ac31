//! The checked settings, and the solver that is kept for them.

use cozy_chess::BitBoard;
use knight_moves::solver::{Limits, MoveSet, Solver};
use knight_moves::{Error, Leaper};

use super::ground::Ground;
use super::memory::{collect, push};
use super::play::Play;
use crate::rules::{Moves, Rules, from_spot};
use crate::{
    Axes, BoardChoice, BoardSpec, Colour, Ends, Interrupt, Notation, Placed, Position, Question,
    Refusal, Role, Settings, Square, Terrain, Written,
};

/// Answers questions under one set of [`Settings`], and keeps what may serve the next.
pub struct Engine {
    /// The axes of the present question.
    pub(super) axes: Axes,
    /// The board that the settings give, which no row of a table may contradict.
    pub(super) fixed: Option<BoardSpec>,
    /// A wall was set later, so the board must stay the one that its notation chose.
    keeps_notation: bool,
    pub(super) piece: MoveSet,
    pub(super) avoided: Vec<Written>,
    pub(super) is_maze: bool,
    marks: Ends,
    /// The knight's own constant-time calls answer everything.
    pub(super) is_plain: bool,
    pub(super) limits: Limits,
    pub(super) interrupt: Interrupt,
    solver: Option<Solver>,
    chess: Option<Chess>,
    /// The colour of a knight on an empty start, if a position has no side to move.
    pub(super) assumed: Colour,
}

struct Chess {
    position: Position,
    is_safe: bool,
    moves: Moves,
}

impl Engine {
    pub fn new(settings: Settings) -> Result<Self, Refusal> {
        let fixed = settings.fixed_board()?;
        let axes = Axes::new(fixed, settings.is_one_based);
        let Settings { board, piece, terrain, avoid, limits, interrupt, .. } = settings;
        let piece = piece.unwrap_or_else(|| Leaper::KNIGHT.into());
        let is_open = avoid.is_empty() && matches!(terrain, Terrain::Open);
        let mut engine = Self {
            axes,
            fixed,
            keeps_notation: false,
            is_plain: is_open && piece.as_leaper() == Some(Leaper::KNIGHT),
            piece,
            avoided: avoid,
            is_maze: matches!(terrain, Terrain::Maze(_)),
            marks: Ends::default(),
            limits,
            interrupt,
            solver: None,
            chess: None,
            assumed: Colour::White,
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
        self.chess.as_ref().map(|chess| &chess.position)
    }

    /// The squares that a safe route from there keeps off, before any capture.
    pub fn attacked(&mut self, from: Square) -> Result<Vec<Square>, Refusal> {
        self.agreed(&[from], |engine| {
            Ok(engine.ground(from)?.play.map_or(Vec::new(), |it| it.attacked()))
        })
    }

    /// How many starts and how many goals the maze marks.
    pub fn marks(&self) -> (usize, usize) {
        (self.marks.starts.len(), self.marks.goals.len())
    }

    /// Whether any square is blocked.
    pub fn has_walls(&self) -> bool {
        self.solver.as_ref().is_some_and(Solver::has_walls)
    }

    /// Whether the square is a wall. A piece of a position is none.
    pub fn is_blocked(&self, square: Square) -> bool {
        self.solver.as_ref().is_some_and(|it| it.board().contains(square) && it.is_blocked(square))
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
        let outcome = self.solver().and_then(|it| it.set_blocked(square, is_blocked));
        outcome.map_err(|error| self.refusal(error))
    }

    /// Lets the next square choose the notation, and the board if none is given.
    pub(super) fn begin(&mut self) {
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
        let goals = placed(&question.goals, &self.marks.goals)?;
        starts.iter().try_for_each(|&from| self.check_start(from))?;
        Ok(Ends { starts, goals })
    }

    /// Begins a question, and places all its squares.
    pub fn place(&mut self, question: &Question) -> Result<Placed, Refusal> {
        let (written, ends) = (question.stops()?, self.ends(question)?);
        let stops = place_all(&mut self.axes, written.unwrap_or_default())?;
        self.check_notation_of_walls().map(|()| Placed { axes: self.axes, ends, stops })
    }

    /// FEN has no letter for other pieces, so any chessman may stand in for one of those.
    pub(super) fn check_start(&self, from: Square) -> Result<(), Refusal> {
        match self.position().and_then(|position| position.piece_on(from)) {
            Some(piece) if piece.role != Role::Knight && self.is_knight() => {
                Err(Refusal::NotAKnight { at: Written::algebraic(from), role: piece.role })
            }
            _ => Ok(()),
        }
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

    fn lay(&mut self, terrain: Terrain) -> Result<(), Error> {
        match terrain {
            Terrain::Open => {}
            Terrain::Position { position, is_safe } => {
                self.chess = Some(Chess { position, is_safe, moves: Moves::of(&self.piece) })
            }
            Terrain::Maze(drawing) => {
                self.marks = Ends { starts: drawing.starts, goals: drawing.goals };
                let solver = Solver::in_maze(drawing.maze, self.piece.clone())?;
                self.solver = Some(self.equipped(solver)?);
            }
        }
        self.solver().map(drop)
    }

    /// The solver for the present board and its walls.
    pub(super) fn solver(&mut self) -> Result<&mut Solver, Error> {
        let board = self.axes.board().to_board();
        if self.solver.as_ref().is_none_or(|solver| solver.board() != board) {
            self.solver = Some(self.equipped(Solver::new(board, self.piece.clone()))?);
        }
        self.solver.as_mut().ok_or(Error::OffBoard)
    }

    fn equipped(&self, mut solver: Solver) -> Result<Solver, Error> {
        solver.set_limits(self.limits);
        self.interrupt.0.into_iter().for_each(|is_due| solver.set_interrupt(is_due));
        let mut axes = self.axes;
        for wall in self.avoided.iter().filter_map(|&wall| axes.place(wall).ok()) {
            solver.set_blocked(wall, true)?;
        }
        Ok(solver)
    }

    pub(super) fn ground(&mut self, from: Square) -> Result<Ground<'_>, Error> {
        self.solver()?;
        let solver = self.solver.as_mut().ok_or(Error::OffBoard)?;
        let play = self.chess.as_ref().map(|Chess { position, is_safe, moves }| {
            let squares = if solver.has_walls() { BitBoard::FULL } else { BitBoard::EMPTY };
            let walls =
                squares.into_iter().filter(|&at| solver.is_blocked(from_spot(at))).collect();
            Play::new(Rules::new(position, (from, self.assumed), walls, *is_safe), moves)
        });
        Ok(Ground { from, solver, play })
    }
}

fn place_all(axes: &mut Axes, squares: &[Written]) -> Result<Vec<Square>, Refusal> {
    let mut placed = Vec::new();
    for &square in squares {
        push(&mut placed, axes.place(square)?).map_err(|_| Refusal::OutOfMemory)?;
    }
    Ok(placed)
}
