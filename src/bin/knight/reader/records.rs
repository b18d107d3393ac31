//! Reads every line in the file's form, once that is known.

use std::iter::successors;

use super::blocks::{LONGEST_RECORD, split_line};
use super::cells::{Unclosed, has_text_after_quote};
use super::shapes::{self, Hashed, is_blank, uncommented};
use super::shortcut::Form;
use super::table::{Record, Table};
use super::{AppendPoint, Line, Options, Row, Sink, squares};

pub struct Records<'a> {
    options: &'a Options,
    /// Without one, each row is free text.
    table: Option<Table>,
    plain_form: Option<Form>,
    /// A record whose quote is still open, and its first line's number.
    open: Option<(u64, Vec<u8>)>,
    /// A count line's number, and the rows that it promises.
    count: Option<(u64, u64)>,
    /// That of the header that `--skip` passed over.
    skipped_separator: Option<u8>,
    rows: u64,
    has_doubted_a_comment: bool,
    has_doubted_a_quote: bool,
}

impl<'a> Records<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            table: None,
            plain_form: None,
            open: None,
            count: None,
            skipped_separator: None,
            rows: 0,
            has_doubted_a_comment: false,
            has_doubted_a_quote: false,
        }
    }

    pub fn begin(&mut self, table: Option<Table>) {
        let squares = self.options.squares();
        let form = table
            .as_ref()
            .map_or(Some(Form { squares, separator: None }), |it| it.plain_form(squares));
        (self.plain_form, self.table) = (form.filter(|_| !self.options.appends), table);
    }

    pub fn expect_rows(&mut self, line: u64, count: u64) {
        self.count = Some((line, count));
    }

    /// The form that the short cut may read now.
    pub fn plain_form(&self) -> Option<Form> {
        self.plain_form.filter(|_| self.open.is_none())
    }

    pub fn count_rows(&mut self, rows: u64) {
        self.rows += rows;
    }

    pub fn extend_line_end(&mut self, sink: &mut impl Sink) {
        match &mut self.open {
            Some((_, record)) => record.push(b'\n'),
            None => sink.harmless(b"\n"),
        }
    }

    /// With `--columns`, the last line skipped is the header if it has the right number of cells.
    pub fn skip(&mut self, line: Line, sink: &mut impl Sink) {
        let layout = self.options.layout.as_ref().filter(|_| line.number == self.options.skip);
        if let Some(mut table) = layout.map(|layout| Table::suiting(layout, line.text()))
            && table.record(line.text()).is_ok_and(|record| record.fits)
        {
            self.skipped_separator = Some(table.separator);
            return sink.header(&[], self.options.appends.then(|| table.header_append_point(line)));
        }
        sink.harmless(line.raw);
    }

    pub fn take(&mut self, line: Line, sink: &mut impl Sink) -> Result<(), String> {
        if self.open.is_some() {
            return self.continue_record(line, sink);
        }
        let text = line.text();
        if is_blank(text) {
            sink.harmless(line.raw);
        } else if let (Some(layout), None) = (&self.options.layout, &self.table) {
            // The first good row settles the separator.
            let mut table = Table::suiting(layout, text);
            if let Some(separator) = self.skipped_separator.filter(|_| !table.is_row(text)) {
                table.separator = separator;
            }
            let is_settled = table.is_row(text);
            self.table = Some(table);
            shapes::refuse_foreign(line)?;
            self.take_record(line, sink);
            let table = self.table.take();
            if is_settled || self.open.is_some() {
                self.begin(table);
            }
        } else {
            self.take_record(line, sink);
        }
        Ok(())
    }

    fn take_record(&mut self, line: Line, sink: &mut impl Sink) {
        if self.is_comment(line, sink) {
            return sink.harmless(line.raw);
        }
        let Some(table) = &mut self.table else {
            let row = squares(line.text(), self.options.squares());
            return self.emit(line, row.map(|squares| Row { squares, board: None }), None, sink);
        };
        // A program that waits for each reply must not be kept waiting by a stray quote.
        let is_awaited =
            self.options.is_typed || (self.options.layout.is_some() && self.options.skip == 0);
        match table.record(line.text()) {
            Ok(record) => self.emit(line, record.row.clone(), Some(&record), sink),
            Err(Unclosed) if is_awaited => {
                self.refuse(line, "a quote is not closed on this line", sink)
            }
            Err(Unclosed) => self.open = Some((line.number, line.raw.to_vec())),
        }
    }

    fn is_comment(&mut self, line: Line, sink: &mut impl Sink) -> bool {
        let text = line.text();
        let Some(rest) = uncommented(text).filter(|_| !self.options.has_no_comments) else {
            return false;
        };
        let kind = match &mut self.table {
            Some(table) => table.hashed(text, &rest),
            None => shapes::hashed(text, &rest, self.options.squares()),
        };
        if kind == Hashed::DoubtfulComment
            && !std::mem::replace(&mut self.has_doubted_a_comment, true)
        {
            sink.note(format!(
                "line {} and any like it are taken for rows commented out; if the # is data, use --no-comments",
                line.number
            ));
        }
        kind != Hashed::Data
    }

    fn continue_record(&mut self, line: Line, sink: &mut impl Sink) -> Result<(), String> {
        let (Some((number, raw)), Some(table)) = (&mut self.open, &mut self.table) else {
            return Ok(());
        };
        raw.extend_from_slice(line.raw);
        let whole = Line { number: *number, raw };
        if whole.text().len() > LONGEST_RECORD {
            return Err(self.refuse_long(Line { raw: b"", ..line }, sink));
        }
        // Quotes that only come doubled leave the cell open.
        if !line.raw.split(|&byte| byte != b'"').any(|run| run.len() % 2 == 1) {
            return Ok(());
        }
        if has_text_after_quote(whole.text(), table.separator) {
            return self.abandon_record(sink);
        }
        let Ok(record) = table.record(whole.text()) else { return Ok(()) };
        if !record.fits {
            return self.abandon_record(sink);
        }
        let mut is_another_row =
            |text| table.record(text).is_ok_and(|it| it.row.is_ok() && it.row != record.row);
        let swallowed = lines(whole)
            .skip(1)
            .find(|inner| is_another_row(inner.text()))
            .map(|inner| inner.number);
        if let Some(inner) =
            swallowed.filter(|_| !std::mem::replace(&mut self.has_doubted_a_quote, true))
        {
            sink.note(format!(
                "line {inner} looks like a row, but lies inside the quote that opens in line {number}; to read each line alone, use --columns without --skip"
            ));
        }
        let (number, raw) = self.open.take().unwrap_or_default();
        self.emit(Line { number, raw: &raw }, record.row.clone(), Some(&record), sink);
        Ok(())
    }

    /// The quote was a stray one: its line is a bad row, and the lines behind it get their turn.
    fn abandon_record(&mut self, sink: &mut impl Sink) -> Result<(), String> {
        let (number, raw) = self.open.take().unwrap_or_default();
        let all: Vec<Line> = lines(Line { number, raw: &raw }).collect();
        let [first, rest @ ..] = &all[..] else { return Ok(()) };
        self.refuse(*first, "a quote opens here and is never closed", sink);
        for &line in rest {
            // Only the last may start a longer record, so that no line is read more than twice.
            if let Some((number, raw)) = self.open.take() {
                self.refuse(Line { number, raw: &raw }, "a quote is not closed on this line", sink);
            }
            self.take(line, sink)?;
        }
        Ok(())
    }

    /// Refuses a line that is too long, or the open record that it belongs to. Gives the last word.
    pub fn refuse_long(&mut self, line: Line, sink: &mut impl Sink) -> String {
        let (number, fault) = match self.open.take() {
            Some((number, _)) => (number, "a quote opens here and is not closed within 64 KiB"),
            None => (line.number, "the line is longer than 64 KiB"),
        };
        sink.row(number, Err(fault.into()), None);
        format!("stopped reading at line {number}")
    }

    pub fn refuse(&mut self, line: Line, fault: &str, sink: &mut impl Sink) {
        self.emit(line, Err(fault.into()), None, sink);
    }

    fn emit(
        &mut self,
        line: Line,
        row: Result<Row, String>,
        record: Option<&Record>,
        sink: &mut impl Sink,
    ) {
        let is_first_given = self.options.layout.is_some() && self.rows == 0;
        let row = row.map_err(|fault| match is_first_given && shapes::has_no_number(line.text()) {
            true => format!("{fault}; if this is a header, use --skip {}", line.number),
            false => fault,
        });
        let point = self.options.appends.then(|| match &self.table {
            Some(table) => table.append_point(line, record),
            None => AppendPoint::free(line),
        });
        self.rows += 1;
        sink.row(line.number, row, point);
    }

    pub fn finish(mut self, sink: &mut impl Sink) -> Result<(), String> {
        while self.open.is_some() {
            self.abandon_record(sink)?;
        }
        match self.count {
            Some((line, promised)) if promised != self.rows => Err(format!(
                "line {line}: the count is {promised}, but the rows number {}; if it is no count, use --skip {line}",
                self.rows
            )),
            _ => Ok(()),
        }
    }
}

fn lines(record: Line<'_>) -> impl Iterator<Item = Line<'_>> {
    let parts = successors(Some(split_line(record.raw)), |(_, rest)| {
        (!rest.is_empty()).then(|| split_line(rest))
    });
    parts.zip(record.number..).map(|((raw, _), number)| Line { number, raw })
}
