//! Decides a file's dialect and columns, from the lines up to its first row.

use std::io::{BufRead, BufReader, Read};

use knight_query::Excerpt;

use super::cells::values;
use super::layout::Layout;
use super::lines::{Lines, Span, has_odd_quotes};
use super::shapes::{self, has_no_number, is_row_like, uncommented};
use super::table::{Table, header_length};
use super::{AppendPoint, Fault, HeaderError, Options, Reader, RowKind, Sink, Stop};
use crate::encoding::decoded;

/// A header is looked for behind this many lines of a title, and this many bytes.
const MOST_LINES: usize = 1000;
const MOST_BYTES: u64 = 2 << 20;

impl<'a> Reader<'a> {
    /// Reads the input up to the end of its header.
    pub fn open(
        input: impl Read + 'a,
        options: &'a Options,
        sink: &mut impl Sink,
    ) -> Result<Self, Stop> {
        let list = options.list().map(|it| Layout::from_list(it, options));
        let table = list.transpose().map_err(Stop::Columns)?.map(|it| Table::new(it, b','));
        let mut input = BufReader::new(input);
        // The decoder drops the mark of UTF-16, but Excel needs one to read the output as UTF-8.
        if options.appends && input.fill_buf()?.first() >= Some(&0xfe) {
            sink.harmless("\u{feff}".as_bytes());
        }
        let lines = Lines::new(decoded(input), options.kind.longest());
        let mut reader = Self { lines, options, table, separator: None, count: None };
        reader.skip(sink)?;
        if reader.table.is_none() {
            reader.find_header(sink)?;
        }
        Ok(reader)
    }

    /// Above listed columns, the last line skipped is the header if it has their number of cells.
    fn skip(&mut self, sink: &mut impl Sink) -> Result<(), Stop> {
        while let Some(span) = self.lines.after(self.lines.done, sink)? {
            let text = self.lines.text(span);
            let declared = shapes::declared_separator(text).filter(|_| span.number == 1);
            self.separator = declared.or(self.separator);
            if span.number > self.options.skip && declared.is_none() {
                return shapes::foreign(text).map_or(Ok(()), |kind| Err(Stop::Foreign(kind)));
            }
            let listed = self.table.as_ref().filter(|_| span.number == self.options.skip);
            match listed.map(|it| it.suiting(text, self.separator)).filter(|it| it.fits(text)) {
                Some(table) if declared.is_none() => self.begin_under(span, table, sink)?,
                _ => self.pass(span, sink),
            }
        }
        Ok(())
    }

    fn find_header(&mut self, sink: &mut impl Sink) -> Result<(), Stop> {
        let (options, mut span, mut bad) = (self.options, self.lines.done, Vec::new());
        while bad.len() < MOST_LINES
            && span.end - self.lines.done.end < MOST_BYTES
            && let Some(next) = self.lines.after(span, sink)?
        {
            span = next;
            if options.columns.is_none()
                && options.kind.read(self.lines.text(span)).is_ok_and(|it| !it.is_empty())
            {
                return self.check_first_row(span, &bad, sink);
            } else if let Some((header, table)) = self.header(span, bad.is_empty(), sink)? {
                return self.begin_under(header, table, sink);
            }
            let text = self.lines.text(span);
            match (self.is_harmless(None, text), bad.is_empty(), shapes::as_count(text)) {
                (true, true, _) => self.pass(span, sink),
                (true, false, _) => {}
                (_, true, Some(count)) => {
                    (self.count, bad) = (Some((span.number, count)), vec![span])
                }
                _ if options.is_typed && options.columns.is_none() => return Ok(()),
                _ => bad.push(span),
            }
        }
        // A file of the wrong kind gets one message, and not one for each line.
        let attempts = bad.iter().filter(|&&it| is_row_like(self.lines.text(it), options.kind));
        match bad[..] {
            [_, ..] if options.columns.is_some() => Err(Stop::NoHeader),
            [first, _, ..] if 2 * attempts.count() < bad.len() => {
                Err(self.stop(Stop::NoRows, first))
            }
            _ => Ok(()),
        }
    }

