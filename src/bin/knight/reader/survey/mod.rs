//! Holds a file's first lines until they show its form.
//!
//! The first good row settles it: under the last header, under a comment that names the columns,
//! or as free text. The lines that waited are then read in that form.

use super::kinds::{self, Hashed, as_count, is_blank, is_row_like, uncommented};
use super::records::Records;
use super::table::Table;
use super::{Line, Options, Sink};
use crate::frontend::text::{quoted, squares};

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
        kinds::refuse_foreign(line)?;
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
            let may_be_title = table.separator == b' ' && kinds::has_no_number(text);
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
                kinds::hashed(text, rest, wanted) != Hashed::Data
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

    /// Settles the form, and reads the lines that waited.
    pub fn conclude(mut self, records: &mut Records, sink: &mut impl Sink) -> Result<(), String> {
        let has_row = self.held.last().is_some_and(|last| last.kind == Kind::Row);
        if !has_row && !self.options.is_typed {
            self.refuse_rowless()?;
        }
        if let Some((at, table)) = self.header.take() {
            return self.read_under(at, table, records, sink);
        }
        let mut labels = None;
        if let (Some((at, mut table)), Some(first)) =
            (self.commented_header.take(), self.held.last().filter(|_| has_row))
        {
            let (first, number) = (first.line().text(), self.held[at].number);
            // Free text is the more forgiving, so it stays where both forms agree.
            let is_free = squares(first, self.options.squares()).is_ok();
            match (table.is_row(first), table.layout.is_usual() && is_free) {
                (true, false) => return self.read_under(at, table, records, sink),
                (true, true) => labels = Some((number, table)),
                (false, false) if table.layout.reads_all() => {
                    sink.note(format!("the comment in line {number} names the columns in another order, but does not fit the rows; to use that order, give it to --columns"));
                }
                (false, _) => {}
            }
        }
        self.read_freely(labels, has_row, records, sink)
    }

    /// A file of the wrong kind gets one message, not one for each line.
    fn refuse_rowless(&mut self) -> Result<(), String> {
        let wanted = self.options.squares();
        let below = self.header.as_ref().map_or(0, |(at, _)| at + 1);
        let headers = self.held.iter().filter(|held| held.kind == Kind::Header).count();
        let mut is_attempt = |text: &[u8]| {
            let fits = |(_, table): &mut (usize, Table)| {
                table.record(text).is_ok_and(|record| record.fits)
            };
            is_row_like([text], wanted) || self.header.as_mut().is_some_and(fits)
        };
        let doubtful =
            || self.held[below..].iter().filter(|held| matches!(held.kind, Kind::Doubtful(_)));
        let (count, attempts) =
            (doubtful().count(), doubtful().filter(|held| is_attempt(held.line().text())).count());
        let is_hopeless = if count == 0 {
            headers > 2 || self.has_twin_headers()
        } else {
            count > 1 && 2 * attempts < count
        };
        let first = self.held.iter().find(|held| !matches!(held.kind, Kind::Blank | Kind::Comment));
        match first.filter(|_| is_hopeless) {
            None => Ok(()),
            Some(first) => Err(format!(
                "the first {} lines hold no trip, starting with line {}, {}; a row is `0 0 2 2` or `a1 h8`, and --columns names the columns of any other table",
                self.filled,
                first.number,
                quoted(first.line().text()),
            )),
        }
    }

    /// Whether the last header has the shape of a row under the one before, as lines of prose do.
    fn has_twin_headers(&self) -> bool {
        let mut headers = self.held.iter().rev().filter(|held| held.kind == Kind::Header);
        let (Some(last), Some(earlier)) = (headers.next(), headers.next()) else { return false };
        let Some(Ok(mut table)) = self.table_under(earlier.line().text()) else { return false };
        table.record(last.line().text()).is_ok_and(|record| record.fits)
    }

    fn read_under(
        self,
        at: usize,
        table: Table,
        records: &mut Records,
        sink: &mut impl Sink,
    ) -> Result<(), String> {
        let header = self.held[at].line();
        if self.options.has_board_per_row && !table.layout.has_board() {
            return Err(format!("line {}: {NO_BOARD_COLUMNS}", header.number));
        }
        if !self.options.has_board_per_row
            && super::header::find_board(table.layout.names()).is_some()
        {
            sink.note(format!("line {} names columns for the board, which are ignored; to use them, add --board row", header.number));
        }
        for held in &self.held[..at] {
            if matches!(held.kind, Kind::Doubtful(_))
                && is_row_like([held.line().text()], self.options.squares())
            {
                let fault = format!(
                    "this looks like a row, but stands above the header; if it is a title, use --skip {}",
                    header.number - 1
                );
                records.refuse(held.line(), &fault, sink);
            } else {
                sink.harmless(&held.raw);
            }
        }
        sink.header(
            table.layout.names(),
            self.options.wants_seams.then(|| table.header_seam(header)),
        );
        if at > 0
            && self.filled > 1
            && self.held[at + 1..]
                .iter()
                .all(|held| matches!(held.kind, Kind::Blank | Kind::Comment))
        {
            sink.note(format!(
                "line {} is taken for the header, and no row follows it",
                header.number
            ));
        }
        records.begin(Some(table));
        self.held[at + 1..].iter().try_for_each(|held| records.take(held.line(), sink))
    }

    /// `labels` is a comment that names the columns in their usual order.
    fn read_freely(
        self,
        labels: Option<(u64, Table)>,
        has_row: bool,
        records: &mut Records,
        sink: &mut impl Sink,
    ) -> Result<(), String> {
        if self.options.has_board_per_row && self.filled > 0 {
            return Err(NO_BOARD_COLUMNS.into());
        }
        records.begin(None);
        let is_doubtful = |held: &&Held| matches!(held.kind, Kind::Doubtful(_));
        let (first, last) =
            (self.held.iter().find(is_doubtful), self.held.iter().rfind(is_doubtful));
        let is = |held: &Held, other: Option<&Held>| {
            other.is_some_and(|other| other.number == held.number)
        };
        for held in &self.held {
            let line = held.line();
            match (&held.kind, as_count(line.text()), &labels) {
                (Kind::Doubtful(_), Some(count), _) if is(held, first) => {
                    records.expect_rows(line.number, count);
                    sink.harmless(line.raw);
                }
                (Kind::Doubtful(fault), ..) => {
                    let advice =
                        self.advice(line, has_row && is(held, last), !has_row && is(held, first));
                    records.refuse(line, &format!("{fault}{advice}"), sink);
                }
                (Kind::Comment, _, Some((number, table))) if *number == line.number => {
                    sink.header(
                        table.layout.names(),
                        self.options.wants_seams.then(|| table.header_seam(line)),
                    );
                }
                (Kind::Comment, ..) => sink.harmless(line.raw),
                _ => {
                    if held.kind == Kind::Row
                        && self.filled == 1
                        && labels.is_none()
                        && self.could_be_labels(line.text())
                    {
                        sink.note(format!("line {0} is taken for a trip; if it holds the column labels that pandas writes, use --skip {0}", line.number));
                    }
                    records.take(line, sink)?;
                }
            }
        }
        Ok(())
    }

    fn advice(&self, line: Line, is_just_above_rows: bool, heads_bad_rows: bool) -> String {
        let (number, has_words) = (line.number, kinds::has_no_number(line.text()));
        match (is_just_above_rows, heads_bad_rows && self.filled > 1, has_words) {
            (true, _, true) => format!(
                "; if this is a title or a header, use --skip {number}, and --columns for another order"
            ),
            (true, _, false) if self.filled <= 10 => {
                format!("; if this is a title, use --skip {number}")
            }
            (_, true, true) => format!(
                "; if this is a header, use --skip {number}, and name its columns with --columns"
            ),
            (_, true, false) => "; if the rows have more columns, name them with --columns".into(),
            _ => String::new(),
        }
    }

    fn could_be_labels(&self, text: &[u8]) -> bool {
        let labels = &b"0,1,2,3"[..4 * self.options.squares() - 1];
        text.iter()
            .filter(|&&byte| byte != b'"')
            .map(|&byte| if b";\t".contains(&byte) { b',' } else { byte })
            .eq(labels.iter().copied())
    }
}

const NO_BOARD_COLUMNS: &str = "--board row needs a column named `board`, or `width` and `height`, in the header or in --columns";
