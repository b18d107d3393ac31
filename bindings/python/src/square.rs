//! One square, as Python's values give it.

use knight_query::{Notation, Square, Written};
use pyo3::exceptions::PyOverflowError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyByteArray, PyBytes, PyInt, PyList, PyMapping, PyString, PyTuple};

use crate::errors::{invalid, too_large, unreadable, wrong_type};
use crate::labels::{self, Order};

/// How a square was given, and so how the answer's squares are.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Pair,
    Name,
    /// As python-chess has them, from a1 = 0 to h8 = 63.
    Number,
    /// A pair whose labels call y a row.
    Row,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Pair, Self::Name, Self::Number, Self::Row];

    pub fn word(self) -> &'static str {
        ["pair", "name", "number", "row"][self as usize]
    }

    pub fn of(notation: Notation) -> Self {
        if notation == Notation::Numbers { Self::Pair } else { Self::Name }
    }

    pub fn is_pair(self) -> bool {
        matches!(self, Self::Pair | Self::Row)
    }

    pub fn notation(self) -> Notation {
        if self.is_pair() { Notation::Numbers } else { Notation::Algebraic }
    }

    pub fn written(self, (x, y): Square) -> Written {
        Written { notation: self.notation(), x, y }
    }
}

impl FromPyObject<'_, '_> for Style {
    type Error = PyErr;

    fn extract(word: Borrowed<PyAny>) -> PyResult<Self> {
        let word = word.extract::<&str>()?;
        Self::ALL.into_iter().find(|it| it.word() == word).ok_or_else(|| invalid("unknown style"))
    }
}

/// A `chess.SquareSet` is none of `collections.abc`'s sets, so this goes by a method of theirs.
pub fn is_set(value: &Bound<PyAny>) -> bool {
    !is_tuple_or_list(value) && has(value, intern!(value.py(), "isdisjoint"))
}

pub fn is_tuple_or_list(value: &Bound<PyAny>) -> bool {
    value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyList>()
}

pub fn is_bytes(value: &Bound<PyAny>) -> bool {
    value.is_instance_of::<PyBytes>() || value.is_instance_of::<PyByteArray>()
}

/// A data frame, whose items are its columns or their labels.
pub fn is_table(value: &Bound<PyAny>) -> bool {
    has(&value.get_type(), intern!(value.py(), "columns"))
}

fn has(value: &Bound<PyAny>, attribute: &Bound<PyString>) -> bool {
    value.hasattr(attribute).unwrap_or(false)
}

/// Arrays and bitboards have `__index__` too, but they have a length.
pub fn is_integer(value: &Bound<PyAny>) -> bool {
    match value.is_instance_of::<PyInt>() {
        true => !value.is_instance_of::<PyBool>(),
        false => has(value, intern!(value.py(), "__index__")) && value.len().is_err(),
    }
}

pub fn integer(value: &Bound<PyAny>) -> PyResult<i64> {
    let no_integer = || wrong_type(value, "a coordinate must be an integer");
    if value.is_instance_of::<PyBool>() {
        return Err(no_integer());
    }
    value.extract().map_err(|error: PyErr| {
        match error.is_instance_of::<PyOverflowError>(value.py()) {
            true => too_large("a number does not fit in a signed 64-bit integer"),
            false => no_integer(),
        }
    })
}

/// An argument that is a number of something, and so never negative.
pub fn amount<N: TryFrom<u64>>(value: &Bound<PyAny>, name: &str) -> PyResult<N> {
    if !is_integer(value) {
        return Err(wrong_type(value, &format!("{name} must be an integer")));
    }
    let amount = value.extract::<u64>().ok().and_then(|it| it.try_into().ok());
    match amount {
        Some(amount) => Ok(amount),
        None if value.lt(0)? => Err(invalid(format!("{name} must not be negative"))),
        None => Err(too_large(format!("{name} does not fit in {} bits", 8 * size_of::<N>()))),
    }
}

/// `None` unless the value is a sequence. `what` names it for the error.
pub fn pair(value: &Bound<PyAny>, what: &str) -> PyResult<Option<(i64, i64)>> {
    Ok(labelled_pair(value, what)?.map(|it| it.0))
}

fn labelled_pair(value: &Bound<PyAny>, what: &str) -> PyResult<Option<((i64, i64), Style)>> {
    if let Ok(tuple) = value.cast_exact::<PyTuple>()
        && tuple.len() == 2
    {
        let (x, y) = (tuple.get_borrowed_item(0)?, tuple.get_borrowed_item(1)?);
        return Ok(Some(((integer(&x)?, integer(&y)?), Style::Pair)));
    }
    let is_other =
        || is_set(value) || is_bytes(value) || is_table(value) || value.cast::<PyMapping>().is_ok();
    match value.len().ok().filter(|_| is_tuple_or_list(value) || !is_other()) {
        None => Ok(None),
        Some(2) => {
            let is_bare = value.is_exact_instance_of::<PyList>();
            let order = if is_bare { Order::default() } else { labels::order(value, what)? };
            let mut items = value.try_iter()?.map(|item| integer(&item?));
            let pair = items.next().transpose()?.zip(items.next().transpose()?);
            let style = if order.has_rows { Style::Row } else { Style::Pair };
            Ok(pair.map(|(a, b)| (if order.is_y_first { (b, a) } else { (a, b) }, style)))
        }
        Some(length) => Err(invalid(format!("{what} needs two numbers, but has {length}"))),
    }
}

pub fn square(value: &Bound<PyAny>) -> PyResult<(Written, Style)> {
    if let Ok(text) = value.cast::<PyString>() {
        return from_text(text.to_str()?);
    }
    if !value.is_instance_of::<PyInt>()
        && let Some((square, style)) = labelled_pair(value, "a square")?
    {
        return Ok((style.written(square), style));
    }
    if !is_integer(value) {
        let due = "a square must be a pair of integers, a name or a square number";
        return Err(wrong_type(value, due));
    }
    match integer(value)? {
        number @ 0..64 => Ok((Style::Number.written((number % 8, number / 8)), Style::Number)),
        number => Err(invalid(format!("square number {number} is not from 0 to 63"))),
    }
}

pub fn from_text(text: &str) -> PyResult<(Written, Style)> {
    let written = match Written::from_name(text.as_bytes()) {
        Some(named) => named,
        None => text.parse().map_err(unreadable)?,
    };
    Ok((written, Style::of(written.notation)))
}
