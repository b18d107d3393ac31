//! What the reader has to say. It names no flag: those differ between its callers.

use std::io;

use knight_query::{Excerpt, TextError};
use thiserror::Error;

use super::lines::Line;

/// Why a row is bad.
#[derive(Clone, Debug, Error, PartialEq)]
pub enum Fault {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("column {heading}: {1}", heading = .0.as_str())]
    InColumn(Excerpt, Box<Self>),
    #[error("the cell is empty")]
    EmptyCell,
    #[error("ranks count from 1")]
    RankBelowOne,
    #[error("the table has {columns} columns, but this row has {cells}")]
    Width { columns: usize, cells: usize },
    #[error("this looks like a row, but stands above the header")]
    AboveHeader,
    #[error("a quote opens here and is never closed")]
    OpenQuote,
    #[error("a quote opens here and takes in lines that look like rows")]
    RowsInQuote,
    #[error("a quote opens here and is not closed within 64 KiB")]
    LongQuote,
    #[error("the line is longer than 64 KiB")]
    LongLine,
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

/// Why the file as a whole is refused. A number is a line's.
#[derive(Debug, Error)]
pub enum Stop {
    #[error(transparent)]
    Input(#[from] io::Error),
    #[error(transparent)]
    Output(io::Error),
    #[error("the input is {0}, which cannot be read; save the table as CSV in UTF-8")]
    Foreign(&'static str),
    #[error("the list of columns is unclear: {0}")]
    Columns(HeaderError),
    #[error("line {0}: the header is unclear: {1}")]
    Header(u64, HeaderError),
    #[error("no line has the given headings and names all the squares")]
    NoHeader,
    #[error("line {0}: {1} may be a header, but does not say which columns to read")]
    Unknown(u64, Excerpt),
    #[error("line {0}: {1} may be a row, or the labels that a program gives to columns")]
    Labels(u64, Excerpt),
    #[error("line {0} is a header for other columns than those above; read each table alone")]
    SecondHeader(u64),
    #[error("line {0}: the column {1} is not read, but may change the answer")]
    Rival(u64, Excerpt),
    #[error("the first lines hold no row that can be read, starting with line {0}, {1}")]
    NoRows(u64, Excerpt),
    #[error("no column gives the board")]
    NoBoard,
    #[error("line {line}: the count is {count}, but the rows number {rows}")]
    WrongCount { line: u64, count: u64, rows: u64 },
    #[error("stopped reading at line {0}")]
    Overlong(u64),
}

impl Stop {
    pub(super) fn at(line: &Line, stop: fn(u64, Excerpt) -> Self) -> Self {
        stop(line.number, Excerpt::of(line.text()))
    }
}
