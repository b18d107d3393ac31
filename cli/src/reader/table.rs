//! A file whose columns are known, from its header or from `--columns`.

use std::ops::Range;

use knight_query::refuse_thousands;

use super::cells::{SEPARATORS, comment_starts, grouped, spans, unquoted, values, without_remark};
use super::layout::Layout;
use super::shapes::{has_odd_quotes, is_attempt, is_bad_row, uncommented};
use super::{Fault, Row, RowKind};

#[derive(Clone)]
pub struct Table<'a> {
    pub layout: Layout<'a>,
    pub separator: u8,
    /// The header's cells, with any empty ones at its end.
    pub width: usize,
    /// Each row starts with a label that has no heading.
    pub has_index: bool,
}

pub struct Record<'t> {
    pub row: Result<Row, Fault>,
    /// Whether it has the table's number of cells.
    pub fits: bool,
    /// The row was read as free text, and not from the cells.
    pub is_free: bool,
    pub cells: Vec<&'t [u8]>,
    /// Its bytes, up to any comment.
    pub length: usize,
}

impl<'a> Table<'a> {
    pub fn new(layout: Layout<'a>, separator: u8) -> Self {
        Self { width: layout.names.len(), layout, separator, has_index: false }
    }

    /// With the separator that suits the text best. `usual` is the separator in a tie.
    pub fn suiting(&self, text: &[u8], usual: Option<u8>) -> Self {
        let with = |separator| Self { separator, ..self.clone() };
        let flaws = |&separator: &u8| match with(separator).record(text) {
            Some(Record { row: Ok(_), is_free, .. }) => 2 * u8::from(is_free),
            // Cut at another mark, a bad record could pass for a row.
            Some(it) if it.fits && (Some(separator) == usual || separator == b'\t') => 0,
            Some(it) if it.fits => 1 + 3 * u8::from(separator == b' '),
            _ => 5 - 2 * u8::from(Some(separator) == usual),
        };
        let present = SEPARATORS.into_iter().filter(|it| text.contains(it));
        with(usual.into_iter().chain(present).min_by_key(flaws).unwrap_or(b','))
    }

    /// R and pandas may start each row with a label, and give that column no heading.
    pub fn look_for_index(&mut self, header: &[u8], row: &[u8]) {
        let (cells, is_spaced) = (values(row, self.separator), self.separator == b' ');
        let [label, rest @ ..] = &cells[..] else { return };
        let is_from_r =
            header.starts_with(b"\"") && row.starts_with(if is_spaced { b"\"" } else { b"\"1\"" });
        let indent = |text: &[u8]| text.len() - text.trim_ascii_start().len();
        let is_left_of_header = is_spaced && indent(row) + label.len() <= indent(header);
        let has_one_reading =
            || self.layout.read(rest).is_ok() && self.layout.read(&cells).is_err();
        self.has_index |= (!self.layout.fits(&cells) && self.layout.fits(rest))
            && (is_from_r
                || is_left_of_header
                || (matches!(*label, b"0" | b"1") && has_one_reading()));
    }

