//! The engine that the questions go to, and how its answers become statuses.

use std::cell::RefCell;

use abi::{
    KNIGHT_OFF_BOARD, KNIGHT_OTHER_ERROR, KNIGHT_OUT_OF_RANGE, KNIGHT_OVERFLOW, KNIGHT_PLANE,
    KNIGHT_QUADRANT, KNIGHT_WORKSPACE_FULL, KnightStatus, status,
};
use knight_query::{
    BoardChoice, BoardSpec, Engine, Limits, Refusal, Settings, Sides, Terrain, View, Written,
};

use crate::page::{milliseconds, pushed, pushed_text};

/// Few enough for an answer to keep up with a finger.
const VISITS: u64 = 200_000;
const AREA: u64 = 1 << 22;

/// No status of the C interface: the answer depends on the colour of a knight on an empty start.
const NO_SIDE: KnightStatus = 100;

thread_local! {
    static ENGINE: RefCell<Option<(Engine, View)>> = RefCell::default();
}

pub fn ask(work: impl FnOnce(&mut Engine, &mut View) -> Result<(), KnightStatus>) -> KnightStatus {
    ENGINE.with_borrow_mut(|kept| {
        status(|| {
            kept.as_mut().map_or(Err(KNIGHT_OTHER_ERROR), |(engine, view)| work(engine, view))
        })
    })
}

pub fn code(refusal: Refusal) -> KnightStatus {
    match refusal {
        Refusal::OffBoard { .. } => KNIGHT_OFF_BOARD,
        Refusal::RoutePastRange => KNIGHT_OUT_OF_RANGE,
        Refusal::Overflow => KNIGHT_OVERFLOW,
        Refusal::SearchTooLarge(_) => KNIGHT_WORKSPACE_FULL,
        Refusal::NoSideToMove => NO_SIDE,
        _ => KNIGHT_OTHER_ERROR,
    }
}

/// `text` is the piece, and then a NUL and the FEN if there is one.
fn engine(board: BoardSpec, text: &str, is_safe: bool) -> Option<Engine> {
    let (piece, terrain) = match text.split_once('\0') {
        Some((piece, fen)) => (piece, Terrain::Position { position: fen.parse().ok()?, is_safe }),
        None => (text, Terrain::Open),
    };
    let (board, piece) = (Some(BoardChoice::Fixed(board)), Some(knight_query::piece(piece).ok()?));
    let mut limits = Limits::default();
    (limits.visits, limits.area) = (VISITS, AREA);
    Engine::new(Settings { board, piece, terrain, limits, ..Settings::default() }).ok()
}

/// Starts afresh, with the text of [`engine`] pushed. If that is wrong, every question fails.
#[unsafe(no_mangle)]
extern "C" fn set_scene(kind: i32, width: i64, height: i64, is_safe: bool) {
    let board = match kind {
        KNIGHT_PLANE => BoardSpec::Plane,
        KNIGHT_QUADRANT => BoardSpec::Quadrant,
        _ => BoardSpec::Rectangle(Sides(width, height)),
    };
    let view = View::new(|| milliseconds());
    ENGINE.set(engine(board, &pushed_text(), is_safe).map(|engine| (engine, view)));
}

/// Blocks the pushed squares.
#[unsafe(no_mangle)]
extern "C" fn add_walls() -> KnightStatus {
    let mut walls = pushed().into_iter().map(|(x, y)| Written::numbers(x, y));
    ask(|engine, _| walls.try_for_each(|wall| engine.set_blocked(wall, true)).map_err(code))
}
