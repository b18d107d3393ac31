//! Holds a file's first lines until they show its form.
//!
//! The first good row settles it: under the last header, under a comment that names the columns,
//! or as free text. The lines that waited are then read in that form.

mod verdict;

use super::shapes::{self, Hashed, as_count, is_blank, uncommented};
use super::table::Table;
use super::{Line, Options, Sink, squares};

/// This many lines may wait to be excused as a title by a header below them.
const LONGEST_TITLE: usize = 1000;
const MOST_BYTES_HELD: usize = 2 << 20;

#[derive(Clone, PartialEq)]
enum Kind {
    Blank,
    Comment,
    Header,
    /// No good row and no header, and why.
    Doubtful(String),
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
}

pub struct Survey<'a> {
    options: &'a Options,
    held: Vec<Held>,
    bytes: usize,
    /// The lines held that are neither blank nor comments.
    filled: usize,
    /// The last header so far, and its place in `held`.
    header: Option<(usize, Table)>,
    /// NumPy writes its header as a comment.
    commented_header: Option<(usize, Table)>,
}

impl<'a> Survey<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            held: Vec::new(),
            bytes: 0,
            filled: 0,
            header: None,
            commented_header: None,
        }
    }

    /// False if no line is held.
    pub fn extend_line_end(&mut self) -> bool {
        self.held.last_mut().map(|last| last.raw.push(b'\n')).is_some()
    }

    /// True once it is time to conclude.
    pub fn take(&mut self, line: Line, sink: &mut impl Sink) -> Result<bool, String> {
        shapes::refuse_foreign(line)?;
        if self.bytes > MOST_BYTES_HELD && self.filled == 0 && self.commented_header.is_none() {
            self.held.drain(..).for_each(|held| sink.harmless(&held.raw));
            self.bytes = 0;
        }
        let kind = self.classify(line.text());
        let is_count = self.filled == 0 && as_count(line.text()).is_some();
        let is_due = match kind {
            Kind::Row => true,
            Kind::Doubtful(_) => self.options.is_typed && !is_count,
            _ => false,
        };
        self.filled += usize::from(!matches!(kind, Kind::Blank | Kind::Comment));
        self.bytes += line.raw.len() + size_of::<Held>();
        self.held.push(Held { number: line.number, raw: line.raw.to_vec(), kind });
        let is_full =
            self.bytes > MOST_BYTES_HELD && (self.filled > 0 || self.commented_header.is_some());
        Ok(is_due || is_full || self.filled > LONGEST_TITLE)
    }

    fn classify(&mut self, text: &[u8]) -> Kind {
        let (wanted, place) = (self.options.squares(), self.held.len());
        if is_blank(text) {
            return Kind::Blank;
        }
        let rest = uncommented(text).filter(|_| !self.options.has_no_comments);
        let is_data = |table: &mut Table| {
            rest.as_ref().is_none_or(|rest| table.hashed(text, rest) == Hashed::Data)
        };
        let fault = if let Some((at, table)) = &mut self.header {
            if !is_data(table) {
                return Kind::Comment;
            }
            if let Some(mut named) = table.with_row_names(self.held[*at].line().text(), text)
                && named.record(text).is_ok_and(|record| record.fits)
                && table.record(text).is_ok_and(|record| !record.fits)
            {
                *table = named;
            }
            // Under a title such as `Trips from here to there`, `x1` and `y1` pass for squares.
            let may_be_title = table.separator == b' ' && shapes::has_no_number(text);
            match table.record(text).map(|record| record.row) {
                Ok(Err(fault)) => fault,
                Ok(Ok(_)) if may_be_title && matches!(Table::under(text, wanted), Some(Ok(_))) => {
                    String::new()
                }
                // A quote that stays open starts a row of several lines.
                _ => return Kind::Row,
            }
        } else {
            if let Some((at, named)) = &self.commented_header {
                let mut table = Table::suiting(&named.layout, text);
                if is_data(&mut table) && table.is_row(text) {
                    table.width = table.width.max(named.width);
                    self.commented_header = Some((*at, table));
                    return Kind::Row;
                }
            }
            if let Some(rest) = rest.filter(|rest| {
                shapes::hashed(text, rest, wanted) != Hashed::Data
                    || Table::under(rest, wanted).is_some()
            }) {
                if let Some(Ok(table)) = self.table_under(&rest) {
                    self.commented_header = Some((place, table));
                }
                return Kind::Comment;
            }
            let Err(fault) = squares(text, wanted) else { return Kind::Row };
            fault
        };
        match self.table_under(text) {
            Some(Ok(table)) => {
                self.header = Some((place, table));
                Kind::Header
            }
            Some(Err(unclear)) => Kind::Doubtful(unclear),
            None => Kind::Doubtful(fault),
        }
    }

    fn table_under(&self, text: &[u8]) -> Option<Result<Table, String>> {
        let mut table = Table::under(text, self.options.squares())?;
        if let (Ok(table), false) = (&mut table, self.options.has_board_per_row) {
            table.layout.ignore_board();
        }
        Some(table)
    }
}
