//! Reads every line in the file's form, once that is known.

use super::cells::{Unclosed, has_text_after_quote, loose_cells};
use super::shapes::{self, HashLine};
use super::shortcut::Shortcut;
use super::table::{Record, Table};
use super::{AppendPoint, Fault, Line, Note, Options, Row, RowKind, Sink, Stop, Suspicion};

pub struct Records<'a, S> {
    pub sink: &'a mut S,
    options: &'a Options,
    /// Without one, each row is free text.
    table: Option<Table>,
    /// With `--columns`, the separator is open until the first good row.
    is_settled: bool,
    shortcut: Option<Shortcut>,
    /// A record whose quote is still open, and its first line's number.
    open: Option<(u64, Vec<u8>)>,
    /// An empty record that no row has followed yet.
    empty: Option<u64>,
    /// A count line's number, and the rows that it promises.
    pub count: Option<(u64, u64)>,
    /// The one that the file declares, or that of a header that `--skip` passed over.
    pub separator: Option<u8>,
    pub rows: u64,
}

impl<'a, S: Sink> Records<'a, S> {
    pub fn new(options: &'a Options, sink: &'a mut S) -> Self {
        let (table, is_settled, shortcut, open, empty, count, separator, rows) = Default::default();
        Self { sink, options, table, is_settled, shortcut, open, empty, count, separator, rows }
    }

    pub fn begin(&mut self, table: Option<Table>) {
        let free = Shortcut { squares: self.options.kind.squares(), separator: None };
        let shortcut = table.as_ref().map_or(Some(free), Table::shortcut);
        self.shortcut = shortcut.filter(|_| !self.options.appends);
        (self.table, self.is_settled) = (table, true);
    }

    /// `None` if the next line needs the full reader.
    pub fn shortcut(&self) -> Option<Shortcut> {
        self.shortcut.filter(|_| self.open.is_none() && self.empty.is_none())
    }

    pub fn extend_line_end(&mut self) {
        match &mut self.open {
            Some((_, record)) => record.push(b'\n'),
            None => self.sink.harmless(b"\n"),
        }
    }

    /// With `--columns`, the last line skipped is the header if it has the right number of cells.
    pub fn skip(&mut self, line: Line) {
        let layout = self.options.layout.as_ref().filter(|_| line.number == self.options.skip);
        if let Some(table) = layout.map(|it| Table::suiting(it, line.text(), self.separator))
            && table.fits(line.text())
        {
            self.separator = Some(table.separator);
            let cells = loose_cells(line.text(), table.separator).unwrap_or_default();
            let headings =
                Vec::from_iter(cells.iter().map(|it| String::from_utf8_lossy(it).into()));
            let point = self.options.appends.then(|| table.header_append_point(line));
            return self.sink.header(&headings, point);
        }
        self.sink.harmless(line.raw);
    }

    pub fn take(&mut self, line: Line) -> Result<(), Stop> {
        let text = line.text();
        if self.open.is_some() {
            return self.continue_record(line);
        } else if shapes::is_blank(text) {
            let is_record = text.iter().any(|byte| b",;\t\"".contains(byte))
                || self.table.as_ref().is_some_and(|table| table.width == 1 && !self.is_awaited());
            self.empty = self.empty.or((is_record && self.rows > 0).then_some(line.number));
            self.sink.harmless(line.raw);
            return Ok(());
        }
        if let (Some(layout), false) = (&self.options.layout, self.is_settled) {
            shapes::refuse_foreign(line)?;
            let table = Table::suiting(layout, text, self.separator);
            match table.record(text) {
                Ok(Record { row: Ok(_), cells: Some(_), .. }) => self.begin(Some(table)),
                _ => self.table = Some(table),
            }
        }
        if self.is_comment(line) {
            self.sink.harmless(line.raw);
            return Ok(());
        }
        match self.table.as_ref().map(|table| table.record(text)) {
            None => self.take_free_text(line),
            Some(Ok(record)) if self.lists_walls(text, &record) => self.take_free_text(line),
            Some(Ok(record)) => self.emit(line, record.row.clone(), Some(&record)),
            Some(Err(Unclosed)) if self.is_awaited() => self.refuse(line, Fault::QuoteLeftOpen),
            Some(Err(Unclosed)) => self.open = Some((line.number, line.raw.to_vec())),
        }
        Ok(())
    }

    /// A program that waits for each reply must not be kept waiting by a stray quote.
    fn is_awaited(&self) -> bool {
        self.options.is_typed || (self.options.layout.is_some() && self.options.skip == 0)
    }

    fn take_free_text(&mut self, line: Line) {
        match self.options.kind.read(line.text()) {
            Ok(rows) => rows.into_iter().for_each(|row| self.emit(line, Ok(row), None)),
            Err(error) => self.refuse(line, error.into()),
        }
    }

