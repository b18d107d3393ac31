//! The keyword arguments that every function takes.

use knight_query::{
    self as query, BoardChoice, BoardSpec, Engine, Interrupt, Move, MoveSet, Position, Refusal,
    Settings, Sides, Terrain, TextError,
};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString};

use crate::errors::{invalid, mistyped, refused, unreadable, wrong_type};
use crate::maze::Lines;
use crate::question::Guard;
use crate::square::{Style, integer, is_integer, pair};
use crate::squares::Squares;
use crate::{maze, signals};

/// A wall from a list takes as long to set as so many squares of a maze.
const SQUARES_A_WALL: usize = 64;

#[derive(Default)]
pub struct Keywords {
    pub board: Option<BoardSpec>,
    pub is_one_based: bool,
    piece: Option<MoveSet>,
    terrain: Terrain,
    lines: Lines,
    avoid: Squares,
}

impl Keywords {
    pub fn read(keywords: Option<&Bound<PyDict>>) -> PyResult<Self> {
        let mut settings = Self::default();
        let (mut maze, mut legend, mut fen) = (None, None, None);
        let (mut is_top_down, mut is_safe) = (None, false);
        for (key, value) in keywords.into_iter().flatten() {
            let key = key.cast::<PyString>()?.to_str()?;
            match key {
                "board" | "leaper" | "moves" | "avoid" | "maze" | "legend" | "top_down" | "fen"
                | "safe" | "one_based"
                    if value.is_none() => {}
                "leaper" | "moves" if settings.piece.is_some() => {
                    return Err(invalid("give leaper= or moves=, not both"));
                }
                "board" => settings.board = Some(board(&value)?),
                "leaper" => settings.piece = Some(leaper(&value)?),
                "moves" => settings.piece = Some(moves(&value)?),
                "avoid" => settings.avoid = Squares::collection(&value, "avoid")?,
                "maze" => maze = Some(value),
                "legend" => legend = Some(value.extract::<String>()?),
                "top_down" => is_top_down = Some(flag(&value, key)?),
                "one_based" => settings.is_one_based = flag(&value, key)?,
                "fen" => fen = Some(position(&value)?),
                "safe" => is_safe = flag(&value, key)?,
                _ => return Err(mistyped(format!("unexpected keyword argument {key:?}"))),
            }
        }
        settings.terrain = match (maze, fen) {
            (Some(_), Some(_)) => return Err(invalid("give maze= or fen=, not both")),
            (_, None) if is_safe => return Err(invalid("safe= needs a position in fen=")),
            (None, _) if legend.is_some() || is_top_down == Some(true) => {
                return Err(invalid("legend= and top_down= are for a maze that is given as text"));
            }
            (Some(maze), None) => {
                let (drawing, lines) = maze::drawing(&maze, legend.as_deref(), is_top_down)?;
                settings.lines = lines;
                Terrain::Maze(drawing)
            }
            (None, Some(position)) => Terrain::Position { position, is_safe },
            (None, None) => Terrain::Open,
        };
        Ok(settings)
    }

    /// Whether nothing is set but perhaps the board, and what its numbers count from.
    pub fn is_plain(&self) -> bool {
        self.piece.is_none()
            && self.avoid.written.is_empty()
            && matches!(self.terrain, Terrain::Open)
    }

    pub fn into_engine(self, py: Python) -> PyResult<(Engine, Guard)> {
        let Self { board, is_one_based, piece, terrain, lines, avoid } = self;
        let Squares { written: avoid, doubt, .. } = avoid;
        doubt.check_lines(lines)?;
        let maze = match &terrain {
            Terrain::Maze(drawing) => (drawing.sides.0 * drawing.sides.1) as usize,
            _ => 0,
        };
        let squares = maze.max(avoid.len().saturating_mul(SQUARES_A_WALL));
        let (board, interrupt) =
            (board.map(BoardChoice::Fixed), Interrupt(Some(signals::have_raised)));
        let settings = Settings {
            board,
            is_one_based,
            piece,
            terrain,
            avoid,
            interrupt,
            ..Settings::default()
        };
        match signals::unattended(py, squares, || Engine::new(settings))? {
            Ok(engine) => Ok((engine, Guard { walls: doubt, lines })),
            // One pair that was read as two square numbers may well be off a small board.
            Err(refusal @ Refusal::OffBoard { .. }) => {
                doubt.check_beside(Style::Pair).and(Err(refused(refusal)))
            }
            Err(refusal) => Err(refused(refusal)),
        }
    }
}

