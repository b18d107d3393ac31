//! The board, the piece and the walls that the questions are about.

use std::cell::RefCell;

use abi::{KNIGHT_OTHER_ERROR, KnightStatus, code, status};
use knight_moves::Error;
use knight_moves::solver::{Limits, Solver};

use crate::page::{pushed, pushed_text};
use crate::picture::Picture;
use crate::text;

/// Few enough for an answer to keep up with a finger.
const VISITS: u64 = 200_000;
const AREA: u64 = 1 << 22;

pub struct Scene {
    pub solver: Solver,
    pub picture: Picture,
}

thread_local! {
    static SCENE: RefCell<Option<Scene>> = RefCell::default();
}

pub fn ask(question: impl FnOnce(&mut Scene) -> Result<(), Error>) -> KnightStatus {
    SCENE.with_borrow_mut(|scene| {
        status(|| question(scene.as_mut().ok_or(KNIGHT_OTHER_ERROR)?).map_err(code))
    })
}

/// Starts afresh, with no walls. The piece's text is pushed.
#[unsafe(no_mangle)]
extern "C" fn set_scene(kind: i32, width: i64, height: i64) -> KnightStatus {
    let piece = text::piece(&pushed_text());
    status(|| {
        let board = abi::board(kind, width, height)?;
        let mut solver = Solver::new(board, piece.or(Err(KNIGHT_OTHER_ERROR))?);
        let mut limits = Limits::default();
        (limits.visits, limits.area) = (VISITS, AREA);
        solver.set_limits(limits);
        SCENE.set(Some(Scene { solver, picture: Picture::default() }));
        Ok(())
    })
}

/// Blocks the pushed squares.
#[unsafe(no_mangle)]
extern "C" fn add_walls() -> KnightStatus {
    let walls = pushed();
    ask(|scene| walls.into_iter().try_for_each(|wall| scene.solver.set_blocked(wall, true)))
}
