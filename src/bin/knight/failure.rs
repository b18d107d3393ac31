//! The ways a run can end without an answer.

use std::fmt::{self, Display};
use std::io::{self, Write};

use knight_moves::Error;
use knight_moves::text::{BoardSpec, PlaceError, SceneError};

use crate::frontend::solver::Limits;

pub enum Failure {
    /// The output has said so.
    Unreachable,
    Output(io::Error),
    Scene(SceneError),
    Search(Error),
    CountTooLarge,
    Conflict(Conflict),
    /// That of a file, a picture or a batch, which words itself.
    Other(Box<dyn std::error::Error>),
}

/// Arguments that do not go together, beyond what clap can tell.
pub enum Conflict {
    RowBoardOutsideBatch,
    RowBoardAndFlag(&'static str),
    RowBoardWithoutColumns,
    BoardAndColumns,
    BoardAndFlag { flag: &'static str, own: BoardSpec, given: BoardSpec },
    StdinTwice,
    ExplainForLeaper,
}

impl Failure {
    pub fn other(error: impl std::error::Error + 'static) -> Self {
        Self::Other(Box::new(error))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<SceneError> for Failure {
    fn from(error: SceneError) -> Self {
        Self::Scene(error)
    }
}

impl From<PlaceError> for Failure {
    fn from(error: PlaceError) -> Self {
        Self::Scene(error.into())
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Search(error)
    }
}

impl From<Conflict> for Failure {
    fn from(conflict: Conflict) -> Self {
        Self::Conflict(conflict)
    }
}

/// `None` where there is no route, which is an answer too.
pub fn reachable<V>(answer: Result<V, Error>) -> Result<Option<V>, Failure> {
    match answer {
        Ok(value) => Ok(Some(value)),
        Err(Error::Unreachable) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreachable => f.write_str("there is no route"),
            Self::Output(error) => write!(f, "cannot write the output: {error}"),
            Self::Scene(SceneError::Place(error)) => f.write_str(&error.advising("--board")),
            Self::Scene(error @ SceneError::NoStart { .. }) => {
                write!(f, "{error}, so FROM is needed")
            }
            Self::Scene(error @ SceneError::NoGoal) => write!(f, "{error}, so TO is needed"),
            Self::Scene(error) => error.fmt(f),
            Self::Search(Error::WorkspaceFull) => f.write_str(&Limits::default().exceeded()),
            Self::Search(Error::Overflow) => f.write_str("the distance does not fit in 64 bits"),
            Self::Search(error) => error.fmt(f),
            Self::CountTooLarge => f.write_str("the number of routes does not fit in 128 bits"),
            Self::Conflict(conflict) => conflict.fmt(f),
            Self::Other(error) => error.fmt(f),
        }
    }
}

impl Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RowBoardOutsideBatch => "--board row is for `batch`, whose rows can name a board",
            Self::RowBoardAndFlag(flag) => {
                return write!(f, "{flag} sets the board, so the rows cannot");
            }
            Self::RowBoardWithoutColumns => {
                "--board row needs `board`, or `width` and `height`, in --columns"
            }
            Self::BoardAndColumns => "--board and --columns both give the board; leave one out",
            Self::BoardAndFlag { flag, own, given } => {
                return write!(f, "{flag} sets {}, but --board gives {}", own.name(), given.name());
            }
            Self::StdinTwice => "standard input can be read only once; name a file for the others",
            Self::ExplainForLeaper => {
                "--explain shows the knight's formula, which other leapers do not use"
            }
        })
    }
}

pub fn note(message: impl Display) {
    tell(format_args!("note: {message}"));
}

pub fn tell(line: impl Display) {
    // With stderr closed there is nobody left to tell.
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}
