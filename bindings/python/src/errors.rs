//! The exception for each of the library's errors.

use std::ffi::CString;

use knight_moves::Error;
use knight_query::{GameError, MazeError, PlaceError, Refusal, SceneError, SyntaxError};
use pyo3::exceptions::{
    PyMemoryError, PyOverflowError, PyRuntimeError, PyTypeError, PyUserWarning, PyValueError,
};
use pyo3::prelude::*;

pub fn invalid(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn mistyped(cause: impl ToString) -> PyErr {
    PyTypeError::new_err(cause.to_string())
}

pub fn too_large(cause: impl ToString) -> PyErr {
    PyOverflowError::new_err(cause.to_string())
}

pub fn wrong_type(value: &Bound<PyAny>, due: &str) -> PyErr {
    let name = value.get_type().name().map_or_else(|_| "this".into(), |name| name.to_string());
    mistyped(format!("{due}, not {name}"))
}

pub fn unreadable(is_too_large: bool, cause: impl ToString) -> PyErr {
    if is_too_large { too_large(cause) } else { invalid(cause) }
}

pub fn bad_list(error: SyntaxError) -> PyErr {
    unreadable(error.is_too_large(), error)
}

pub fn misplaced(error: PlaceError) -> PyErr {
    invalid(error.advising("board="))
}

pub fn bad_maze(error: MazeError) -> PyErr {
    match error {
        MazeError::OutOfMemory => PyMemoryError::new_err(error.to_string()),
        _ => invalid(error),
    }
}

pub fn unsettled(error: SceneError) -> PyErr {
    match error {
        SceneError::OtherBoard { own, .. } => {
            invalid(format!("the walls set {}, which board= contradicts", own.name()))
        }
        SceneError::NoStart { .. } => mistyped("a start is needed, unless a maze marks one"),
        SceneError::NoGoal => mistyped("a goal is needed, unless a maze marks one"),
        SceneError::Place(error) => misplaced(error),
    }
}

pub fn refused(refusal: Refusal) -> PyErr {
    match refusal.error {
        Error::Overflow | Error::OutOfRange => too_large(refusal),
        Error::WorkspaceFull => PyRuntimeError::new_err(refusal.to_string()),
        Error::OutOfMemory => PyMemoryError::new_err(refusal.to_string()),
        Error::Interrupted => Python::attach(PyErr::fetch),
        _ => invalid(refusal),
    }
}

pub fn raised(error: impl Into<GameError>) -> PyErr {
    match error.into() {
        GameError::Place(error) => misplaced(error),
        GameError::Solver(error) => refused(Refusal::of(error)),
    }
}

/// `None` where there is no route.
pub fn reachable<V>(answer: Result<V, Error>) -> PyResult<Option<V>> {
    match answer {
        Ok(value) => Ok(Some(value)),
        Err(Error::Unreachable) => Ok(None),
        Err(error) => Err(raised(error)),
    }
}

/// The same kind of exception, with the place of its cause in front.
pub fn located(py: Python, place: &str, error: PyErr) -> PyErr {
    PyErr::from_type(error.get_type(py), format!("{place}: {}", error.value(py)))
}

/// `Vec::push` would end the process if the memory cannot be had.
pub fn push<T>(list: &mut Vec<T>, item: T) -> PyResult<()> {
    list.try_reserve(1).map_err(|_| raised(Error::OutOfMemory))?;
    list.push(item);
    Ok(())
}

pub fn collect<T>(items: impl IntoIterator<Item = PyResult<T>>) -> PyResult<Vec<T>> {
    let mut list = Vec::new();
    items.into_iter().try_for_each(|item| push(&mut list, item?))?;
    Ok(list)
}

pub fn warn(py: Python, caution: impl ToString) -> PyResult<()> {
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(caution.to_string())?, 1)
}

/// Runs one of the checks of `knight_moves/_doubts.py`.
pub fn warn_if_doubtful(check: &str, value: &Bound<PyAny>, name: &str) -> PyResult<()> {
    value.py().import("knight_moves._doubts")?.call_method1(check, (value, name)).map(drop)
}
