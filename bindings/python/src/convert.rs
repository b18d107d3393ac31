//! Python's values as squares, boards and leapers, and the library's errors as exceptions.

use frontend::solver::Limits;
use knight_moves::text::{
    self, BoardError, BoardSpec, PlaceError, Sides, Square, SquareError, SyntaxError, Written,
};
use knight_moves::{Error, Leaper};
use pyo3::exceptions::{PyOverflowError, PyRuntimeError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFrozenSet, PySet, PyString, PyTuple};

/// How a square was given, and so how the answer's squares are.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Pair,
    Name,
    /// As python-chess has them, from a1 = 0 to h8 = 63.
    Number,
}

impl Style {
    /// A square that has no name is a pair.
    pub fn write(self, py: Python<'_>, (x, y): Square) -> PyResult<Bound<'_, PyAny>> {
        Ok(match (self, Written::named((x, y))) {
            (Self::Name, Some(name)) => PyString::new(py, &name.to_string()).into_any(),
            (Self::Number, _) => (8 * y + x).into_pyobject(py)?.into_any(),
            _ => (x, y).into_pyobject(py)?.into_any(),
        })
    }
}

pub fn invalid(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

fn unreadable(is_too_large: bool, cause: impl ToString) -> PyErr {
    if is_too_large { PyOverflowError::new_err(cause.to_string()) } else { invalid(cause) }
}

pub fn bad_list(error: SyntaxError) -> PyErr {
    unreadable(error.is_too_large(), error)
}

pub fn misplaced(error: PlaceError) -> PyErr {
    invalid(error.advising("board="))
}

/// `None` where there is no route.
pub fn reachable<V>(answer: Result<V, Error>) -> PyResult<Option<V>> {
    match answer {
        Ok(value) => Ok(Some(value)),
        Err(Error::Unreachable) => Ok(None),
        Err(error) => Err(raised(error)),
    }
}

pub fn raised(error: Error) -> PyErr {
    match error {
        Error::Overflow => PyOverflowError::new_err(
            "the answer is too large: a distance has 64 bits, and a count 128",
        ),
        Error::WorkspaceFull => PyRuntimeError::new_err(Limits::default().exceeded()),
        _ => PyValueError::new_err(error.to_string()),
    }
}

fn wrong_type(value: &Bound<PyAny>, due: &str) -> PyErr {
    let name = value.get_type().name().map_or_else(|_| "this".into(), |name| name.to_string());
    PyTypeError::new_err(format!("{due}, not {name}"))
}

fn integer(value: &Bound<PyAny>) -> PyResult<i64> {
    if value.is_instance_of::<PyBool>() {
        return Err(wrong_type(value, "a coordinate must be an integer"));
    }
    value.extract().map_err(|error: PyErr| {
        match error.is_instance_of::<PyOverflowError>(value.py()) {
            true => PyOverflowError::new_err("a number does not fit in a signed 64-bit integer"),
            false => wrong_type(value, "a coordinate must be an integer"),
        }
    })
}

/// `None` unless the value is a sequence.
fn pair(value: &Bound<PyAny>, what: &str) -> PyResult<Option<(i64, i64)>> {
    if let Ok(tuple) = value.cast::<PyTuple>()
        && tuple.len() == 2
    {
        return Ok(Some((
            integer(&*tuple.get_borrowed_item(0)?)?,
            integer(&*tuple.get_borrowed_item(1)?)?,
        )));
    }
    let is_other = value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyDict>()
        || value.is_instance_of::<PySet>()
        || value.is_instance_of::<PyFrozenSet>();
    match value.len().ok().filter(|_| !is_other) {
        None => Ok(None),
        Some(2) => {
            let mut items = value.try_iter()?.map(|item| integer(&item?));
            Ok(items.next().transpose()?.zip(items.next().transpose()?))
        }
        Some(length) => {
            Err(PyValueError::new_err(format!("{what} needs two numbers, but has {length}")))
        }
    }
}

fn is_integer(value: &Bound<PyAny>) -> bool {
    !value.is_instance_of::<PyBool>() && value.hasattr("__index__").unwrap_or(false)
}

pub fn square(value: &Bound<PyAny>) -> PyResult<(Written, Style)> {
    if let Ok(text) = value.cast::<PyString>() {
        let written: Written = text
            .to_cow()?
            .parse()
            .map_err(|error: SquareError| unreadable(error.0.is_too_large(), error))?;
        return Ok((
            written,
            if written.notation == text::Notation::Numbers { Style::Pair } else { Style::Name },
        ));
    }
    if let Some((x, y)) = pair(value, "a square")? {
        return Ok((Written::numbers(x, y), Style::Pair));
    }
    if !is_integer(value) {
        return Err(wrong_type(
            value,
            "a square must be a pair of integers, a name or a square number",
        ));
    }
    let number = integer(value)?;
    let named = Written::named((number % 8, number / 8)).filter(|_| (0..64).contains(&number));
    Ok((
        named.ok_or_else(|| invalid(format!("square number {number} is not from 0 to 63")))?,
        Style::Number,
    ))
}

pub fn shape(value: &Bound<PyAny>) -> PyResult<BoardSpec> {
    if let Ok(text) = value.cast::<PyString>() {
        return text
            .to_cow()?
            .parse()
            .map_err(|error: BoardError| unreadable(error.0.is_too_large(), error));
    }
    let (width, height) = match pair(value, "a board")? {
        Some(sides) => sides,
        None if is_integer(value) => integer(value).map(|side| (side, side))?,
        None => return Err(wrong_type(value, "a board must be (width, height), a side or a name")),
    };
    if width < 1 || height < 1 {
        return Err(invalid("a side must be at least 1"));
    }
    Ok(BoardSpec::Rectangle(Sides(width, height)))
}

pub fn leaper(value: &Bound<PyAny>) -> PyResult<Leaper> {
    let text = match value.cast::<PyString>() {
        Ok(text) => text.to_cow()?.into_owned(),
        Err(_) => {
            let legs = pair(value, "a leaper")?;
            let (a, b) = legs.ok_or_else(|| {
                wrong_type(value, "a leaper must be a pair of integers or a name")
            })?;
            format!("{a},{b}")
        }
    };
    text::leaper(&text).map_err(invalid)
}
