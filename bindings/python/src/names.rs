//! One block of a column of names, read into pairs.

use knight_query::Written;
use numpy::{PyReadonlyArray1, PyReadonlyArray2, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::{invalid, located};
use crate::square::{Style, from_text, is_tuple_or_list, square};

#[derive(FromPyObject)]
pub enum Column<'py> {
    Objects(PyReadonlyArray1<'py, Py<PyAny>>),
    /// NumPy's text: a row of code points for each, padded with zeros.
    Text(PyReadonlyArray2<'py, u32>),
}

/// `None`, NaN, `pd.NA` or `np.ma.masked`, or a pair that holds one.
#[pyfunction]
pub fn is_missing(value: &Bound<PyAny>) -> bool {
    let is_gap = |value: &Bound<PyAny>| {
        let is_marker = |name: Bound<PyString>| name == "NAType" || name == "MaskedConstant";
        let is_nan = || value.len().is_err() && value.extract().is_ok_and(f64::is_nan);
        value.is_none() || value.get_type().name().is_ok_and(is_marker) || is_nan()
    };
    match is_tuple_or_list(value) && value.len().is_ok_and(|length| length == 2) {
        true => (0..2).any(|at| value.get_item(at).is_ok_and(|it| is_gap(&it))),
        false => is_gap(value),
    }
}

/// Writes each square to `pairs` or marks it in `gaps`, and gives their style, which must be that
/// of any before.
#[pyfunction]
pub fn read_squares(
    py: Python,
    column: Column,
    mut pairs: PyReadwriteArray2<i64>,
    mut gaps: PyReadwriteArray1<bool>,
    mut style: Option<Style>,
    name: &str,
    first_row: usize,
) -> PyResult<Option<&'static str>> {
    let (pairs, gaps) = (pairs.as_slice_mut()?, gaps.as_slice_mut()?);
    let mut keep = |row: usize, read: PyResult<(Written, Style)>| {
        let read = read.and_then(|(written, own)| match own {
            Style::Number => Err(invalid("a bare number is among the names")),
            _ if style.is_some_and(|it| it.is_pair() != own.is_pair()) => {
                Err(invalid("names and pairs are mixed"))
            }
            _ => {
                style = style.filter(|&it| it == Style::Row).or(Some(own));
                Ok(written)
            }
        });
        let read =
            read.map_err(|it| located(py, &format!("{name}, row {}", first_row + row), it))?;
        (pairs[2 * row], pairs[2 * row + 1]) = (read.x, read.y);
        if row.is_multiple_of(1024) { py.check_signals() } else { Ok(()) }
    };
    match column {
        Column::Objects(objects) => {
            for (row, object) in objects.as_array().iter().enumerate() {
                match square(object.bind(py)) {
                    Err(_) if is_missing(object.bind(py)) => {
                        gaps[row] = true;
                        py.check_signals()?;
                    }
                    read => keep(row, read)?,
                }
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