    /// `None` if the text ends inside a quote. A comment can start only behind the table's cells.
    pub fn record<'t>(&self, text: &'t [u8]) -> Option<Record<'t>> {
        let whole = self.whole_record(text);
        if whole.as_ref().is_some_and(|record| record.fits) {
            return whole;
        }
        let mut shorter =
            comment_starts(text).take(4).filter_map(|end| self.whole_record(&text[..end]));
        shorter.find(|record| record.row.is_ok()).or(whole)
    }

    fn whole_record<'t>(&self, text: &'t [u8]) -> Option<Record<'t>> {
        let (layout, length, columns) = (&self.layout, text.len(), self.layout.names.len());
        let mut spans = spans(text, self.separator)?;
        if self.separator == b' ' || spans.len() != self.width + usize::from(self.has_index) {
            spans = grouped(text, &spans);
        }
        let spans = spans.get(self.has_index.into()..).unwrap_or_default();
        let mut cells = Vec::from_iter(spans.iter().map(|span| unquoted(&text[span.clone()])));
        let fits = layout.fits(&cells);
        let row = if fits {
            cells[columns - 1] = without_remark(cells[columns - 1]);
            self.refuse_thousands(text, spans).and_then(|()| layout.read(&cells))
        } else {
            let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |it| it + 1);
            Err(Fault::Width { columns, cells: filled.max(cells.len().min(columns)) })
        };
        let free = (layout.is_listed && row.is_err()).then(|| self.free_row(text, spans, &cells));
        let (is_free, row) = free.flatten().map_or((false, row), |row| (true, Ok(row)));
        Some(Record { row, fits: fits || is_free, is_free, cells, length })
    }

    fn refuse_thousands(&self, text: &[u8], spans: &[Range<usize>]) -> Result<(), Fault> {
        let parts = |at: usize| {
            let (before, cell) = (spans[at - 1].clone(), spans[at].clone());
            [&text[before.clone()], &text[before.end..cell.start], &text[cell]]
        };
        let padded = (1..spans.len()).filter(|&at| text.get(spans[at].start) == Some(&b'0'));
        let mut read = padded.filter(|&at| self.layout.reads(at - 1) && self.layout.reads(at));
        Ok(read.try_for_each(|at| refuse_thousands(parts(at)))?)
    }

    /// Takes the other columns off both ends, and reads the squares between them as free text.
    fn free_row(&self, text: &[u8], spans: &[Range<usize>], cells: &[&[u8]]) -> Option<Row> {
        let all = self.layout.squares.as_flattened();
        let (first, last) = (*all.iter().min()?, *all.iter().max()?);
        let inner = first..(spans.len() + last + 1).checked_sub(self.layout.names.len())?;
        let between =
            spans.get(inner.clone()).filter(|_| (first..last).all(|it| all.contains(&it)))?;
        let mut cells = cells.to_vec();
        cells.splice(inner, (first..=last).map(|_| &[][..]));
        self.layout.read_freely(&text[between.first()?.start..between.last()?.end], &cells)
    }

    pub fn is_row(&self, text: &[u8]) -> bool {
        self.record(text).is_some_and(|record| record.row.is_ok())
    }

    /// Whether the text has the table's cells, and a square in its place.
    pub fn has_square(&self, text: &[u8]) -> bool {
        let Some(Record { fits: true, cells, row, .. }) = self.record(text) else { return false };
        row.is_ok() || self.layout.squares.iter().any(|&it| self.layout.square(it, &cells).is_ok())
    }

    pub fn is_open(&self, text: &[u8]) -> bool {
        has_odd_quotes(text) && self.record(text).is_none()
    }

    pub fn fits(&self, text: &[u8]) -> bool {
        self.record(text).is_some_and(|record| record.fits)
    }

    /// `square` or `x,y` may head a list of walls. Under `x,y`, its lines cannot pass for records.
    pub fn lists_walls(&self, text: &[u8], fits: bool) -> bool {
        let has_marks = text.iter().any(|it| *it != self.separator && !b"-0123456789".contains(it));
        (self.layout.options.kind == RowKind::Wall && self.layout.is_usual())
            && (self.width == 1 || (!fits && has_marks))
    }

    /// Two stray quotes, such as marks for inches, look like one cell of several lines.
    pub fn hides_rows(&self, text: &[u8]) -> bool {
        let bare = |line: &[u8]| Vec::from_iter(line.iter().copied().filter(|&it| it != b'"'));
        let lines = text.split(|it| b"\r\n".contains(it));
        !self.layout.is_listed
            && lines.filter(|it| self.is_row(it) || self.is_row(&bare(it))).count() > 1
    }

    /// A line that starts with `#` is a record if it could be one.
    pub fn is_comment(&self, text: &[u8]) -> bool {
        let Some(rest) = uncommented(text, self.layout.options) else { return false };
        let is_bare = !text.trim_ascii_start().starts_with(b"\"");
        let is_spaced = matches!(rest[..], [] | [b' ', ..] | [b'"', b' ', ..]);
        let cells = values(&rest, self.separator);
        let reads = |column| !self.has_index && self.layout.reads(column);
        // `# ` can start an id, but neither a square nor a cell that spaces end.
        let has_value = cells.iter().zip(0..).any(|(cell, at)| reads(at) && is_attempt(cell));
        let is_prose =
            is_spaced && ((is_bare && self.separator == b' ') || (reads(0) && !has_value));
        let values = cells.iter().skip(1).filter(|cell| is_attempt(cell)).count();
        let is_id = |it: &[u8]| !it.contains(&b' ') && it.last().is_some_and(u8::is_ascii_digit);
        let has_id = matches!(cells[..], [id, _, ..] if !is_spaced && is_id(id))
            || (!reads(0) && values >= if is_spaced { self.layout.squares.len() } else { 1 });
        match self.record(text) {
            Some(it) if it.row.is_ok() || (it.fits && [text[0], self.separator] == *b"\t\t") => {
                false
            }
            _ if is_bare && self.is_row(&rest) => true,
            Some(it) if it.fits => is_prose,
            // It may be the first line of a longer record, or a row that has lost or gained a cell.
            None => is_bare && (is_spaced || !text.contains(&self.separator)),
            _ => !((has_id && self.separator != b' ') || is_bad_row(text, &rest, RowKind::Trip)),
        }
    }
}
