//! What the labels of two numbers say of their order.

use knight_query::{AXIS_NAMES, simplified};
use pyo3::intern;
use pyo3::prelude::*;

use crate::errors::mistyped;

#[derive(Clone, Copy, Default)]
pub struct Order {
    pub is_y_first: bool,
    /// The labels say `row`, which counts from the top of a maze.
    pub has_rows: bool,
}

/// Whether y is first, and whether it is called a row. `None` unless the labels name the two axes
/// and are otherwise alike, as `goal_y` and `goal_x` are.
#[pyfunction]
pub fn axis_order(labels: &Bound<PyAny>) -> PyResult<Option<(bool, bool)>> {
    let labels = labels.try_iter()?.take(3).map(|it| Ok(simplified(it?.str()?.to_str()?)));
    let labels = labels.collect::<PyResult<Vec<_>>>()?;
    let [first, second] = &labels[..] else { return Ok(None) };
    Ok(AXIS_NAMES.iter().find_map(|&[x, y]| {
        let names = |across: &str, up: &str| {
            let mut places = across.match_indices(x).map(|(at, _)| at);
            places.any(|at| [&across[..at], y, &across[at + x.len()..]].concat() == up)
        };
        let is_y_first = names(second, first);
        (is_y_first || names(first, second)).then_some((is_y_first, "row".starts_with(y)))
    }))
}

/// The order of a row of a data frame, if its labels name the axes.
pub fn order_of_row(value: &Bound<PyAny>) -> PyResult<Option<Order>> {
    if !value.hasattr(intern!(value.py(), "iloc"))? {
        return Ok(None);
    }
    let order = axis_order(&value.getattr("index")?)?;
    Ok(order.map(|(is_y_first, has_rows)| Order { is_y_first, has_rows }))
}

/// The order of a sequence of two numbers. `what` names it for the error.
pub fn order(value: &Bound<PyAny>, what: &str) -> PyResult<Order> {
    if is_column(value) {
        return order_of_row(value)?.ok_or_else(|| {
            mistyped(format!(
                "{what} cannot be a column, or a row whose labels do not name the axes: write tuple(series) if x or the width is first, or set(series) for square numbers"
            ))
        });
    }
    // Answers are plain tuples with x first, which a program would take for its own kind.
    let Some(fields) = fields(value)? else { return Ok(Order::default()) };
    match axis_order(&fields)? {
        Some((true, _)) => Err(mistyped(format!(
            "{what} has x first, but this has the fields {fields}: write a plain tuple (x, y)"
        ))),
        order => Ok(Order { is_y_first: false, has_rows: order.is_some_and(|it| it.1) }),
    }
}

/// A column of pandas, polars or Arrow.
#[pyfunction]
pub fn is_column(value: &Bound<PyAny>) -> bool {
    let py = value.py();
    [intern!(py, "isna"), intern!(py, "is_null")]
        .iter()
        .any(|it| value.hasattr(it).unwrap_or(false))
}

/// The names in a named tuple, or in one of NumPy's records.
fn fields<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    let py = value.py();
    let fields = match value.getattr_opt(intern!(py, "dtype"))? {
        Some(dtype) => dtype.getattr_opt(intern!(py, "names"))?,
        None => value.getattr_opt(intern!(py, "_fields"))?,
    };
    Ok(fields.filter(|it| !it.is_none()))
}
