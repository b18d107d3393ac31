//! From the settings that every question takes to the solver that answers it.

use knight_moves::text::{Scene, SceneError, Setting, Square, Terrain, Written};
use knight_moves::{Error, Leaper};

use crate::args::{BoardChoice, Common, Ends};
use crate::failure::{Conflict, Failure, note};
use crate::frontend::solver::Solver;
use crate::input::{self, Input};
use crate::walls_file;

pub struct Game {
    pub scene: Scene,
    pub leaper: Leaper,
    solver: Option<Solver>,
    has_board_per_row: bool,
}

/// A start, and the goals that are nearest to it. There are none if no marked goal can be reached.
pub struct Trip {
    pub from: Square,
    pub goals: Vec<Square>,
}

impl Trip {
    pub fn to(&self) -> Result<Square, Error> {
        self.goals.first().copied().ok_or(Error::Unreachable)
    }
}

impl Game {
    pub fn of(args: &Common) -> Result<Self, Failure> {
        if let Some(BoardChoice::Row) = args.board {
            return Err(Conflict::RowBoardOutsideBatch.into());
        }
        Self::for_batch(args, false, false)
    }

    pub fn for_batch(
        args: &Common,
        has_board_per_row: bool,
        reads_stdin: bool,
    ) -> Result<Self, Failure> {
        let files = args.maze.iter().chain(&args.avoid_file);
        if files.filter(|path| Input::is_stdin(Some(path))).count() + usize::from(reads_stdin) > 1 {
            return Err(Conflict::StdinTwice.into());
        }
        let (terrain, flag) = terrain(args)?;
        if has_board_per_row && terrain.board().is_some() {
            return Err(Conflict::RowBoardAndFlag(flag).into());
        }
        let board = args.board.and_then(BoardChoice::fixed);
        let mut scene =
            Scene::new(board, args.one_based, terrain).map_err(|error| match error {
                SceneError::OtherBoard { own, given } => {
                    Conflict::BoardAndFlag { flag, own, given }.into()
                }
                error => Failure::from(error),
            })?;
        scene.avoid(args.avoid.iter().flatten().copied());
        for path in &args.avoid_file {
            scene.avoid(walls_file::read(path, args.is_maze_bottom_up())?);
        }
        let leaper = args.leaper.unwrap_or(Leaper::KNIGHT);
        Ok(Self { scene, leaper, solver: None, has_board_per_row })
    }

    pub fn setting(&self) -> &Setting {
        &self.scene.setting
    }

    /// Whether the knight's own constant-time calls answer everything.
    pub fn is_plain(&self) -> bool {
        self.scene.is_open()
            && self.leaper == Leaper::KNIGHT
            && self.solver.as_ref().is_none_or(Solver::is_plain)
    }

    /// The given start, or else the marked one.
    pub fn start(&mut self, given: Option<Written>) -> Result<Square, Failure> {
        let from = self.scene.start(given)?;
        let is_knight = self.leaper == Leaper::KNIGHT;
        self.scene
            .position()
            .and_then(|it| it.assumption(from, is_knight))
            .into_iter()
            .for_each(note);
        Ok(from)
    }

    pub fn trip(&mut self, ends: &Ends) -> Result<Trip, Failure> {
        let is_goal = ends.to.is_none() && self.scene.marks_only_a_start();
        let (from, to) = if is_goal { (None, ends.from) } else { (ends.from, ends.to) };
        let from = self.start(from)?;
        let goals = self.scene.goals(to.as_slice())?;
        match self.solver(from, &goals)?.nearest(from, &goals) {
            Err(Error::Unreachable) => Ok(Trip { from, goals: Vec::new() }),
            goals => Ok(Trip { from, goals: goals? }),
        }
    }

    /// The solver of the last call to [`Game::solver`] or [`Game::trip`].
    pub fn last_solver(&mut self) -> &mut Solver {
        let board = self.setting().spec().board();
        self.solver.get_or_insert_with(|| Solver::new(board, self.leaper, []))
    }

    /// A position's walls depend on the trip.
    pub fn solver(&mut self, from: Square, goals: &[Square]) -> Result<&mut Solver, Failure> {
        let board = self.setting().spec().board();
        if self.scene.position().is_some()
            || self.solver.as_ref().is_none_or(|it| it.board() != board)
        {
            let walls = match self.has_board_per_row {
                // Walls that are off this row's board block nothing.
                true => self.scene.avoided().flatten().collect(),
                false => self.scene.walls(from, goals)?,
            };
            self.solver = Some(match self.scene.take_maze() {
                Some(maze) => Solver::in_maze(maze, self.leaper, walls)?,
                None => Solver::new(board, self.leaper, walls),
            });
        }
        Ok(self.last_solver())
    }
}

/// With the flag that gave it.
fn terrain(args: &Common) -> Result<(Terrain, &'static str), Failure> {
    Ok(match (&args.maze, args.fen.clone()) {
        (Some(path), _) => {
            let legend = args.legend.clone().unwrap_or_default();
            let drawing = input::maze(path, &legend, args.row_order())?;
            (Terrain::Maze(drawing), "--maze")
        }
        (_, Some(position)) => (Terrain::Position { position, is_safe: args.safe }, "--fen"),
        (None, None) => (Terrain::Open, "--board"),
    })
}
