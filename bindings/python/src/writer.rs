//! The squares of an answer, as Python's values.

use knight_query::{Axes, Square, Written};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use pyo3::{IntoPyObjectExt, ffi};

use crate::maze::Lines;
use crate::square::Style;

#[derive(Clone, Copy)]
pub struct Writer {
    pub style: Style,
    pub axes: Axes,
    pub lines: Lines,
}

impl Writer {
    /// One style serves a whole answer: names only if every square has one, as in the command.
    pub fn for_all(self, have_names: impl FnOnce() -> bool) -> PyResult<Self> {
        let style =
            if self.style == Style::Name && !have_names() { Style::Pair } else { self.style };
        self.lines.check(style).map(|()| Self { style, ..self })
    }

    /// PyO3's own conversions would panic if the memory cannot be had.
    pub fn write(self, py: Python<'_>, (x, y): Square) -> PyResult<Bound<'_, PyAny>> {
        match self.style {
            Style::Name => {
                let name = Written::algebraic((x, y)).to_string();
                PyString::from_bytes(py, name.as_bytes()).map(Bound::into_any)
            }
            Style::Number => (8 * y + x).into_bound_py_any(py),
            Style::Pair | Style::Row => {
                let (x, y) = (self.axes.counted(x), self.axes.counted(y));
                let (Ok(x), Ok(y)) = (i64::try_from(x), i64::try_from(y)) else {
                    return (x, y).into_bound_py_any(py);
                };
                // SAFETY: the format takes two `long long`s, and gives a new reference or null.
                unsafe {
                    Bound::from_owned_ptr_or_err(py, ffi::Py_BuildValue(c"(LL)".as_ptr(), x, y))
                }
            }
        }
    }

    pub fn list(
        self,
        py: Python<'_>,
        squares: impl Iterator<Item = Square> + Clone,
    ) -> PyResult<Bound<'_, PyList>> {
        let writer = self.for_all(|| squares.clone().all(|it| Written::named(it).is_some()))?;
        let list = PyList::empty(py);
        for square in squares {
            py.check_signals()?;
            list.append(writer.write(py, square)?)?;
        }
        Ok(list)
    }
}