    /// The header that starts with the line, and its table.
    fn header(
        &mut self,
        line: Span,
        is_first: bool,
        sink: &mut impl Sink,
    ) -> Result<Option<(Span, Table<'a>)>, Stop> {
        let (options, text) = (self.options, self.lines.text(line).to_vec());
        let is_open = has_odd_quotes(&text) && !options.is_typed;
        let whole = if is_open { self.lines.closing(line, sink)? } else { None };
        let span = whole.filter(|&it| !shapes::is_stray(self.lines.text(it))).unwrap_or(line);
        // NumPy writes its header as a comment. But in `#,from,to` the `#` is a heading.
        let is_heading = matches!(text[..], [b'#', b',' | b';', ..] | [b'"', b'#', b'"', ..]);
        let comment = uncommented(&text, options).filter(|_| !is_heading && span.end == line.end);
        let named = comment.as_deref().unwrap_or(self.lines.text(span));
        let mut table = match Table::under(named, options, self.separator) {
            Ok(table) => table,
            Err(_) if comment.is_some() && names_one_end(named, options.kind) => {
                return Err(self.stop(Stop::Unknown, line));
            }
            Err(error)
                if error == HeaderError::TooFew || comment.is_some() || shapes::is_prose(named) =>
            {
                return Ok(None);
            }
            Err(unclear) => return Err(Stop::Header(line.number, unclear)),
        };
        let is_sure = table.separator != b' '
            && table.width > 1
            && comment.as_ref().is_none_or(|it| !it.starts_with(b" "));
        let below = self.next_record(span, Some(&table), sink)?;
        let row = below.map(|it| self.lines.text(it));
        if comment.is_some() {
            table.layout.is_listed = table.layout.is_usual();
            table = table.suiting(row.unwrap_or_default(), None);
        } else if let Some(row) = row {
            table.look_for_index(&text, row);
        }
        // Prose can name the squares too, as in `Trips from here to there`. The next line decides.
        let is_header = |row| {
            has_no_number(row)
                && Table::under(row, options, None).is_ok_and(|it| it.width > 1 || table.width > 1)
        };
        let is_confirmed = match row {
            _ if is_sure => true,
            None => comment.is_none() && (is_first || table.layout.reads_all()),
            Some(row)
                if is_header(row)
                    || uncommented(row, options).is_some_and(|_| table.is_comment(row)) =>
            {
                false
            }
            Some(row)
                if table
                    .record(row)
                    .is_none_or(|it| it.row.is_ok() || it.fits && !has_no_number(row)) =>
            {
                true
            }
            Some(row)
                if comment.is_some()
                    && options.kind.read(row).is_ok()
                    && !table.layout.is_in_order() =>
            {
                return Err(self.stop(Stop::Unknown, line));
            }
            Some(row) => {
                table.layout.reads_all()
                    || (comment.is_none()
                        && is_row_like(row, options.kind)
                        && options.kind.read(row).is_err())
            }
        };
        Ok(is_confirmed.then_some((span, table)))
    }

    /// The next line that is not harmless, or a comment that may be a header.
    fn next_record(
        &mut self,
        mut span: Span,
        table: Option<&Table>,
        sink: &mut impl Sink,
    ) -> Result<Option<Span>, Stop> {
        while let Some(next) =
            self.lines.after(span, sink)?.filter(|it| it.end - self.lines.done.end < MOST_BYTES)
        {
            let text = self.lines.text(next);
            let is_header = |rest: Vec<u8>| Table::under(&rest, self.options, None).is_ok();
            let follows_comment =
                table.is_some() && uncommented(self.lines.text(span), self.options).is_some();
            if !self.is_harmless(table, text)
                || (follows_comment && uncommented(text, self.options).is_some_and(is_header))
            {
                return Ok(Some(next));
            }
            span = next;
        }
        Ok(None)
    }

    /// No header was found. But the first row, or a `bad` line above it, may be one.
    fn check_first_row(
        &mut self,
        row: Span,
        bad: &[Span],
        sink: &mut impl Sink,
    ) -> Result<(), Stop> {
        let (first, kind) = (self.lines.text(row).to_vec(), self.options.kind);
        if let Some(&line) =
            bad.iter().rfind(|&&it| shapes::may_be_header(self.lines.text(it), &first))
        {
            return Err(self.stop(Stop::Unknown, line));
        } else if (self.count.is_none() && !self.options.is_typed)
            && shapes::may_be_labels(&first, None, kind)
            && let Some(next) = self.next_record(row, None, sink)?
            && shapes::may_be_labels(&first, Some(self.lines.text(next)), kind)
        {
            return Err(self.stop(Stop::Labels, row));
        }
        Ok(())
    }

    /// What stands above the header is a title, unless it could be taken for a row.
    fn begin_under(
        &mut self,
        header: Span,
        table: Table<'a>,
        sink: &mut impl Sink,
    ) -> Result<(), Stop> {
        while let Some(span) =
            self.lines.after(self.lines.done, sink)?.filter(|it| it.number < header.number)
        {
            let (raw, text) = (self.lines.raw(span), self.lines.text(span));
            if !self.is_harmless(None, text)
                && (table.has_square(text) || is_row_like(text, self.options.kind))
            {
                sink.refuse(
                    span.number,
                    Fault::AboveHeader,
                    self.options.appends.then(|| AppendPoint::free(raw, false)),
                );
            } else {
                sink.harmless(raw);
            }
            self.lines.done = span;
        }
        let (raw, text, separator) =
            (self.lines.raw(header), self.lines.text(header), table.separator);
        let point = || AppendPoint::new(raw, header_length(text, separator), separator, [0; 2]);
        sink.header(&values(text, separator), self.options.appends.then(point));
        (self.lines.done, self.table, self.separator, self.count) =
            (header, Some(table), Some(separator), None);
        Ok(())
    }

    fn stop(&self, stop: fn(u64, Excerpt) -> Stop, line: Span) -> Stop {
        stop(line.number, Excerpt::of(self.lines.text(line)))
    }
}

/// As `x0 y0 dx dy` does, where the other two columns are no square.
fn names_one_end(comment: &[u8], kind: RowKind) -> bool {
    let options = Options { kind: RowKind::Goal, ..Options::default() };
    let has_axes = |it: Table| it.width == 4 && it.layout.squares.iter().all(|[x, y]| x != y);
    kind == RowKind::Trip && Table::under(comment, &options, None).is_ok_and(has_axes)
}
