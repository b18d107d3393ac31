//! The board, the piece and the walls that the questions are about.

use std::cell::RefCell;

use abi::{KNIGHT_OTHER_ERROR, KNIGHT_PLANE, KNIGHT_QUADRANT, KnightStatus, code, status};
use knight_moves::Error;
use knight_moves::solver::{Solver, Square};
use knight_query::{self as text, BoardSpec, Game, GameError, Sides, Terrain};

use crate::page::{pushed, pushed_text};
use crate::picture::{Moves, Picture};

/// Few enough for an answer to keep up with a finger.
const VISITS: u64 = 200_000;
const AREA: u64 = 1 << 22;

pub struct Scene {
    pub game: Game,
    picture: Picture,
}

thread_local! {
    static SCENE: RefCell<Option<Scene>> = RefCell::default();
}

impl Scene {
    /// `text` is the piece, and then a NUL and the FEN if there is one.
    fn new(board: BoardSpec, text: &str, is_safe: bool) -> Option<Self> {
        let (piece, terrain) = match text.split_once('\0') {
            Some((piece, fen)) => {
                (piece, Terrain::Position { position: fen.parse().ok()?, is_safe })
            }
            None => (text, Terrain::Open),
        };
        let game = Game::new(
            text::Scene::new(Some(board), false, terrain).ok()?,
            text::piece(piece).ok()?,
        );
        Some(Self { game, picture: Picture::default() })
    }

    pub fn solver(&mut self, from: Square, to: Square) -> Result<&mut Solver, Error> {
        limited_solver(&mut self.game, from, to)
    }

    pub fn distances(&mut self, from: Square, squares: &[Square]) -> Result<Vec<Moves>, Error> {
        Ok(match self.game.scene.position() {
            // Each square has walls of its own, because a piece on it may be captured.
            Some(_) => {
                squares.iter().map(|&to| self.solver(from, to)?.distance(from, to)).collect()
            }
            None => {
                self.picture.distances(limited_solver(&mut self.game, from, from)?, from, squares)
            }
        })
    }
}

fn limited_solver(game: &mut Game, from: Square, to: Square) -> Result<&mut Solver, Error> {
    let solver = game.solver(from, &[to]).map_err(cause)?;
    let mut limits = solver.limits();
    (limits.visits, limits.area) = (VISITS, AREA);
    solver.set_limits(limits);
    Ok(solver)
}

pub fn cause(error: GameError) -> Error {
    match error {
        GameError::Place(_) => Error::OffBoard,
        GameError::Solver(error) => error,
    }
}

pub fn ask(question: impl FnOnce(&mut Scene) -> Result<(), Error>) -> KnightStatus {
    SCENE.with_borrow_mut(|scene| {
        status(|| question(scene.as_mut().ok_or(KNIGHT_OTHER_ERROR)?).map_err(code))
    })
}

/// Starts afresh, with the text of [`Scene::new`] pushed. If that is wrong, every question fails.
#[unsafe(no_mangle)]
extern "C" fn set_scene(kind: i32, width: i64, height: i64, is_safe: bool) {
    let board = match kind {
        KNIGHT_PLANE => BoardSpec::Plane,
        KNIGHT_QUADRANT => BoardSpec::Quadrant,
        _ => BoardSpec::Rectangle(Sides(width, height)),
    };
    SCENE.set(Scene::new(board, &pushed_text(), is_safe));
}

/// Blocks the pushed squares.
#[unsafe(no_mangle)]
extern "C" fn add_walls() -> KnightStatus {
    let walls = pushed();
    ask(|scene| walls.into_iter().try_for_each(|wall| scene.game.set_blocked(wall, true)))
}
