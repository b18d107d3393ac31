//! One block of a column of names, read into pairs.

use knight_query::Written;
use numpy::{PyReadonlyArray1, PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::errors::{invalid, located};
use crate::square::{Style, from_text, square};

#[derive(FromPyObject)]
pub enum Column<'py> {
    Objects(PyReadonlyArray1<'py, Py<PyAny>>),
    /// NumPy's text: a row of code points for each, padded with zeros.
    Text(PyReadonlyArray2<'py, u32>),
}

/// Writes each square to `pairs`, and gives their style, which must be that of any before.
#[pyfunction]
pub fn read_squares(
    py: Python,
    column: Column,
    mut pairs: PyReadwriteArray2<i64>,
    mut style: Option<Style>,
    name: &str,
    first_row: usize,
) -> PyResult<Option<&'static str>> {
    let pairs = pairs.as_slice_mut()?;
    let mut keep = |row: usize, read: PyResult<(Written, Style)>| {
        let read = read.and_then(|(written, own)| match own {
            Style::Number => Err(invalid("a bare number is among the names")),
            _ if *style.get_or_insert(own) != own => Err(invalid("names and pairs are mixed")),
            _ => Ok(written),
        });
        let read =
            read.map_err(|it| located(py, &format!("{name}, row {}", first_row + row), it))?;
        (pairs[2 * row], pairs[2 * row + 1]) = (read.x, read.y);
        if row.is_multiple_of(1024) { py.check_signals() } else { Ok(()) }
    };
    match column {
        Column::Objects(objects) => {
            for (row, object) in objects.as_array().iter().enumerate() {
                keep(row, square(object.bind(py)))?;
            }
        }
        Column::Text(rows) => {
            let mut text = String::new();
            for (row, points) in rows.as_array().rows().into_iter().enumerate() {
                text.clear();
                text.extend(points.iter().map(|&it| char::from_u32(it).unwrap_or('\u{fffd}')));
                keep(row, from_text(text.trim_end_matches('\0')))?;
            }
        }
    }
    Ok(style.map(Style::word))
}