fn flag(value: &Bound<PyAny>, name: &str) -> PyResult<bool> {
    value.extract().map_err(|_| wrong_type(value, &format!("{name} must be True or False")))
}

fn board(value: &Bound<PyAny>) -> PyResult<BoardSpec> {
    if let Ok(text) = value.cast::<PyString>() {
        return text.to_str()?.parse().map_err(unreadable);
    }
    let sides = match is_integer(value) {
        true => Some((integer(value)?, integer(value)?)),
        false => pair(value, "a board")?,
    };
    match sides {
        Some((width @ 1.., height @ 1..)) => Ok(BoardSpec::Rectangle(Sides(width, height))),
        Some(_) => Err(invalid(TextError::SideBelowOne)),
        None => Err(wrong_type(value, "a board must be (width, height), a side or a name")),
    }
}

fn leaper(value: &Bound<PyAny>) -> PyResult<MoveSet> {
    if let Ok(text) = value.cast::<PyString>() {
        return query::piece(text.to_str()?).map_err(invalid);
    }
    let due = "a leaper must be a pair of integers or a name";
    let (a, b) = pair(value, "a leaper")?.ok_or_else(|| wrong_type(value, due))?;
    query::piece(&format!("{a},{b}")).map_err(invalid)
}

fn moves(value: &Bound<PyAny>) -> PyResult<MoveSet> {
    if let Ok(text) = value.cast::<PyString>() {
        return query::moves(text.to_str()?).map_err(invalid);
    }
    // A mapping from offsets to their legs would lose the legs.
    let items = value.try_iter().ok().filter(|_| value.cast::<PyMapping>().is_err());
    let due = "moves must be a list of offsets, with any legs as in [[(2, 1), (1, 0)]]";
    let items = items.ok_or_else(|| wrong_type(value, due))?;
    let mut failure = None;
    let read = |item: PyResult<_>| value.py().check_signals().and_then(|()| one_move(&item?));
    let set =
        MoveSet::new(items.map(read).map_while(|it| it.map_err(|it| failure = Some(it)).ok()));
    match failure.map_or(set.map_err(invalid), Err)? {
        set if set.moves().is_empty() => Err(invalid("moves has no offsets")),
        set => Ok(set),
    }
}

/// An offset, or a sequence of an offset and those that must be free.
fn one_move(value: &Bound<PyAny>) -> PyResult<Move> {
    let offset = |value: &Bound<PyAny>| {
        let due = "moves is a list of offsets such as [(1, 2)], so each must be a pair";
        pair(value, "an offset")?.ok_or_else(|| wrong_type(value, due))
    };
    match value.get_item(0).ok().filter(|first| first.len().is_ok()) {
        None => offset(value).map(Move::new),
        Some(first) => value
            .try_iter()?
            .skip(1)
            .try_fold(Move::new(offset(&first)?), |so_far, leg| Ok(so_far.through(offset(&leg?)?))),
    }
}

fn position(value: &Bound<PyAny>) -> PyResult<Position> {
    let text = if value.hasattr("fen")? { value.call_method0("fen")? } else { value.clone() };
    let text = text.cast::<PyString>();
    let text = text.map_err(|_| wrong_type(value, "fen must be text or a chess.Board"))?;
    text.to_str()?.parse().map_err(invalid)
}
