//! Reads a file of trips or squares as people save it, in bounded memory.
//!
//! One rule holds throughout: every line reaches the [`Sink`] exactly once, as a row, as a bad row,
//! as the header, or as a harmless line.
//!
//! `blocks` decodes the bytes. `survey` holds the first lines until they show the file's form, and
//! `records` then reads every line in that form. Plain rows take the `shortcut`.

mod append;
mod blocks;
mod cells;
mod header;
mod layout;
mod line;
mod message;
mod records;
mod row;
mod shapes;
mod shortcut;
mod survey;
mod table;

use std::io::{self, Read};

pub use self::append::AppendPoint;
use self::blocks::Blocks;
pub use self::header::simplified;
pub use self::layout::Layout;
use self::line::{Line, split_line};
pub use self::message::{Fault, HeaderError, Note, Stop, Suspicion};
use self::records::Records;
pub use self::row::{Row, RowKind};
use self::survey::Survey;

#[derive(Clone, Default)]
pub struct Options {
    pub kind: RowKind,
    pub skip: u64,
    /// From `--columns`.
    pub layout: Option<Layout>,
    pub has_board_per_row: bool,
    /// Every line that starts with `#` is a row.
    pub has_no_comments: bool,
    /// The squares are those of a maze whose last line is y = 0.
    pub is_bottom_up: bool,
    /// Someone waits for each reply, so no line is held back.
    pub is_typed: bool,
    pub appends: bool,
}

/// Receives the lines in order. Append points come only if the options ask for them.
pub trait Sink {
    fn row(&mut self, line: u64, row: Result<Row, Fault>, point: Option<AppendPoint>);
    fn header(&mut self, _headings: &[String], _: Option<AppendPoint>) {}
    /// A blank line, a comment, the count, a title or a skipped line, with its line end.
    fn harmless(&mut self, _text: &[u8]) {}
    /// One kind of note may come for many lines.
    fn note(&mut self, note: Note);
    /// Called before each wait for input.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn read(input: impl Read, options: &Options, sink: &mut impl Sink) -> Result<(), Stop> {
    let mut blocks = Blocks::new(input, options.kind.longest()).map_err(Stop::Input)?;
    let mut records = Records::new(options, sink);
    let mut survey = options.layout.is_none().then(|| Survey::new(options));
    let mut number = 0;
    while let Some((stray_feed, mut block)) = blocks.next().map_err(Stop::Input)? {
        if stray_feed && !survey.as_mut().is_some_and(Survey::extend_line_end) {
            records.extend_line_end();
        }
        while !block.is_empty() {
            if let Some(shortcut) = records.shortcut() {
                let first = number;
                while let Some((row, rest)) = shortcut.read(block) {
                    number += 1;
                    records.sink.row(number, Ok(row), None);
                    block = rest;
                }
                records.rows += number - first;
                if block.is_empty() {
                    break;
                }
            }
            number += 1;
            let (raw, rest) = split_line(block);
            let line = Line { number, raw };
            block = rest;
            if line.text().len() > options.kind.longest() {
                shapes::refuse_foreign(line)?;
                survey.map_or(Ok(()), |survey| survey.conclude(&mut records))?;
                return Err(records.refuse_long(number));
            } else if let Some(separator) = shapes::declared_separator(line) {
                records.separator = Some(separator);
                records.sink.harmless(raw);
            } else if number <= options.skip {
                records.skip(line);
            } else if let Some(first_lines) = &mut survey {
                if first_lines.take(line, &mut records)? {
                    survey.take().map_or(Ok(()), |survey| survey.conclude(&mut records))?;
                }
            } else {
                records.take(line)?;
            }
        }
        records.sink.flush().map_err(Stop::Output)?;
    }
    survey.map_or(Ok(()), |survey| survey.conclude(&mut records))?;
    records.finish()
}
