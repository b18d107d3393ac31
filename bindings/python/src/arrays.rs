//! Many distances at once, in NumPy arrays. `knight_moves/_arrays.py` has checked their shapes.

use std::mem::offset_of;

use frontend::solver::{Solver, Window};
use knight_moves::text::{BoardSpec, LARGEST_MAZE, Square};
use knight_moves::{Board, Coord, Distance, Error};
use numpy::ndarray::{ArrayView2, Axis};
use numpy::{Element, PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{invalid, raised};
use crate::scene::{Given, Keywords};

/// Rows that do not lie side by side are gathered this many at a time.
const BLOCK: usize = 2048;

/// The array of distances, and whether any can be missing. `None` if it must be asked in int64.
#[pyfunction]
pub fn distances<'py>(
    starts: &Bound<'py, PyAny>,
    goals: &Bound<'py, PyAny>,
    settings: &Bound<'py, PyDict>,
) -> PyResult<Option<(Bound<'py, PyAny>, bool)>> {
    let mut scene = Keywords::of(Some(settings))?;
    scene.choose_pairs()?;
    if !scene.is_plain() {
        let (Ok(starts), Ok(goals)) = (starts.extract(), goals.extract()) else { return Ok(None) };
        return Ok(Some((searched(scene.solver()?, starts, goals)?, true)));
    }
    let is_narrow =
        matches!(scene.shape(), BoardSpec::Rectangle(sides) if sides.0.min(sides.1) < 4);
    macro_rules! in_one_of {
        ($($int:ty)*) => {$(
            if let (Ok(starts), Ok(goals), Some(board)) = (starts.extract(), goals.extract(), board::<$int>(scene.shape())) {
                return Ok(Some((exact(board, starts, goals)?, is_narrow)));
            }
        )*};
    }
    in_one_of!(i64 i32 i16 i8 u64 u32 u16 u8);
    Ok(None)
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

fn exact<'py, T: Coord<Distance: Element> + Element>(
    board: Board<T>,
    starts: PyReadonlyArray2<'py, T>,
    goals: PyReadonlyArray2<'py, T>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, starts, goals) = (starts.py(), starts.as_array(), goals.as_array());
    let array = PyArray1::<T::Distance>::zeros(py, starts.nrows(), false);
    let mut writable = array.readwrite();
    let out = writable.as_slice_mut()?;
    let result = py.detach(|| {
        let (mut from, mut to) = (Vec::new(), Vec::new());
        let blocks =
            starts.axis_chunks_iter(Axis(0), BLOCK).zip(goals.axis_chunks_iter(Axis(0), BLOCK));
        blocks.zip(out.chunks_mut(BLOCK)).try_for_each(|((starts, goals), out)| {
            board.distances(pairs(starts, &mut from), pairs(goals, &mut to), out)
        })
    });
    result.map_err(|error| located(error, &board, [starts, goals]))?;
    drop(writable);
    Ok(array.into_any())
}

/// The rows as they lie if they can be, and otherwise gathered into `spare`.
fn pairs<'a, T: Copy>(rows: ArrayView2<'a, T>, spare: &'a mut Vec<(T, T)>) -> &'a [(T, T)] {
    const { assert!(size_of::<(T, T)>() == 2 * size_of::<T>() && offset_of!((T, T), 0) == 0) };
    if let Some(flat) = rows.to_slice() {
        // SAFETY: a pair is laid out as two values in order, as asserted above.
        return unsafe { std::slice::from_raw_parts(flat.as_ptr().cast(), flat.len() / 2) };
    }
    spare.clear();
    spare.extend((0..rows.nrows()).map(|row| (rows[[row, 0]], rows[[row, 1]])));
    spare
}

fn searched<'py>(
    mut solver: Solver,
    starts: PyReadonlyArray2<'py, i64>,
    goals: PyReadonlyArray2<'py, i64>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, starts, goals) = (starts.py(), starts.as_array(), goals.as_array());
    let mut out = Vec::new();
    // A search can be slow, so Ctrl-C gets a turn between short blocks.
    for (from, to) in
        starts.axis_chunks_iter(Axis(0), 256).zip(goals.axis_chunks_iter(Axis(0), 256))
    {
        let square = |rows: &ArrayView2<i64>, row| (rows[[row, 0]], rows[[row, 1]]);
        let answer = |row| entry(solver.distance(square(&from, row), square(&to, row)));
        let block: Result<Vec<u64>, Error> = py.detach(|| (0..from.nrows()).map(answer).collect());
        out.extend(block.map_err(|error| located(error, &solver.board(), [starts, goals]))?);
        py.check_signals()?;
    }
    Ok(PyArray1::from_vec(py, out).into_any())
}

fn entry(moves: Result<u64, Error>) -> Result<u64, Error> {
    match moves {
        Err(Error::Unreachable) => Ok(u64::NO_ANSWER),
        Ok(u64::NO_ANSWER) => Err(Error::Overflow),
        moves => moves,
    }
}

/// Names the first row that is off the board, if that is the error.
fn located<T: Coord>(error: Error, board: &Board<T>, arrays: [ArrayView2<T>; 2]) -> PyErr {
    let squares = (0..arrays[0].nrows())
        .flat_map(|row| arrays.each_ref().map(|it| (row, (it[[row, 0]], it[[row, 1]]))));
    match squares.into_iter().find(|&(_, square)| !board.contains(square)) {
        Some((row, square)) if error == Error::OffBoard => {
            invalid(format!("row {row}: square {square:?} is off the board"))
        }
        _ => raised(error),
    }
}

#[pyfunction]
pub fn distance_field<'py>(
    start: Given,
    window: Option<(Bound<PyAny>, Bound<PyAny>)>,
    settings: &Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyArray2<u64>>> {
    let (py, mut scene) = (settings.py(), Keywords::of(Some(settings))?);
    let from = scene.start(start)?;
    let window = match window {
        Some((low, high)) => Window { low: scene.place(&low)?, high: scene.place(&high)? },
        None => Window::of(&scene.shape().board())
            .ok_or_else(|| invalid("an endless board needs window=(low, high)"))?,
    };
    if window.high.0 < window.low.0 || window.high.1 < window.low.1 {
        return Err(invalid("a window is its lowest square and then its highest"));
    }
    let area = window.area().filter(|&area| area <= LARGEST_MAZE);
    let area =
        area.ok_or_else(|| invalid(format!("a field has at most {LARGEST_MAZE} squares")))?;
    let (mut solver, height) = (scene.solver()?, window.high.1.abs_diff(window.low.1) as usize + 1);
    let array = PyArray2::zeros(py, [height, area / height], false);
    let mut writable = array.readwrite();
    let out = writable.as_slice_mut()?;
    py.detach(|| fill(&mut solver, from, window, out)).map_err(raised)?;
    drop(writable);
    Ok(array)
}

fn fill(solver: &mut Solver, from: Square, window: Window, out: &mut [u64]) -> Result<(), Error> {
    if solver.is_plain() {
        let Window { low, high } = window;
        return solver.board().distance_field(from, low.0..=high.0, low.1..=high.1, out);
    }
    let mut field = solver.field(from, window);
    window
        .squares()
        .zip(out)
        .try_for_each(|(to, place)| entry(field(to)).map(|moves| *place = moves))
}
