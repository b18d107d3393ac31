//! The ways a run can end without an answer.

use std::io::{self, Write};

pub enum Failure {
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

impl From<knight_moves::Error> for Failure {
    fn from(error: knight_moves::Error) -> Self {
        match error {
            knight_moves::Error::Unreachable => Self::Unreachable,
            _ => Self::BadInput(error.to_string()),
        }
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
