//! One square, as Python's values give it and take it.

use knight_query::{Notation, Square, Written};
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyByteArray, PyBytes, PyInt, PyList, PyMapping, PyString, PyTuple};
use pyo3::{IntoPyObjectExt, ffi, intern};

use crate::errors::{invalid, too_large, unreadable, warn_if_doubtful, wrong_type};

/// How a square was given, and so how the answer's squares are.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Pair,
    Name,
    /// As python-chess has them, from a1 = 0 to h8 = 63.
    Number,
}

impl Style {
    const WORDS: [&str; 3] = ["pair", "name", "number"];

    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }

    pub fn notation(self) -> Notation {
        if self == Self::Pair { Notation::Numbers } else { Notation::Algebraic }
    }

    pub fn written(self, (x, y): Square) -> Written {
        Written { notation: self.notation(), x, y }
    }

    /// One style for a whole answer: names only if every square has one, as in the command.
    fn for_all(self, mut squares: impl Iterator<Item = Square>) -> Self {
        let lacks_names = self == Self::Name && squares.any(|it| Written::named(it).is_none());
        if lacks_names { Self::Pair } else { self }
    }

    /// PyO3's own conversions would panic if the memory cannot be had.
    pub fn write(self, py: Python<'_>, (x, y): Square) -> PyResult<Bound<'_, PyAny>> {
        match self {
            // SAFETY: the format takes two `long long`s, and gives a new reference or null.
            Self::Pair => unsafe {
                Bound::from_owned_ptr_or_err(py, ffi::Py_BuildValue(c"(LL)".as_ptr(), x, y))
            },
            Self::Name => {
                let name = self.written((x, y)).to_string();
                PyString::from_bytes(py, name.as_bytes()).map(Bound::into_any)
            }
            Self::Number => (8 * y + x).into_bound_py_any(py),
        }
    }

    pub fn list(
        self,
        py: Python<'_>,
        squares: impl Iterator<Item = Square> + Clone,
    ) -> PyResult<Bound<'_, PyList>> {
        let (style, list) = (self.for_all(squares.clone()), PyList::empty(py));
        for square in squares {
            py.check_signals()?;
            list.append(style.write(py, square)?)?;
        }
        Ok(list)
    }
}

impl FromPyObject<'_, '_> for Style {
    type Error = PyErr;

    fn extract(word: Borrowed<PyAny>) -> PyResult<Self> {
        let (word, styles) = (word.extract::<&str>()?, [Self::Pair, Self::Name, Self::Number]);
        styles.into_iter().find(|it| it.word() == word).ok_or_else(|| invalid("unknown style"))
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

/// `None` unless the value is a sequence. `what` names it for the error.
pub fn pair(value: &Bound<PyAny>, what: &str) -> PyResult<Option<(i64, i64)>> {
    if let Ok(tuple) = value.cast::<PyTuple>()
        && tuple.len() == 2
    {
        let (x, y) = (tuple.get_borrowed_item(0)?, tuple.get_borrowed_item(1)?);
        return Ok(Some((integer(&x)?, integer(&y)?)));
    }
    let is_other =
        || is_set(value) || is_bytes(value) || is_table(value) || value.cast::<PyMapping>().is_ok();
    match value.len().ok().filter(|_| is_tuple_or_list(value) || !is_other()) {
        None => Ok(None),
        Some(2) => {
            if !is_tuple_or_list(value) && has(value, intern!(value.py(), "iloc")) {
                warn_if_doubtful("check_labels", value, what)?;
            }
            let mut items = value.try_iter()?.map(|item| integer(&item?));
            Ok(items.next().transpose()?.zip(items.next().transpose()?))
        }
        Some(length) => Err(invalid(format!("{what} needs two numbers, but has {length}"))),
    }
}

pub fn square(value: &Bound<PyAny>) -> PyResult<(Written, Style)> {
    if let Ok(text) = value.cast::<PyString>() {
        return from_text(text.to_str()?);
    }
    if !value.is_instance_of::<PyInt>()
        && let Some((x, y)) = pair(value, "a square")?
    {
        return Ok((Written::numbers(x, y), Style::Pair));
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
    Ok((written, if written.notation == Notation::Numbers { Style::Pair } else { Style::Name }))
}
