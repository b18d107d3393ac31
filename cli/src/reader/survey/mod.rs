//! Holds a file's first lines until they show its form.
//!
//! The first good row settles it: under the last header, under a comment that names the columns,
//! or as free text. The lines that waited are then read in that form.

mod verdict;

use super::records::Records;
use super::shapes::{self, HashLine};
use super::table::Table;
use super::{Fault, HeaderError, Line, Options, Sink, Stop};

/// This many lines may wait to be excused as a title by a header below them.
const LONGEST_TITLE: usize = 1000;
const MOST_BYTES_HELD: usize = 2 << 20;

#[derive(PartialEq)]
enum Kind {
    /// Or a comment.
    Blank,
    Header,
    /// No good row and no header, and why.
    Bad(Fault),
    Row,
}

struct Held {
    number: u64,
    raw: Vec<u8>,
    kind: Kind,
}

impl Held {
    fn line(&self) -> Line<'_> {
        Line { number: self.number, raw: &self.raw }
    }

    fn is_bad(&self) -> bool {
        matches!(self.kind, Kind::Bad(_))
    }
}

/// Its place among the lines held, and the table under it.
type Header = (usize, Table);

pub struct Survey<'a> {
    options: &'a Options,
    held: Vec<Held>,
    bytes: usize,
    /// The lines held that are not blank.
    filled: usize,
    /// The last so far.
    header: Option<Header>,
    /// NumPy writes its header as a comment.
    commented_header: Option<Header>,
}

impl<'a> Survey<'a> {
    pub fn new(options: &'a Options) -> Self {
        let (held, bytes, filled, header, commented_header) = Default::default();
        Self { options, held, bytes, filled, header, commented_header }
    }

    /// False if no line is held.
    pub fn extend_line_end(&mut self) -> bool {
        self.held.last_mut().map(|last| last.raw.push(b'\n')).is_some()
    }

    /// True once it is time to conclude.
    pub fn take(&mut self, line: Line, records: &mut Records<impl Sink>) -> Result<bool, Stop> {
        shapes::refuse_foreign(line)?;
        let kind = self.classify(line.text(), records.separator);
        let is_count = self.filled == 0 && shapes::as_count(line.text()).is_some();
        let is_due = kind == Kind::Row
            || (matches!(kind, Kind::Bad(_)) && self.options.is_typed && !is_count);
        self.filled += usize::from(kind != Kind::Blank);
        if self.filled == 0 && self.commented_header.is_none() {
            records.sink.harmless(line.raw);
            return Ok(false);
        }
        self.bytes += line.raw.len() + size_of::<Held>();
        self.held.push(Held { number: line.number, raw: line.raw.to_vec(), kind });
        Ok(is_due || self.bytes > MOST_BYTES_HELD || self.filled > LONGEST_TITLE)
    }

    fn is_data(&self, table: &Table, text: &[u8]) -> bool {
        let rest = shapes::uncommented(text).filter(|_| !self.options.has_no_comments);
        !shapes::is_blank(text)
            && rest.is_none_or(|it| table.hash_line(text, &it) == HashLine::Data)
    }

    fn classify(&mut self, text: &[u8], declared: Option<u8>) -> Kind {
        let (kind, place) = (self.options.kind, self.held.len());
        let is_comment = |(_, table): &Header| !self.is_data(table, text);
        if self.header.as_ref().is_some_and(is_comment) || shapes::is_blank(text) {
            return Kind::Blank;
        }
        let fault = if let Some((at, table)) = &mut self.header {
            table.look_for_index(self.held[*at].line().text(), text);
            // A quote that stays open starts a row of several lines.
            let Ok(record) = table.record(text) else { return Kind::Row };
            // Under a title such as `Trips from here to there`, `x1` and `y1` pass for squares.
            let may_be_title = table.separator == b' ' && shapes::has_no_number(text);
            match record.row {
                Err(fault) if record.fits && !may_be_title => return Kind::Bad(fault),
                Ok(_) if !may_be_title => return Kind::Row,
                row => row.err(),
            }
        } else {
            if let Some((at, named)) = &self.commented_header {
                let mut table = Table::suiting(&named.layout, text, None);
                if self.is_data(&table, text) && table.is_row(text) {
                    table.width = table.width.max(named.width);
                    self.commented_header = Some((*at, table));
                    return Kind::Row;
                }
            }
            // In `#,from,to` the `#` is a heading.
            let is_heading = matches!(text, [b'#', b',' | b';', ..] | [b'"', b'#', b'"', ..]);
            let rest = shapes::uncommented(text).filter(|_| !self.options.has_no_comments);
            match rest.as_ref().map(|rest| (rest, Table::under(rest, self.options, declared))) {
                Some((rest, Err(HeaderError::TooFew))) if shapes::is_data(text, rest, kind) => {}
                Some((_, Ok(table))) if !is_heading => {
                    self.commented_header = Some((place, table));
                    return Kind::Blank;
                }
                Some((_, Err(_))) => return Kind::Blank,
                _ => {}
            }
            let Err(error) = kind.read(text) else { return Kind::Row };
            Some(error.into())
        };
        match Table::under(text, self.options, declared) {
            Ok(table) => self.header = Some((place, table)),
            Err(HeaderError::TooFew) => return fault.map_or(Kind::Row, Kind::Bad),
            Err(unclear) => return Kind::Bad(unclear.into()),
        }
        Kind::Header
    }
}
