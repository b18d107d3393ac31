//! Reads a file of trips or squares as people save it, in bounded memory.
//!
//! [`Reader::open`] decides the dialect and the columns, and [`Reader::read`] reads the records.
//! Every line is a row, a bad row, the header or harmless, or else the file is refused.

mod append;
mod cells;
mod columns;
mod header;
mod layout;
mod lines;
mod message;
mod records;
mod row;
mod shapes;
mod shortcut;
mod table;
mod top;
mod unread;

use std::io;
use std::ops::RangeInclusive;

use knight_query::{BoardChoice, MoveSet};

pub use self::append::AppendPoint;
pub use self::message::{Fault, HeaderError, Stop};
pub use self::records::Reader;
pub use self::row::{Row, RowKind};

/// The most bytes in a record, but for a line of walls.
const LONGEST: usize = 64 * 1024;

#[derive(Clone, Default)]
pub struct Options {
    pub kind: RowKind,
    pub skip: u64,
    /// The columns in their order, or with `=` the headings of some.
    pub columns: Option<String>,
    /// `None` is the knight.
    pub piece: Option<MoveSet>,
    /// The values of y in a maze whose last line is the lowest. Rows count the other way.
    pub upward: Option<RangeInclusive<i64>>,
    pub board: Option<BoardChoice>,
    /// Every line that starts with `#` is a row.
    pub has_no_comments: bool,
    /// Someone waits for each reply, so no line is held back.
    pub is_typed: bool,
    pub appends: bool,
}

impl Options {
    /// A program that waits for each reply must not be kept waiting by a stray quote.
    fn is_awaited(&self) -> bool {
        self.is_typed || (self.list().is_some() && self.skip == 0)
    }

    /// The columns, if they are given in their order.
    fn list(&self) -> Option<&str> {
        self.columns.as_deref().filter(|list| !list.contains('='))
    }

    /// Otherwise each name with its heading.
    fn renames(&self) -> impl Iterator<Item = (&str, &str)> {
        let list = self.columns.iter().filter(|list| list.contains('='));
        list.flat_map(|it| it.split(',')).map(|it| it.split_once('=').unwrap_or((it, it)))
    }
}

/// Receives every line but the good rows, in order. Append points come only if they are asked for.
pub trait Sink {
    fn refuse(&mut self, line: u64, fault: Fault, point: Option<AppendPoint>);
    fn header(&mut self, _headings: &[&[u8]], _: Option<AppendPoint>) {}
    /// A blank line, a comment, the count, a title or a skipped line, with its line end.
    fn harmless(&mut self, _text: &[u8]) {}
    /// That harmless line was an empty record between rows.
    fn gap(&mut self, _line: u64) {}
    /// Called before each wait for input.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Receives a good row, with its line's number.
pub trait Take<S>: FnMut(&mut S, u64, Row, Option<AppendPoint>) {}
impl<S, F: FnMut(&mut S, u64, Row, Option<AppendPoint>)> Take<S> for F {}
