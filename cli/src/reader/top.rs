//! Decides a file's dialect and columns, from the lines up to its first row.

use std::io::{BufRead, BufReader, Read};

use super::cells::values;
use super::header::{Header, header_length};
use super::layout::Layout;
use super::lines::{Line, Lines};
use super::shapes::{self, is_harmless, is_row_like};
use super::table::Table;
use super::{AppendPoint, Fault, Options, Reader, Sink, Stop};
use crate::encoding::decoded;

/// The most lines that are held back while the header is looked for.
const MOST_LINES: u64 = 1000;

impl<'a, S: Sink> Reader<'a, S> {
    /// Reads the input up to the end of its header.
    pub fn open(
        input: impl Read + 'a,
        options: &'a Options,
        sink: &'a mut S,
    ) -> Result<Self, Stop> {
        let list = options.list().map(|it| Layout::from_list(it, options));
        let table = list.transpose().map_err(Stop::Columns)?.map(|it| Table::new(it, b','));
        let mut input = BufReader::new(input);
        // The decoder drops the mark of UTF-16, but Excel needs one to read the output as UTF-8.
        if options.appends && input.fill_buf()?.first() >= Some(&0xfe) {
            sink.harmless("\u{feff}".as_bytes());
        }
        let lines = Lines::new(decoded(input), sink, options.kind.longest());
        let mut reader = Self { lines, options, table, separator: None, count: None };
        reader.skip()?;
        if reader.table.is_none() {
            reader.find_header().map_err(|stop| reader.lines.failure.take().unwrap_or(stop))?;
        }
        Ok(reader)
    }

    /// Above listed columns, the last line skipped is the header if it has their number of cells.
    fn skip(&mut self) -> Result<(), Stop> {
        while let Some(line) = self.lines.get(self.lines.first) {
            let text = line.text();
            let declared = shapes::declared_separator(text).filter(|_| line.number == 1);
            self.separator = declared.or(self.separator);
            if line.number > self.options.skip && declared.is_none() {
                return shapes::foreign(text).map_or(Ok(()), |kind| Err(Stop::Foreign(kind)));
            }
            let listed = self.table.as_ref().filter(|_| line.number == self.options.skip);
            match listed.map(|it| it.suiting(text, self.separator)) {
                Some(table) if declared.is_none() && table.fits(text) => self.begin(&line, table),
                _ => self.pass(&line),
            }
        }
        Ok(())
    }

    fn find_header(&mut self) -> Result<(), Stop> {
        let (options, is_named) = (self.options, self.options.columns.is_some());
        // An unclear header is a title if a clear one follows.
        let (mut bad, mut number, mut unclear) = (Vec::new(), self.lines.first, Ok(()));
        while number - self.lines.first < MOST_LINES
            && let Some(line) = self.lines.get(number)
        {
            number += 1;
            if !is_named && options.kind.read(line.text()).is_ok_and(|rows| !rows.is_empty()) {
                return unclear.and_then(|()| self.check_first_row(&line, &bad));
            }
            let header = Header::of(self.closed(line.clone()), options, self.separator);
            if let Ok(Some(header)) = header.map_err(|it| unclear = Err(it)) {
                let below = self.next_record(&header.line, |it| header.heeds(it));
                // Only a file with no header has a count.
                let has_count = self.count.is_some()
                    || below.as_ref().is_some_and(|it| shapes::as_count(it.text()).is_some());
                if !(has_count && header.is_needless())
                    && let Some((line, table)) = header.above(below, bad.is_empty())?
                {
                    self.begin(&line, table);
                    return Ok(());
                }
            }
            if !is_harmless(line.text(), options) {
                let count = shapes::as_count(line.text()).filter(|_| bad.is_empty());
                self.count = self.count.or(count.map(|count| (line.number, count)));
                if options.is_typed && count.is_none() && !is_named {
                    return unclear;
                }
                bad.push(line);
            } else if bad.is_empty() {
                self.pass(&line);
            }
        }
        unclear?;
        // A file of the wrong kind gets one message, and not one for each line.
        let attempts = bad.iter().filter(|it| is_row_like(it.text(), options.kind)).count();
        match &bad[..] {
            [_, ..] if is_named => Err(Stop::NoHeader),
            [first, _, ..] if 2 * attempts < bad.len() => Err(Stop::at(first, Stop::NoRows)),
            _ => Ok(()),
        }
    }

    /// The line with those that its open quote takes in.
    fn closed(&mut self, line: Line) -> Line {
        let is_open = shapes::has_odd_quotes(line.text()) && !self.options.is_typed;
        let whole = is_open.then(|| self.lines.closing(&line)).flatten();
        whole.filter(|it| !shapes::is_stray(it.text())).unwrap_or(line)
    }

    /// The next line that is not harmless, or that `counts` all the same.
    fn next_record(&mut self, above: &Line, counts: impl Fn(&Line) -> bool) -> Option<Line> {
        let mut below = (1..=MOST_LINES).map_while(|step| self.lines.get(above.last + step));
        let next = below.find(|it| !is_harmless(it.text(), self.options) || counts(it))?;
        Some(self.closed(next))
    }

    /// No header was found. But the first row may be one, and so may a `bad` line above it.
    fn check_first_row(&mut self, row: &Line, bad: &[Line]) -> Result<(), Stop> {
        let (text, Options { kind, is_typed, .. }) = (row.text(), self.options);
        if let Some(line) = bad.iter().rfind(|it| shapes::may_be_header(it.text(), text)) {
            return Err(Stop::at(line, Stop::Unknown));
        }
        let may_be_labels = |next| shapes::may_be_labels(text, next, *kind);
        let is_doubtful = self.count.is_none() && !is_typed && may_be_labels(None);
        match is_doubtful.then(|| self.next_record(row, |_| false)).flatten() {
            Some(next) if may_be_labels(Some(next.text())) => Err(Stop::at(row, Stop::Labels)),
            _ => Ok(()),
        }
    }

    /// What stands above the header is a title, unless it could be taken for a row.
    fn begin(&mut self, header: &Line, table: Table<'a>) {
        let (Options { kind, appends, .. }, separator) = (self.options, table.separator);
        for number in self.lines.first..header.number {
            let Some(line) = self.lines.get(number) else { break };
            let text = line.text();
            if !is_harmless(text, self.options)
                && (table.has_square(text) || is_row_like(text, *kind))
            {
                let point = appends.then(|| AppendPoint::free(&line.raw, false));
                self.lines.sink.refuse(number, Fault::AboveHeader, point);
            } else {
                self.lines.sink.harmless(&line.raw);
            }
        }
        let length = header_length(header.text(), separator);
        let point = appends.then(|| AppendPoint::new(&header.raw, length, separator, [0; 2]));
        self.lines.sink.header(&values(header.text(), separator), point);
        self.lines.release(header);
        (self.table, self.separator, self.count) = (Some(table), Some(separator), None);
    }
}
