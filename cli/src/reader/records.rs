//! Reads every record in the file's form, once that is known.

use knight_query::{BoardChoice, Excerpt};

use super::header::table_under;
use super::lines::{Line, Lines};
use super::shapes::{has_no_number, is_blank, is_harmless, is_stray, uncommented};
use super::shortcut::Shortcut;
use super::table::{Record, Table};
use super::{AppendPoint, Fault, LONGEST, Options, Row, Sink, Stop, Take};

pub struct Reader<'a, S> {
    pub(super) lines: Lines<'a, S>,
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

impl<S: Sink> Reader<'_, S> {
    pub fn has_boards(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.layout.board.is_some())
    }

    pub fn read(mut self, mut take: impl Take<S>) -> Result<(), Stop> {
        // A list of columns leaves the separator open until the first good row.
        let mut is_settled = self.table.as_ref().is_none_or(|it| !it.layout.is_listed);
        let (mut rows, mut gap, mut shortcut) = (0, None, None);
        while let Some(line) = self.lines.get(self.lines.first) {
            let text = line.text();
            if let Some(table) = self.table.as_mut().filter(|_| !is_settled) {
                *table = table.suiting(text, self.separator);
                is_settled = table.record(text).is_some_and(|it| it.row.is_ok() && !it.is_free);
            }
            if self.is_harmless(&line) {
                uncommented(text, self.options)
                    .map_or(Ok(()), |it| self.refuse_header(&it, &line))?;
                gap = gap.or((rows > 0 && self.is_empty_record(text)).then_some(line.number));
                self.pass(&line);
                continue;
            } else if self.options.board == Some(BoardChoice::EachRow) && !self.has_boards() {
                return Err(Stop::NoBoard);
            }
            gap.take().inspect(|&line| self.lines.sink.gap(line));
            let line = self.whole(&line)?;
            self.lines.release(&line);
            let (found, mut point) = self.record(&line)?;
            rows += found.as_ref().map_or(1, Vec::len) as u64;
            match found {
                Ok(found) => found
                    .into_iter()
                    .for_each(|row| take(self.lines.sink, line.number, row, point.take())),
                Err(fault) => {
                    self.refuse_header(text, &line)?;
                    self.lines.sink.refuse(line.number, fault, point);
                }
            }
            if is_settled && let Some(shortcut) = *shortcut.get_or_insert_with(|| self.shortcut()) {
                rows += self.lines.take(shortcut, &mut take);
            }
        }
        let wrong = self.count.filter(|&(_, count)| count != rows);
        let wrong = wrong.map(|(line, count)| Stop::WrongCount { line, count, rows });
        self.lines.failure.or(wrong).map_or(Ok(()), Err)
    }

    fn shortcut(&self) -> Option<Shortcut> {
        let (squares, table) = (self.options.kind.squares(), self.table.as_ref());
        let is_plain = |it: &Table| {
            it.layout.is_usual() && it.layout.names.len() == 2 * squares && !it.has_index
        };
        let shortcut = Shortcut { squares, separator: table.map(|it| it.separator) };
        (table.is_none_or(is_plain) && !self.options.appends).then_some(shortcut)
    }

    /// The record that starts with the line. A stray quote costs only its own line.
    fn whole(&mut self, line: &Line) -> Result<Line, Stop> {
        let open =
            self.table.as_ref().filter(|it| !self.options.is_awaited() && it.is_open(line.text()));
        match open.and_then(|table| Some((table, self.lines.closing(line)?))) {
            Some((_, whole)) if whole.text().len() > LONGEST => {
                self.lines.sink.refuse(line.number, Fault::LongQuote, None);
                Err(Stop::Overlong(line.number))
            }
            Some((table, whole)) if table.fits(whole.text()) && !is_stray(whole.text()) => {
                Ok(whole)
            }
            _ => Ok(line.clone()),
        }
    }

    fn record(&self, line: &Line) -> Result<(Rows, Option<AppendPoint>), Stop> {
        let (text, Options { kind, appends, .. }) = (line.text(), self.options);
        let record = self.table.as_ref().map(|table| (table, table.record(text)));
        let rows = match record {
            Some((table, None)) => {
                let point = || AppendPoint::new(&line.raw, text.len(), table.separator, [0; 2]);
                return Ok((Err(Fault::OpenQuote), appends.then(point)));
            }
            Some((_, Some(Record { row, is_free: true, .. }))) => row.map(|row| vec![row]),
            Some((table, Some(it))) if it.row.is_ok() || !table.lists_walls(text, it.fits) => {
                if let Ok(row) = &it.row
                    && let Some(heading) = table.layout.rival(row, &it.cells)
                {
                    return Err(Stop::Rival(line.number, Excerpt::of(heading)));
                }
                let hides_rows = line.last > line.number && table.hides_rows(text);
                let rows =
                    if hides_rows { Err(Fault::RowsInQuote) } else { it.row.map(|row| vec![row]) };
                let widths = [it.cells.len(), table.width];
                let point = || AppendPoint::new(&line.raw, it.length, table.separator, widths);
                return Ok((rows, appends.then(point)));
            }
            _ => kind.read(text).map_err(Fault::from),
        };
        let point = appends.then(|| AppendPoint::free(&line.raw, rows.is_ok()));
        Ok((rows, point))
    }

    /// Joined files may order their columns differently.
    fn refuse_header(&self, text: &[u8], line: &Line) -> Result<(), Stop> {
        let own = self.table.as_ref().map(|it| &it.layout);
        let is_other = |Table { layout: new, .. }: Table| {
            let is_known =
                |at| new.reads(at) || own.is_some_and(|it| it.names.contains(&new.names[at]));
            let is_same =
                own.is_some_and(|it| (&it.squares, it.board) == (&new.squares, new.board));
            let are_usual = new.is_usual() && own.is_none_or(|it| it.is_usual());
            // Under a header of another width, each row is an error anyway.
            let fits = own.is_none_or(|it| it.names.len() == new.names.len());
            fits && !is_same && !are_usual && (0..new.names.len()).all(is_known)
        };
        let may_be = self.options.list().is_none() && has_no_number(text);
        match may_be && table_under(text, self.options, self.separator).is_ok_and(is_other) {
            true => Err(Stop::SecondHeader(line.number)),
            false => Ok(()),
        }
    }

    fn is_harmless(&self, line: &Line) -> bool {
        match &self.table {
            Some(table) => is_blank(line.text()) || table.is_comment(line.text()),
            None => {
                is_harmless(line.text(), self.options)
                    || self.count.is_some_and(|it| it.0 == line.number)
            }
        }
    }

    fn is_empty_record(&self, text: &[u8]) -> bool {
        let is_narrow =
            self.table.as_ref().is_some_and(|it| it.width == 1) && !self.options.is_awaited();
        is_blank(text) && (is_narrow || text.iter().any(|it| b",;\t\"".contains(it)))
    }

    pub(super) fn pass(&mut self, line: &Line) {
        self.lines.sink.harmless(&line.raw);
        self.lines.release(line);
    }
}
