//! The ways a run can end without an answer.

use std::io::{self, Write};

use knight_moves::Error;

use crate::frontend::solver::Limits;

pub enum Failure {
    /// The output has said so.
    Unreachable,
    BadInput(String),
    Output(io::Error),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::BadInput(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::BadInput(in_words(error))
    }
}

/// `None` where there is no route, which is an answer too.
pub fn reachable<V>(answer: Result<V, Error>) -> Result<Option<V>, String> {
    match answer {
        Ok(value) => Ok(Some(value)),
        Err(Error::Unreachable) => Ok(None),
        Err(error) => Err(in_words(error)),
    }
}

fn in_words(error: Error) -> String {
    match error {
        Error::WorkspaceFull => Limits::default().exceeded(),
        Error::Overflow => "the distance does not fit in 64 bits".into(),
        _ => error.to_string(),
    }
}

pub fn complain(message: &str) {
    tell(&format!("error: {message}"));
}

pub fn note(message: &str) {
    tell(&format!("note: {message}"));
}

pub fn tell(line: &str) {
    // With stderr closed there is nobody left to tell.
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}
