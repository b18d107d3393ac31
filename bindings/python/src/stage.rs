//! The library's `Game`, with what Python adds: square numbers, and a notation for each question.

use knight_moves::solver::{Solver, Window};
use knight_moves::{Board, Error, Leaper};
use knight_query::{BoardSpec, Game, Scene, Square, Terrain, Written};
use pyo3::prelude::*;

use crate::errors::{collect, invalid, misplaced, raised, unsettled};
use crate::settings::Settings;
use crate::signals::{MANY_SQUARES, Signals, unattended};
use crate::square::Style;
use crate::squares::{Doubt, Squares};

/// A wall from a list takes as long to set as so many squares of a maze.
const SQUARES_A_WALL: usize = 64;

pub struct Stage {
    // Python's allocator does not align an object for 128-bit fields on every system.
    pub game: Box<Game>,
    /// That of the present question.
    pub style: Style,
    /// A wall has been set, so the board must stay the one that its notation chose.
    pub keeps_notation: bool,
    /// The settings name the board, so notations may be mixed.
    pub has_board: bool,
    /// Those that a maze marks.
    pub goals: Vec<Square>,
    avoided: Doubt,
}

impl Stage {
    pub fn new(py: Python, Settings { board, piece, terrain, avoid }: Settings) -> PyResult<Self> {
        let maze = match &terrain {
            Terrain::Maze(drawing) => Window::of(&drawing.maze.board()).and_then(Window::area),
            _ => None,
        };
        let mut scene = Scene::new(board, false, terrain).map_err(unsettled)?;
        let (has_board, goals) = (board.is_some() || maze.is_some(), scene.take_goals());
        let listed = avoid.written.len().saturating_mul(SQUARES_A_WALL);
        let is_long = listed >= MANY_SQUARES;
        if is_long {
            // The walls are set here, where Ctrl-C has its turn, so they must choose the board.
            scene.setting.place(avoid.written[0]).map_err(misplaced)?;
        }
        for wall in avoid.written {
            scene.try_avoid(wall).map_err(|_| raised(Error::OutOfMemory))?;
        }
        let mut game = Box::new(Game::new(scene, piece.unwrap_or_else(|| Leaper::KNIGHT.into())));
        if maze.is_some() || is_long {
            let take_in = move || game.solver((0, 0), &[]).map(drop).map(|()| game);
            game = unattended(py, listed.max(maze.unwrap_or(0)), take_in)?.map_err(raised)?;
        }
        let (style, avoided) = (Style::Pair, avoid.doubt);
        Ok(Self { game, style, keeps_notation: false, has_board, goals, avoided })
    }

    /// Begins a question whose first square has this style.
    pub fn begin(&mut self, style: Style) -> PyResult<()> {
        if !self.keeps_notation {
            self.game.scene.setting.forget_notation();
        }
        self.style = style;
        self.place(style.written((0, 0)))?;
        self.check(self.avoided)
    }

    pub fn spec(&self) -> BoardSpec {
        self.game.scene.setting.spec()
    }

    /// The board, if the knight's own constant-time calls answer everything on it.
    pub fn plain_board(&self) -> Option<Board<i64>> {
        self.game.is_plain().then(|| self.spec().board())
    }

    pub fn check(&self, doubt: Doubt) -> PyResult<()> {
        doubt.check_beside(self.style)?;
        if self.game.scene.position().is_some() {
            doubt.check_list()?;
        }
        match self.spec() {
            board if doubt.has_numbers && board != BoardSpec::CHESS => {
                Err(invalid(format!("a square number needs the 8x8 board, not {}", board.name())))
            }
            _ => Ok(()),
        }
    }

    pub fn place(&mut self, square: Written) -> PyResult<Square> {
        self.game.scene.setting.place(square).map_err(misplaced)
    }

    pub fn place_all(&mut self, squares: &Squares) -> PyResult<Vec<Square>> {
        self.check(squares.doubt)?;
        collect(squares.written.iter().map(|&square| self.place(square)))
    }

    /// One that Ctrl-C can stop, with the walls that a position puts in the way of this trip.
    pub fn solver(&mut self, from: Square, goals: &[Square]) -> PyResult<&mut Solver> {
        self.game.solver(from, goals).map(interruptible).map_err(raised)
    }

    /// The same for a tour.
    pub fn tour_solver(&mut self, from: Square, goals: &[Square]) -> PyResult<&mut Solver> {
        self.game.tour_solver(from, goals).map(interruptible).map_err(raised)
    }
}

fn interruptible(solver: &mut Solver) -> &mut Solver {
    let mut signals = Signals::new();
    solver.set_interrupt(move || signals.have_raised());
    solver
}
