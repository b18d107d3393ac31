//! One block of `distances`. `knight_moves/_squares.py` has checked the arrays' shapes and types.

use std::mem::offset_of;

use knight_query::{Axes, Coord, Engine, Refusal};
use numpy::ndarray::{ArrayView2, Axis};
use numpy::{Element, PyReadonlyArray2, PyReadwriteArray1};
use pyo3::prelude::*;

use crate::errors::{invalid, located, mistyped, refused};
use crate::question::Guard;
use crate::square::Style;
use crate::squares::Doubt;

/// Rows that do not lie side by side are gathered this many at a time.
const GATHERED: usize = 2048;

/// The arrays hold pairs by now, so a square of each style stands in for theirs.
pub fn begin(engine: &mut Engine, guard: Guard, styles: [Style; 2]) -> PyResult<Axes> {
    let [first, second] = styles.map(|style| {
        let corner =
            i64::from(style.is_pair() && engine.axes_for(style.notation()).counted(0) == 1);
        style.written((corner, corner))
    });
    guard.check(engine, styles[0], &[])?;
    let mut axes = engine.begin_table(Some(first)).map_err(refused)?;
    axes.place(second).map_err(|_| {
        invalid("the starts and the goals are not written alike; use board= to mix notations")
    })?;
    guard.check(engine, styles[0], &styles.map(Doubt::of)).map(|()| axes)
}

/// What `knight_moves/_solver.py` must know of the settings before it reads any row.
#[pyclass(frozen, get_all, module = "knight_moves._core")]
pub struct Plan {
    /// Whether the coordinates may keep their type, and need not become `int64`.
    keeps_type: bool,
    may_lack_routes: bool,
    /// Whether x and y can change places in every square, and no distance changes.
    is_symmetric: bool,
    is_one_based: bool,
}

impl Plan {
    /// `largest` is the maximum of the coordinates' type.
    pub fn new(engine: &Engine, axes: Axes, largest: u64) -> Self {
        let is_one_based = axes.counted(0) == 1;
        let is_square = axes.board().window().is_none_or(|whole| whole.high.0 == whole.high.1);
        Self {
            keeps_type: engine.has_kernel_for(largest) && !is_one_based,
            may_lack_routes: engine.may_lack_routes(),
            is_symmetric: engine.has_kernel_for(u64::MAX) && is_square,
            is_one_based,
        }
    }
}

/// Where a block stands in its table, for the errors.
#[derive(Clone, Copy)]
pub struct Origin<'a, 'py> {
    pub axes: Axes,
    pub styles: [Style; 2],
    /// The number of each row.
    pub numbers: &'a Bound<'py, PyAny>,
}

/// Gives a number that no entry of `out` exceeds, which saves NumPy a pass over them.
pub fn distances(
    engine: &mut Engine,
    ends: [&Bound<PyAny>; 2],
    out: &Bound<PyAny>,
    origin: Origin,
) -> PyResult<u64> {
    macro_rules! in_one_of {
        ($($int:ty)*) => {$(
            if let (Ok(starts), Ok(goals)) = (ends[0].extract(), ends[1].extract()) {
                let (starts, goals): (PyReadonlyArray2<$int>, PyReadonlyArray2<$int>) = (starts, goals);
                let rows = [starts.as_array(), goals.as_array()];
                return fill(engine, rows, out.extract()?)?.map_err(|refusal| {
                    first_stray(out.py(), rows, origin).unwrap_or_else(|| refused(refusal))
                });
            }
        )*};
    }
    in_one_of!(i64 i32 i16 i8 u64 u32 u16 u8);
    Err(mistyped("the starts and the goals must be arrays of one integer type"))
}

fn fill<T>(
    engine: &mut Engine,
    [starts, goals]: [ArrayView2<T>; 2],
    mut out: PyReadwriteArray1<T::Distance>,
) -> PyResult<Result<u64, Refusal>>
where
    T: Coord<Distance: Element + TryFrom<u64> + Into<u64>> + Element + TryFrom<i64> + TryInto<i64>,
{
    let (py, out) = (out.py(), out.as_slice_mut()?);
    Ok(py.detach(|| {
        let (mut from, mut to) = (Vec::new(), Vec::new());
        let parts = starts
            .axis_chunks_iter(Axis(0), GATHERED)
            .zip(goals.axis_chunks_iter(Axis(0), GATHERED));
        parts.zip(out.chunks_mut(GATHERED)).try_fold(0, |bound, ((starts, goals), out)| {
            engine.distances(pairs(starts, &mut from), pairs(goals, &mut to), out)?;
            Ok(out.iter().fold(bound, |bound, &moves| bound | moves.into()))
        })
    }))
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

/// The error for the first square that is off the board. An exception that is pending comes first.
fn first_stray<T: Copy + Into<i128>>(
    py: Python,
    rows: [ArrayView2<T>; 2],
    Origin { mut axes, styles, numbers }: Origin,
) -> Option<PyErr> {
    let ends = (0..rows[0].nrows()).flat_map(|row| [(row, 0), (row, 1)]);
    PyErr::take(py).or_else(|| {
        ends.into_iter().find_map(|(row, end)| {
            let (x, y) = at(&rows[end], row);
            let (x, y) = (x.into(), y.into());
            let square = x.try_into().ok().zip(y.try_into().ok());
            let error = match (square, styles[end]) {
                (Some(square), _) if axes.board().contains(square) => return None,
                (Some(square), Style::Name) => {
                    refused(axes.place(Style::Name.written(square)).err()?)
                }
                _ => {
                    let (x, y) = (x + axes.counted(0), y + axes.counted(0));
                    invalid(format!("square ({x}, {y}) is off the board"))
                }
            };
            Some(located(py, &format!("row {}", numbers.get_item(row).ok()?), error))
        })
    })
}
