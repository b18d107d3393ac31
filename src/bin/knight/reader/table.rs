//! What each line is: a title, a header, a count, a row or nothing.

use super::Sink;
use super::header::Header;
use super::plain::Form;
use crate::text::{Squares, number, squares, trim};

/// This many lines may wait to be excused as a title by a header below them.
const LONGEST_TITLE: usize = 1000;

pub struct Table {
    squares: usize,
    header: Option<Header>,
    /// The bad lines so far. `None` once a good row has shown that the table has begun.
    held: Option<Vec<(u64, String)>>,
    is_first: bool,
    /// A count line's number, and the rows that it promises.
    count: Option<(u64, u64)>,
    rows: u64,
    plain_form: Option<Form>,
}

impl Table {
    pub fn new(squares: usize) -> Self {
        Self {
            squares,
            header: None,
            held: Some(Vec::new()),
            is_first: true,
            count: None,
            rows: 0,
            plain_form: None,
        }
    }

    /// The form that the short cut may read, once the table has begun.
    #[inline]
    pub fn plain_form(&self) -> Option<Form> {
        self.plain_form
    }

    #[inline]
    pub fn count_row(&mut self) {
        self.rows += 1;
    }

    pub fn take(&mut self, line: u64, text: &[u8], sink: &mut impl Sink) {
        // Joined files bring their byte order marks along, and DOS ends a file with Ctrl-Z.
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let text = text.strip_suffix(b"\x1a").unwrap_or(text);
        if is_blank(text) || is_comment(trim(text)) {
            return;
        }
        let row = match &self.header {
            Some(header) => header.read(text),
            None => squares(text, self.squares),
        };
        match row {
            Err(fault) if self.held.is_some() => self.take_before_rows(line, text, fault, sink),
            row => {
                self.release(sink);
                self.emit(line, row, sink);
            }
        }
    }

    fn take_before_rows(&mut self, line: u64, text: &[u8], fault: String, sink: &mut impl Sink) {
        let is_first = std::mem::take(&mut self.is_first);
        let fault = match Header::find(text, self.squares) {
            Some(Ok(header)) => {
                *self = Self { header: Some(header), is_first: false, ..Self::new(self.squares) };
                return;
            }
            Some(Err(fault)) => fault,
            None => fault,
        };
        if let Some(rows) = as_count(text).filter(|_| is_first) {
            self.count = Some((line, rows));
            return;
        }
        let held = self.held.get_or_insert_default();
        held.push((line, fault));
        if held.len() == LONGEST_TITLE {
            self.release(sink);
        }
    }

    /// Begins the table: no header came, so the lines that waited for one are bad rows.
    pub fn release(&mut self, sink: &mut impl Sink) {
        let Some(held) = self.held.take() else { return };
        let last = held.last().map(|&(line, _)| line);
        for (line, fault) in held {
            let hint = match (&self.header, last) {
                (None, Some(last)) => {
                    format!("; if this is a title or a header, use --skip {last}")
                }
                _ => String::new(),
            };
            self.emit(line, Err(fault + &hint), sink);
        }
        self.plain_form = match &self.header {
            Some(header) => header.plain_form(),
            None => Some(Form { squares: self.squares, separator: None }),
        };
    }

    pub fn finish(mut self, sink: &mut impl Sink) -> Result<(), String> {
        self.release(sink);
        match self.count {
            Some((line, promised)) if promised != self.rows => Err(format!(
                "line {line}: the count is {promised}, but the rows number {}; if it is no count, use --skip {line}",
                self.rows
            )),
            _ => Ok(()),
        }
    }

    fn emit(&mut self, line: u64, row: Result<Squares, String>, sink: &mut impl Sink) {
        self.count_row();
        sink.row(line, row);
    }
}

fn is_padding(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'"')
}

/// A spreadsheet saves an empty row as its separators.
fn is_blank(text: &[u8]) -> bool {
    trim(text).iter().all(is_padding)
}

/// A spreadsheet's `#N/A` or `#REF!` is a broken value, and must not vanish as a comment.
fn is_comment(text: &[u8]) -> bool {
    const BROKEN: [&str; 8] =
        ["N/A", "REF!", "VALUE!", "DIV/0!", "NUM!", "NAME?", "NULL!", "SPILL!"];
    let comment = text.strip_prefix(b"#").or(text.strip_prefix(b"\"#"));
    comment.is_some_and(|comment| !BROKEN.iter().any(|value| comment.starts_with(value.as_bytes())))
}

fn as_count(text: &[u8]) -> Option<u64> {
    let text = text.split(|&byte| byte == b'#').next()?;
    let mut words = text.split(is_padding).filter(|word| !word.is_empty());
    let count = number(words.next()?).ok()?.try_into().ok()?;
    words.next().is_none().then_some(count)
}
