//! The exception for each of `knight-query`'s errors.

use std::ffi::CString;

use knight_query::{NumberFault, Refusal, TextError};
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

pub fn unreadable(error: TextError) -> PyErr {
    match error.cause() {
        TextError::Number(_, NumberFault::TooLarge | NumberFault::TooLow) => too_large(error),
        TextError::OutOfMemory(_) => PyMemoryError::new_err(error.to_string()),
        _ => invalid(error),
    }
}

pub fn refused(refusal: Refusal) -> PyErr {
    match refusal {
        Refusal::OtherBoard { own, .. } => {
            invalid(format!("maze= or fen= sets {}, which board= contradicts", own.name()))
        }
        Refusal::TwoKindsOfStops => invalid("give visit= or via=, not both"),
        Refusal::NoStart => mistyped("a start is needed, unless a maze marks one"),
        Refusal::NoGoal => mistyped("a goal is needed, unless a maze marks one"),
        Refusal::Overflow
        | Refusal::TooManyDigits { .. }
        | Refusal::RoutePastRange
        | Refusal::SquarePastRange(_) => too_large(refusal),
        Refusal::SearchTooLarge(_)
        | Refusal::DiameterTooLarge(_)
        | Refusal::RingTooLarge(_)
        | Refusal::RarePuzzles(_) => PyRuntimeError::new_err(refusal.to_string()),
        Refusal::OutOfMemory => PyMemoryError::new_err(refusal.to_string()),
        Refusal::Interrupted => Python::attach(PyErr::fetch),
        _ => invalid(refusal.advising("board=")),
    }
}

/// The same kind of exception, with the place of its cause in front.
pub fn located(py: Python, place: &str, error: PyErr) -> PyErr {
    PyErr::from_type(error.get_type(py), format!("{place}: {}", error.value(py)))
}

pub fn warn(py: Python, message: impl ToString) -> PyResult<()> {
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(message.to_string())?, 1)
}
