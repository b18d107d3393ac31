//! The ways a run can end without an answer.

use std::fmt::Display;
use std::io::{self, Write};

use knight_moves_cli::reader::{Fault, Stop};
use knight_query::{BoardSpec, Refusal, TextError};
use thiserror::Error;

use crate::advice::{self, advised};
use crate::picture::window::LARGEST;

/// A file's `name` is safe to show on a terminal.
#[derive(Debug, Error)]
pub enum Failure {
    /// The output, or a note, has said so. Too few puzzles end the run in the same way.
    #[error("there is no route")]
    Unreachable,
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{}", worded(.0))]
    Refusal(#[from] Refusal),

    /// Arguments do not go together, in a way that clap cannot tell.
    #[error("{0}")]
    Conflict(&'static str),
    #[error("{flag} sets {}, but --board gives {}", own.name(), given.name())]
    OtherBoard { flag: &'static str, own: BoardSpec, given: BoardSpec },
    #[error("{flag} sets the board, so the rows cannot")]
    BoardForEachRow { flag: &'static str },
    #[error("the maze marks {0} starts, so FROM is needed")]
    SeveralStarts(usize),
    #[error("a window is at most {LARGEST}x{LARGEST}; --csv takes a larger one")]
    WindowTooLarge,
    #[error("the route is too long to draw: a picture is at most {0}x{0}")]
    RouteTooLong(i64),
    #[error(
        "a puzzle does not fit in a sheet's diagram, which is at most {0}x{0}; give a shorter --length"
    )]
    PuzzleTooLong(i64),

    #[error("cannot read {name}: {error}")]
    Unreadable { name: String, error: io::Error },
    #[error("{name}: {error}")]
    Maze { name: String, error: TextError },
    #[error("{name}: line {line}: {fault}")]
    BadWall { name: String, line: u64, fault: Fault },
    #[error("{name}: {}", advised(stop, advice::on_walls(stop)))]
    Walls { name: String, stop: Stop },

    #[error("{}", advised(.0, advice::on_trips(.0)))]
    Table(#[from] Stop),
    #[error("{0} {verb} no answer", verb = if *.0 == 1 { "row has" } else { "rows have" })]
    BadRows(u64),
}

/// The message, with the argument that would help.
pub fn worded(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NoStart => format!("{refusal}, so FROM is needed"),
        Refusal::NoGoal => format!("{refusal}, so TO is needed"),
        Refusal::SeveralEnds(_) => format!("{refusal}; give one as TO"),
        Refusal::EndlessRings => format!("{refusal}; give the last distance with --up-to N"),
        _ => refusal.advising("--board"),
    }
}

pub fn note(message: impl Display) {
    tell(format_args!("note: {message}"));
}

pub fn tell(line: impl Display) {
    // With stderr closed there is nobody left to tell.
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}
