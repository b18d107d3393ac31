//! One block of `distances`. `knight_moves/_squares.py` has checked the arrays' shapes and types.

use std::mem::offset_of;

use knight_moves::{Board, Coord, Distance, Error};
use knight_query::BoardSpec;
use numpy::ndarray::{ArrayView2, Axis};
use numpy::{Element, PyReadonlyArray2, PyReadwriteArray1};
use pyo3::prelude::*;

use crate::errors::{invalid, located, raised, warn};
use crate::signals::Signals;
use crate::square::Style;
use crate::squares::Doubt;
use crate::stage::Stage;

/// Rows that do not lie side by side are gathered this many at a time.
const GATHERED: usize = 2048;

fn begin(stage: &mut Stage, [first, second]: [Style; 2]) -> PyResult<()> {
    stage.begin(first)?;
    stage.place(second.written((0, 0))).map_err(|_| {
        invalid("the starts and the goals are not written alike; use board= to mix notations")
    })?;
    stage.check(Doubt::of(first)).and(stage.check(Doubt::of(second)))
}

pub fn takes(stage: &mut Stage, largest: u64, styles: [Style; 2]) -> PyResult<bool> {
    begin(stage, styles)?;
    let holds = |(x, y): (i64, i64)| x.max(y).unsigned_abs() <= largest;
    Ok(stage.plain_board().is_some_and(|board| board.far_corner().is_none_or(holds)))
}

/// Whether any distance can be missing.
pub fn distances(
    stage: &mut Stage,
    ends: [&Bound<PyAny>; 2],
    out: &Bound<PyAny>,
    styles: [Style; 2],
    first_row: usize,
) -> PyResult<bool> {
    begin(stage, styles)?;
    let (py, shape) = (out.py(), stage.spec());
    macro_rules! in_one_of {
        ($($int:ty)*) => {$(
            if let (Ok(starts), Ok(goals), Some(board)) = (ends[0].extract(), ends[1].extract(), board::<$int>(shape)) {
                let (starts, goals): (PyReadonlyArray2<$int>, PyReadonlyArray2<$int>) = (starts, goals);
                let rows = [starts.as_array(), goals.as_array()];
                exact(board, rows, out.extract()?)
                    .map_err(|error| first_stray(py, stage, rows, styles, first_row).unwrap_or(error))?;
                return Ok(matches!(shape, BoardSpec::Rectangle(sides) if sides.0.min(sides.1) < 4));
            }
        )*};
    }
    if stage.plain_board().is_some() {
        in_one_of!(i64 i32 i16 i8 u64 u32 u16 u8);
    }
    let (starts, goals): (PyReadonlyArray2<i64>, PyReadonlyArray2<i64>) =
        (ends[0].extract()?, ends[1].extract()?);
    let rows = [starts.as_array(), goals.as_array()];
    first_stray(py, stage, rows, styles, first_row).map_or(Ok(()), Err)?;
    searched(stage, rows, out.extract()?).map(|()| true)
}

/// `None` if the type cannot hold the far corner.
fn board<T: Coord + TryFrom<i64>>(shape: BoardSpec) -> Option<Board<T>> {
    Some(match shape {
        BoardSpec::Plane => Board::plane(),
        BoardSpec::Quadrant => Board::quadrant(),
        BoardSpec::Rectangle(sides) => {
            Board::with_far_corner(((sides.0 - 1).try_into().ok()?, (sides.1 - 1).try_into().ok()?))
        }
    })
}

fn exact<T: Coord<Distance: Element> + Element>(
    board: Board<T>,
    [starts, goals]: [ArrayView2<T>; 2],
    mut out: PyReadwriteArray1<T::Distance>,
) -> PyResult<()> {
    let (py, out) = (out.py(), out.as_slice_mut()?);
    let filled = py.detach(|| {
        let (mut from, mut to) = (Vec::new(), Vec::new());
        let parts = starts
            .axis_chunks_iter(Axis(0), GATHERED)
            .zip(goals.axis_chunks_iter(Axis(0), GATHERED));
        parts.zip(out.chunks_mut(GATHERED)).try_for_each(|((starts, goals), out)| {
            board.distances(pairs(starts, &mut from), pairs(goals, &mut to), out)
        })
    });
    filled.map_err(raised)
}

/// The rows as they lie if they can be, and otherwise gathered into `spare`.
fn pairs<'a, T: Copy>(rows: ArrayView2<'a, T>, spare: &'a mut Vec<(T, T)>) -> &'a [(T, T)] {
    const { assert!(size_of::<(T, T)>() == 2 * size_of::<T>() && offset_of!((T, T), 0) == 0) };
    if let Some(flat) = rows.to_slice() {
        // SAFETY: a pair is laid out as two values in order, as asserted above.
        return unsafe { std::slice::from_raw_parts(flat.as_ptr().cast(), flat.len() / 2) };
    }
    spare.clear();
    spare.extend((0..rows.nrows()).map(|row| at(&rows, row)));
    spare
}

fn at<T: Copy>(rows: &ArrayView2<T>, row: usize) -> (T, T) {
    (rows[[row, 0]], rows[[row, 1]])
}

fn searched(
    stage: &mut Stage,
    [starts, goals]: [ArrayView2<i64>; 2],
    mut out: PyReadwriteArray1<u64>,
) -> PyResult<()> {
    let (py, out, mut signals) = (out.py(), out.as_slice_mut()?, Signals::new());
    let mut assumption = None;
    py.detach(|| {
        // Sets the interrupt once, for all the rows.
        stage.solver((0, 0), &[])?;
        let game = &mut *stage.game;
        out.iter_mut().enumerate().try_for_each(|(row, place)| {
            if row % 16 == 0 {
                signals.check()?;
            }
            let (from, to) = (at(&starts, row), at(&goals, row));
            if let (None, Some(position)) = (&assumption, game.scene.position()) {
                assumption = position.assumption(from, game.is_knight());
            }
            let moves = game.solver(from, &[to]).map_err(raised)?.distance(from, to);
            entry(moves).map(|moves| *place = moves).map_err(raised)
        })
    })?;
    assumption.map_or(Ok(()), |caution| warn(py, caution))
}

/// A distance as an array holds it.
pub fn entry(moves: Result<u64, Error>) -> Result<u64, Error> {
    match moves {
        Err(Error::Unreachable) => Ok(u64::NO_ANSWER),
        Ok(u64::NO_ANSWER) => Err(Error::Overflow),
        moves => moves,
    }
}

/// The error for the first square that is off the board.
fn first_stray<T: Copy + Into<i128>>(
    py: Python,
    stage: &mut Stage,
    rows: [ArrayView2<T>; 2],
    styles: [Style; 2],
    first_row: usize,
) -> Option<PyErr> {
    let board = stage.spec().board();
    let ends = (0..rows[0].nrows()).flat_map(|row| [(row, 0), (row, 1)]);
    ends.into_iter().find_map(|(row, end)| {
        let (x, y) = at(&rows[end], row);
        let (x, y) = (x.into(), y.into());
        let square = x.try_into().ok().zip(y.try_into().ok());
        let error = match (square, styles[end]) {
            (Some(square), _) if board.contains(square) => return None,
            (Some(square), Style::Name) => stage.place(Style::Name.written(square)).err()?,
            _ => invalid(format!("square ({x}, {y}) is off the board")),
        };
        Some(located(py, &format!("row {}", first_row + row), error))
    })
}
