//! Reads a batch file as people save it, in bounded memory.
//!
//! One rule holds throughout: every line reaches the [`Sink`] exactly once, as a row, as a bad row,
//! as the header, or as a harmless line.
//!
//! `blocks` decodes the bytes. `survey` holds the first lines until they show the file's form, and
//! `records` then reads every line in that form. Plain rows take a short cut (`shortcut`).

mod append;
pub mod blocks;
mod cells;
mod header;
mod layout;
mod records;
mod shapes;
mod shortcut;
mod survey;
mod table;

use std::io::{self, Read};

pub use self::append::AppendPoint;
use self::blocks::{Blocks, LONGEST_RECORD, split_line};
pub use self::layout::Layout;
use self::records::Records;
pub use self::shapes::is_comment;
use self::survey::Survey;
use knight_moves::text::{BoardSpec, Written, one_square, two_squares};

#[derive(Clone, Default)]
pub struct Options {
    /// `--from` gives the start, so a row has one square.
    pub has_start: bool,
    pub skip: u64,
    /// From `--columns`.
    pub layout: Option<Layout>,
    pub has_board_per_row: bool,
    /// Every line that starts with `#` is a row.
    pub has_no_comments: bool,
    /// Someone waits for each reply, so no line is held back.
    pub is_typed: bool,
    pub appends: bool,
}

impl Options {
    fn squares(&self) -> usize {
        if self.has_start { 1 } else { 2 }
    }
}

/// A goal, and the start unless `--from` gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Squares {
    pub from: Option<Written>,
    pub to: Written,
}

/// Reads exactly `wanted` squares, one or two.
fn squares(text: &[u8], wanted: usize) -> Result<Squares, String> {
    let found = match wanted {
        1 => one_square(text).map(|to| Squares { from: None, to }),
        _ => two_squares(text).map(|[from, to]| Squares { from: Some(from), to }),
    };
    found.map_err(|fault| fault.to_string())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub squares: Squares,
    pub board: Option<BoardSpec>,
}

/// Receives the lines in order. Append points come only if the options ask for them.
pub trait Sink {
    fn row(&mut self, line: u64, row: Result<Row, String>, point: Option<AppendPoint>);
    fn header(&mut self, names: &[String], point: Option<AppendPoint>);
    /// A blank line, a comment, the count, a title or a skipped line, with its line end.
    fn harmless(&mut self, text: &[u8]);
    /// Something was read one way that could be read another.
    fn note(&mut self, message: String);
    /// Called before each wait for input.
    fn flush(&mut self) -> io::Result<()>;
}

#[derive(Debug)]
pub enum Stop {
    Input(io::Error),
    Sink(io::Error),
    Invalid(String),
}

impl From<String> for Stop {
    fn from(message: String) -> Self {
        Self::Invalid(message)
    }
}

/// A line, or the several lines of one record.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u64,
    /// With its line end.
    raw: &'a [u8],
}

impl<'a> Line<'a> {
    /// What stands before the text, the text, and what stands after it.
    fn parts(self) -> [&'a [u8]; 3] {
        // Joined files bring their byte order marks along, and DOS ends a file with Ctrl-Z.
        let marked = self.raw.strip_prefix("\u{feff}".as_bytes()).unwrap_or(self.raw);
        let text = [b"\n", b"\r", b"\x1a"]
            .iter()
            .fold(marked, |text, end| text.strip_suffix(*end).unwrap_or(text));
        [&self.raw[..self.raw.len() - marked.len()], text, &marked[text.len()..]]
    }

    fn text(self) -> &'a [u8] {
        self.parts()[1]
    }
}

pub fn read(input: impl Read, options: &Options, sink: &mut impl Sink) -> Result<(), Stop> {
    let mut blocks = Blocks::new(input).map_err(Stop::Input)?;
    let mut records = Records::new(options);
    let mut survey = options.layout.is_none().then(|| Survey::new(options));
    let mut number = 0;
    while let Some((stray_feed, mut block)) = blocks.next().map_err(Stop::Input)? {
        if stray_feed && !survey.as_mut().is_some_and(Survey::extend_line_end) {
            records.extend_line_end(sink);
        }
        while !block.is_empty() {
            if let Some(form) = records.plain_form() {
                let first = number;
                while let Some((squares, rest)) = form.read(block) {
                    number += 1;
                    sink.row(number, Ok(Row { squares, board: None }), None);
                    block = rest;
                }
                records.count_rows(number - first);
                if block.is_empty() {
                    break;
                }
            }
            number += 1;
            let (raw, rest) = split_line(block);
            let line = Line { number, raw };
            block = rest;
            if line.text().len() > LONGEST_RECORD {
                shapes::refuse_foreign(line)?;
                survey.map_or(Ok(()), |survey| survey.conclude(&mut records, sink))?;
                return Err(records.refuse_long(line, sink).into());
            } else if number <= options.skip {
                records.skip(line, sink);
            } else if let Some(first_lines) = &mut survey {
                if first_lines.take(line, sink)? {
                    survey.take().map_or(Ok(()), |survey| survey.conclude(&mut records, sink))?;
                }
            } else {
                records.take(line, sink)?;
            }
        }
        sink.flush().map_err(Stop::Sink)?;
    }
    survey.map_or(Ok(()), |survey| survey.conclude(&mut records, sink))?;
    Ok(records.finish(sink)?)
}
