//! The ways a run can end without an answer.

use std::fmt::Display;
use std::io::{self, Write};

use knight_moves::Error;
use knight_moves_cli::reader::{HeaderError, RowKind, Stop};
use knight_query::{BoardSpec, GameError, PlaceError, Refusal, SceneError};
use thiserror::Error;

use crate::advice::{self, advised};
use crate::input::InputError;
use crate::picture::window::TooLarge;

#[derive(Debug, Error)]
pub enum Failure {
    /// The output has said so.
    #[error("there is no route")]
    Unreachable,
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{}", unsettled(.0))]
    Scene(#[from] SceneError),
    #[error(transparent)]
    Refusal(#[from] Refusal),
    #[error(transparent)]
    Conflict(#[from] Conflict),
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Picture(#[from] TooLarge),
    #[error("--columns: {}", advised(.0, advice::on_columns(.0, *.1)))]
    Columns(HeaderError, RowKind),
    #[error("{}", advised(.0, advice::on_stop(.0)))]
    Table(Stop),
    #[error("{0} {verb} no answer", verb = if *.0 == 1 { "row has" } else { "rows have" })]
    BadRows(u64),
}

/// Arguments that do not go together, beyond what clap can tell.
#[derive(Debug, Error)]
pub enum Conflict {
    #[error("--board row is for `batch`, whose rows can name a board")]
    RowBoardOutsideBatch,
    #[error("{0} sets the board, so the rows cannot")]
    RowBoardAndFlag(&'static str),
    #[error("--board row needs `board`, or `width` and `height`, in --columns")]
    RowBoardWithoutColumns,
    #[error("--board and --columns both give the board; leave one out")]
    BoardAndColumns,
    #[error("{flag} sets {}, but --board gives {}", own.name(), given.name())]
    BoardAndFlag { flag: &'static str, own: BoardSpec, given: BoardSpec },
    #[error("standard input can be read only once; name a file for the others")]
    StdinTwice,
    #[error("--explain shows the knight's formula, which other pieces do not use")]
    ExplainForLeaper,
    #[error("a tour has one end, but there are {0} goals; give one as TO")]
    TourWithGoals(usize),
}

impl From<PlaceError> for Failure {
    fn from(error: PlaceError) -> Self {
        Self::Scene(error.into())
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refusal(Refusal::of(error))
    }
}

impl From<GameError> for Failure {
    fn from(error: GameError) -> Self {
        match error {
            GameError::Place(error) => error.into(),
            GameError::Solver(error) => error.into(),
        }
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

fn unsettled(error: &SceneError) -> String {
    match error {
        SceneError::Place(error) => error.advising("--board"),
        SceneError::NoStart { .. } => format!("{error}, so FROM is needed"),
        SceneError::NoGoal => format!("{error}, so TO is needed"),
        SceneError::OtherBoard { .. } => error.to_string(),
    }
}

pub fn note(message: impl Display) {
    tell(format_args!("note: {message}"));
}

pub fn tell(line: impl Display) {
    // With stderr closed there is nobody left to tell.
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}
