//! The `maze` setting: text, lines of text, or an array.

use knight_query::{Drawing, Legend, RowOrder};
use numpy::{PyArrayDescrMethods, PyReadonlyArray2, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyList, PySlice, PyString};

use crate::errors::{invalid, mistyped, unreadable};
use crate::signals::unattended;
use crate::square::{Style, is_tuple_or_list};

/// About so many squares are read between two turns of Ctrl-C.
const BLOCK: usize = 1 << 20;

/// What is known of the line that is y = 0.
#[derive(Clone, Copy, Default)]
pub enum Lines {
    /// It is the first, or there is no maze.
    #[default]
    Settled,
    FromBottom,
    /// A text comes without `top_down`. A chessboard counts from its last line, and an array from
    /// its first.
    Unsaid,
}

impl Lines {
    /// Refuses squares of a style that could stand for either of two lines.
    pub fn check(self, style: Style) -> PyResult<()> {
        match (self, style) {
            (Self::Unsaid, Style::Pair | Style::Row) => Err(mistyped(
                "pairs and fields need top_down= with a maze that is text: True if its first line is the lowest y, as in an array, or False if its last is, as on a chessboard",
            )),
            (Self::FromBottom, Style::Row) => Err(mistyped(
                "the labels say row, which counts from the top: write top_down=True, or label the axes x and y",
            )),
            _ => Ok(()),
        }
    }
}

pub fn drawing(
    maze: &Bound<PyAny>,
    legend: Option<&str>,
    is_top_down: Option<bool>,
) -> PyResult<(Drawing, Lines)> {
    match text_of(maze)? {
        Some(text) => {
            let (order, lines) = match is_top_down {
                Some(true) => (RowOrder::TopDown, Lines::Settled),
                Some(false) => (RowOrder::BottomUp, Lines::FromBottom),
                None => (RowOrder::BottomUp, Lines::Unsaid),
            };
            let legend = legend.map_or(Ok(Legend::default()), str::parse).map_err(invalid)?;
            let (length, read) = (text.len(), move || Drawing::read(&text, &legend, order));
            Ok((unattended(maze.py(), length, read)?.map_err(unreadable)?, lines))
        }
        None if legend.is_some() => Err(invalid("a legend is for a maze that is given as text")),
        None if is_top_down == Some(false) => Err(invalid(
            "an array's first row is y = 0, which top_down=False contradicts: leave it out, and write maze[::-1] to count from the last",
        )),
        None => Ok((from_array(maze)?, Lines::Settled)),
    }
}

/// Lines may have their ends still on, as a file gives them.
fn text_of(maze: &Bound<PyAny>) -> PyResult<Option<PyBackedStr>> {
    if maze.is_instance_of::<PyString>() {
        return Ok(Some(maze.extract()?));
    }
    let is_sequence = is_tuple_or_list(maze) || maze.is_instance_of::<PyUntypedArray>();
    if !is_sequence || !maze.get_item(0).is_ok_and(|first| first.is_instance_of::<PyString>()) {
        return Ok(None);
    }
    let lines = PyList::empty(maze.py());
    for line in maze.try_iter()? {
        let line = line?.cast_into::<PyString>();
        let line = line.map_err(|_| mistyped("a maze's rows must all be text, or none"))?;
        lines.append(line.call_method1("removesuffix", ("\n",))?)?;
    }
    Ok(Some(PyString::new(maze.py(), "\n").call_method1("join", (lines,))?.extract()?))
}

fn from_array(maze: &Bound<PyAny>) -> PyResult<Drawing> {
    let py = maze.py();
    let arrays = py.import("knight_moves._arrays")?;
    if arrays.call_method1("has_masked_entries", (maze,))?.is_truthy()? {
        return Err(invalid(
            "the maze has masked entries: write maze.filled(True) to block them, or maze.filled(False)",
        ));
    }
    let array = arrays.call_method1("as_array", (maze,))?.cast_into::<PyUntypedArray>()?;
    if !b"biu".contains(&array.dtype().kind()) {
        let dtype = array.dtype();
        return Err(mistyped(format!(
            "a maze must be text, or an array of booleans, not of {dtype}: write path.read_text() for a file, and grid == \"#\" or table.to_numpy(bool) for an array"
        )));
    }
    let &[height, width] = array.shape() else {
        return Err(invalid(format!("a maze must have two dimensions, but has {}", array.ndim())));
    };
    let mut drawing = Drawing::blank(width, height).map_err(unreadable)?;
    let (columns, rows) = (width.min(BLOCK), BLOCK.div_ceil(width));
    let range =
        |low: usize, length: usize| PySlice::new(py, low as isize, (low + length) as isize, 1);
    for bottom in (0..height).step_by(rows) {
        for left in (0..width).step_by(columns) {
            py.check_signals()?;
            let flags = flags(&array.get_item((range(bottom, rows), range(left, columns)))?)?;
            for (y, row) in (bottom as i64..).zip(flags.as_array().rows()) {
                for (x, _) in (left as i64..).zip(row).filter(|&(_, &is_blocked)| is_blocked) {
                    drawing.block((x, y));
                }
            }
        }
    }
    Ok(drawing)
}

fn flags<'py>(block: &Bound<'py, PyAny>) -> PyResult<PyReadonlyArray2<'py, bool>> {
    let flags = block.call_method1("__ne__", (0,))?;
    if flags.call_method1("__ne__", (block,))?.call_method0("any")?.is_truthy()? {
        return Err(invalid("a maze's entries must be 0 for free or 1 for blocked"));
    }
    flags.extract()
}
