//! What the reader has to say. It names no flag: those differ between its callers.

use std::{fmt, io};

use knight_query::{Excerpt, TextError};
use thiserror::Error;

use super::RowKind;

/// Why a row is bad.
#[derive(Clone, Debug, Error, PartialEq)]
pub enum Fault {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("the header is unclear: {0}")]
    Header(#[from] HeaderError),
    #[error("column {}: {fault}", heading.as_str())]
    InColumn { heading: Excerpt, fault: Box<Self> },
    #[error("{0}")]
    Suspect(Box<Self>, Suspicion),
    #[error("the cell is empty")]
    EmptyCell,
    #[error("ranks count from 1")]
    RankBelowOne,
    #[error("the table has {columns} columns, but this row has {cells}")]
    Width { columns: usize, cells: usize },
    #[error("this looks like a row, but stands above the header")]
    AboveHeader,
    #[error("a quote is not closed on this line")]
    QuoteLeftOpen,
    #[error("a quote opens here and is never closed")]
    QuoteNeverClosed,
    #[error("a quote opens here and is not closed within 64 KiB")]
    LongQuote,
    #[error("the line is longer than 64 KiB")]
    LongLine,
}

/// What else a bad row may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suspicion {
    Title { last_line: u64 },
    TitleOrHeader,
    Header,
    RowWithMoreColumns,
}

#[derive(Clone, Debug, Error, PartialEq)]
pub enum HeaderError {
    #[error("it names a column twice")]
    Repeated,
    #[error("it names too few squares")]
    TooFew,
    #[error("it names {named} squares, but a row should have {wanted}")]
    TooMany { named: usize, wanted: usize },
    #[error("{0} is no part of a square or a board")]
    Unknown(Excerpt),
}

/// Something was read one way that could be read another. Numbers are those of lines.
#[derive(Clone, Debug)]
pub enum Note {
    CommentedRow(u64),
    EmptyRecord(u64),
    RowInQuote { inner: u64, outer: u64 },
    UnfitComment(u64),
    BoardIgnored(u64),
    NoRows(u64),
    MayBeLabels(u64),
    RowsCountUp,
    Rival(Excerpt),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CommentedRow(line) => {
                write!(f, "line {line} and any like it are taken for rows commented out")
            }
            Self::EmptyRecord(line) => write!(
                f,
                "line {line} and any like it are empty and get no answer, so later answers move up"
            ),
            Self::RowInQuote { inner, outer } => write!(
                f,
                "line {inner} looks like a row, but lies inside the quote that opens in line {outer}"
            ),
            Self::UnfitComment(line) => write!(
                f,
                "the comment in line {line} names the columns in another order, but does not fit the rows"
            ),
            Self::BoardIgnored(line) => {
                write!(f, "line {line} names columns for the board, which are ignored")
            }
            Self::NoRows(line) => {
                write!(f, "line {line} is taken for the header, and no row follows it")
            }
            Self::MayBeLabels(line) => write!(
                f,
                "line {line} is taken for a row, but may hold the column labels that pandas writes"
            ),
            Self::RowsCountUp => f.write_str(
                "the squares are given by row and column, and rows count from the maze's last line",
            ),
            Self::Rival(column) => {
                write!(f, "the column {column} holds squares too, but is not read")
            }
        }
    }
}

/// Why the file as a whole is refused.
#[derive(Debug, Error)]
pub enum Stop {
    #[error(transparent)]
    Input(io::Error),
    #[error(transparent)]
    Output(io::Error),
    #[error("the input is {0}, which cannot be read; save the table as CSV")]
    Foreign(&'static str),
    #[error("the first {lines} lines hold no {}, starting with line {first}, {text}", kind.noun())]
    NoRows { lines: usize, kind: RowKind, first: u64, text: Excerpt },
    #[error("no column gives the board")]
    NoBoard,
    #[error("line {0} names a column of chess positions, but the rows must share one")]
    PositionColumn(u64),
    #[error("line {line}: the count is {count}, but the rows number {rows}")]
    WrongCount { line: u64, count: u64, rows: u64 },
    #[error("stopped reading at line {0}")]
    Overlong(u64),
}
