//! Reads every record in the file's form, once that is known.

use knight_query::Excerpt;

use super::lines::{LONGEST, Lines, Span};
use super::shapes::{has_no_number, is_bad_row, is_blank, is_stray, uncommented};
use super::shortcut::Shortcut;
use super::table::{Record, Table};
use super::{AppendPoint, Fault, Options, Row, RowKind, Sink, Stop};

pub struct Reader<'a> {
    pub(super) lines: Lines<'a>,
    pub(super) options: &'a Options,
    /// Without one, each row is free text.
    pub(super) table: Option<Table<'a>>,
    /// The header's, or the one that the file declares.
    pub(super) separator: Option<u8>,
    /// A count line's number, and the rows that it promises.
    pub(super) count: Option<(u64, u64)>,
}

/// A line of walls may hold many rows.
type Rows = Result<Vec<Row>, Fault>;

impl Reader<'_> {
    pub fn has_boards(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.layout.board.is_some())
    }

    /// Hands each good row to `take`, with its line's number.
    pub fn read<S: Sink>(
        mut self,
        sink: &mut S,
        mut take: impl FnMut(&mut S, u64, Row, Option<AppendPoint>),
    ) -> Result<(), Stop> {
        // A list of columns leaves the separator open until the first good row.
        let mut is_settled = self.table.as_ref().is_none_or(|it| !it.layout.is_listed);
        let (mut rows, mut gap) = (0, None);
        loop {
            if is_settled
                && gap.is_none()
                && let Some(shortcut) = Shortcut::new(self.table.as_ref(), self.options)
            {
                rows += self.lines.take_while(
                    shortcut,
                    #[inline(always)]
                    |line, row| take(sink, line, row, None),
                );
            }
            let Some(line) = self.lines.after(self.lines.done, sink)? else { break };
            let text = self.lines.text(line);
            if let Some(table) = self.table.as_mut().filter(|_| !is_settled) {
                *table = table.suiting(text, self.separator);
                is_settled =
                    table.record(text).is_some_and(|it| it.row.is_ok() && !it.cells.is_empty());
            }
            if self.is_harmless(self.table.as_ref(), text)
                || self.count.is_some_and(|it| it.0 == line.number)
            {
                let is_narrow =
                    self.table.as_ref().is_some_and(|it| it.width == 1) && !self.is_awaited();
                let is_record =
                    is_blank(text) && (is_narrow || text.iter().any(|it| b",;\t\"".contains(it)));
                gap = gap.or((is_record && rows > 0).then_some(line.number));
                self.pass(line, sink);
                continue;
            } else if self.options.needs_boards && !self.has_boards() {
                return Err(Stop::NoBoard);
            }
            gap.take().inspect(|&line| sink.gap(line));
            self.lines.done = self.whole(line, sink)?;
            let (found, mut point) = self.record(self.lines.done)?;
            rows += found.as_ref().map_or(1, Vec::len) as u64;
            match found {
                Ok(found) => {
                    found.into_iter().for_each(|row| take(sink, line.number, row, point.take()))
                }
                Err(_) if self.is_other_header(self.lines.text(line)) => {
                    return Err(Stop::SecondHeader(line.number));
                }
                Err(fault) => sink.refuse(line.number, fault, point),
            }
        }
        let wrong = self.count.filter(|&(_, count)| count != rows);
        wrong.map_or(Ok(()), |(line, count)| Err(Stop::WrongCount { line, count, rows }))
    }

    /// The record that starts with the line. A stray quote costs only its own line.
    fn whole(&mut self, line: Span, sink: &mut impl Sink) -> Result<Span, Stop> {
        let is_open = |it: &&Table| !self.is_awaited() && it.is_open(self.lines.text(line));
        let Some(table) = self.table.as_ref().filter(is_open) else { return Ok(line) };
        let whole = self.lines.closing(line, sink)?.unwrap_or(line);
        let text = self.lines.text(whole);
        if text.len() > LONGEST {
            sink.refuse(line.number, Fault::LongQuote, None);
            return Err(Stop::Overlong(line.number));
        }
        Ok(if table.fits(text) && !is_stray(text) { whole } else { line })
    }

    fn record(&self, span: Span) -> Result<(Rows, Option<AppendPoint>), Stop> {
        let (raw, text, appends) =
            (self.lines.raw(span), self.lines.text(span), self.options.appends);
        let free = |rows: Rows| {
            let point = appends.then(|| AppendPoint::free(raw, rows.is_ok()));
            Ok((rows, point))
        };
        let Some(table) = &self.table else {
            return free(self.options.kind.read(text).map_err(Fault::from));
        };
        let point = |length, cells| {
            appends.then(|| AppendPoint::new(raw, length, table.separator, [cells, table.width]))
        };
        match table.record(text) {
            None => Ok((Err(Fault::OpenQuote), point(text.len(), table.width))),
            Some(Record { row: Err(_), fits, .. }) if lists_walls(table, text, fits) => {
                Ok((self.options.kind.read(text).map_err(Fault::from), None))
            }
            Some(Record { row: Ok(row), cells, .. }) if cells.is_empty() => free(Ok(vec![row])),
            Some(Record { row, cells, length, .. }) => {
                if row.is_ok()
                    && let Some(heading) = table.layout.rival(&cells)
                {
                    return Err(Stop::Rival(span.number, Excerpt::of(heading)));
                }
                let row = if span.last > span.number && hides_rows(table, text) {
                    Err(Fault::RowsInQuote)
                } else {
                    row
                };
                Ok((row.map(|row| vec![row]), point(length, cells.len())))
            }
        }
    }

    /// Joined files may order their columns differently.
    fn is_other_header(&self, text: &[u8]) -> bool {
        let own = self.table.as_ref().map(|it| &it.layout);
        let is_other = |Table { layout, .. }: Table| {
            let is_known =
                |at| layout.reads(at) || own.is_some_and(|it| it.names.contains(&layout.names[at]));
            own.map_or(!layout.is_usual(), |it| it.squares != layout.squares)
                && (0..layout.names.len()).all(is_known)
        };
        self.options.list().is_none()
            && has_no_number(text)
            && Table::under(text, self.options, self.separator).is_ok_and(is_other)
    }

    /// A program that waits for each reply must not be kept waiting by a stray quote.
    fn is_awaited(&self) -> bool {
        self.options.is_typed || (self.options.list().is_some() && self.options.skip == 0)
    }

    pub(super) fn is_harmless(&self, table: Option<&Table>, text: &[u8]) -> bool {
        let is_prose = |rest: Vec<u8>| !is_bad_row(text, &rest, self.options.kind);
        is_blank(text)
            || table.map_or_else(
                || uncommented(text, self.options).is_some_and(is_prose),
                |it| it.is_comment(text),
            )
    }

    pub(super) fn pass(&mut self, span: Span, sink: &mut impl Sink) {
        sink.harmless(self.lines.raw(span));
        self.lines.done = span;
    }
}

/// `square` or `x,y` may head a list of walls. Under `x,y`, its lines cannot pass for records.
fn lists_walls(Table { layout, separator, width, .. }: &Table, text: &[u8], fits: bool) -> bool {
    let has_other_marks = || text.iter().any(|it| it != separator && !b"-0123456789".contains(it));
    layout.options.kind == RowKind::Wall
        && layout.is_usual()
        && (*width == 1 || (!fits && has_other_marks()))
}

/// Two stray quotes, such as marks for inches, look like one cell of several lines.
fn hides_rows(table: &Table, text: &[u8]) -> bool {
    let bare = |line: &[u8]| Vec::from_iter(line.iter().copied().filter(|&it| it != b'"'));
    let rows = text
        .split(|it| b"\r\n".contains(it))
        .filter(|it| table.is_row(it) || table.is_row(&bare(it)));
    !table.layout.is_listed && rows.count() > 1
}