    /// `square` or `x,y` may head a list of walls. Under `x,y`, its lines cannot pass for records.
    fn lists_walls(&self, text: &[u8], record: &Record) -> bool {
        let is_list = |table: &Table| {
            let has_other_marks =
                text.iter().any(|it| *it != table.separator && !b"-0123456789".contains(it));
            let is_narrow = table.layout.headings.len() == 1;
            table.layout.is_usual() && (is_narrow || (!record.fits && has_other_marks))
        };
        self.options.kind == RowKind::Wall
            && record.row.is_err()
            && self.table.as_ref().is_some_and(is_list)
    }

    fn is_comment(&mut self, line: Line) -> bool {
        let text = line.text();
        let Some(rest) = shapes::uncommented(text).filter(|_| !self.options.has_no_comments) else {
            return false;
        };
        let Some(table) = &self.table else {
            return !shapes::is_data(text, &rest, self.options.kind);
        };
        let kind = table.hash_line(text, &rest);
        if kind == HashLine::MayBeData {
            self.sink.note(Note::CommentedRow(line.number));
        }
        kind != HashLine::Data
    }

    fn continue_record(&mut self, line: Line) -> Result<(), Stop> {
        let (Some((number, raw)), Some(table)) = (&mut self.open, &self.table) else {
            return Ok(());
        };
        raw.extend_from_slice(line.raw);
        let whole = Line { number: *number, raw };
        if whole.text().len() > self.options.kind.longest() {
            return Err(self.refuse_long(line.number));
        }
        // Quotes that only come doubled leave the cell open.
        if !line.raw.split(|&byte| byte != b'"').any(|run| run.len() % 2 == 1) {
            return Ok(());
        }
        let is_stray = has_text_after_quote(whole.text(), table.separator);
        let record = match table.record(whole.text()) {
            Ok(record) if record.fits && !is_stray => record,
            Err(Unclosed) if !is_stray => return Ok(()),
            _ => return self.abandon_record(),
        };
        let is_another_row = |inner: &Line| {
            table.record(inner.text()).is_ok_and(|it| it.row.is_ok() && it.row != record.row)
        };
        if let Some(inner) = whole.split().skip(1).find(is_another_row) {
            self.sink.note(Note::RowInQuote { inner: inner.number, outer: whole.number });
        }
        let (number, raw) = self.open.take().unwrap_or_default();
        self.emit(Line { number, raw: &raw }, record.row.clone(), Some(&record));
        Ok(())
    }

    /// The quote was a stray one: its line is a bad row, and the lines behind it get their turn.
    fn abandon_record(&mut self) -> Result<(), Stop> {
        let (number, raw) = self.open.take().unwrap_or_default();
        let mut lines = Line { number, raw: &raw }.split();
        lines.next().inspect(|&first| self.refuse(first, Fault::QuoteNeverClosed));
        for line in lines {
            // Only the last may start a longer record, so that no line is read more than twice.
            if let Some((number, raw)) = self.open.take() {
                self.refuse(Line { number, raw: &raw }, Fault::QuoteLeftOpen);
            }
            self.take(line)?;
        }
        Ok(())
    }

    /// Refuses a line that is too long, or the open record that it belongs to.
    pub fn refuse_long(&mut self, line: u64) -> Stop {
        let (line, fault) =
            self.open.take().map_or((line, Fault::LongLine), |it| (it.0, Fault::LongQuote));
        self.sink.row(line, Err(fault), None);
        Stop::Overlong(line)
    }

    pub fn refuse(&mut self, line: Line, fault: Fault) {
        self.emit(line, Err(fault), None);
    }

    fn emit(&mut self, line: Line, row: Result<Row, Fault>, record: Option<&Record>) {
        let is_first = self.options.layout.is_some() && self.rows == 0;
        let row = row.map_err(|fault| match is_first && shapes::has_no_number(line.text()) {
            true => Fault::Suspect(fault.into(), Suspicion::Header),
            false => fault,
        });
        let point = self.options.appends.then(|| match &self.table {
            Some(table) => table.append_point(line, record),
            None => AppendPoint::free(line, row.is_ok()),
        });
        self.rows += 1;
        self.empty.take().inspect(|&empty| self.sink.note(Note::EmptyRecord(empty)));
        self.sink.row(line.number, row, point);
    }

    pub fn finish(mut self) -> Result<(), Stop> {
        while self.open.is_some() {
            self.abandon_record()?;
        }
        let wrong = self.count.filter(|&(_, count)| count != self.rows);
        wrong.map_or(Ok(()), |(line, count)| Err(Stop::WrongCount { line, count, rows: self.rows }))
    }
}
