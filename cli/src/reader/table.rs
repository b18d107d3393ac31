//! A file whose columns are known, from its header or from `--columns`.

use super::cells::{self, SEPARATORS, Unclosed, comment_starts, loose_cells, unquoted};
use super::header::names_a_square;
use super::shapes::{self, HashLine, is_attempt, is_row_like};
use super::shortcut::Shortcut;
use super::{AppendPoint, Fault, HeaderError, Layout, Line, Options, Row, RowKind};

pub struct Table {
    pub layout: Layout,
    pub separator: u8,
    /// The header's cells, with any empty ones at its end.
    pub width: usize,
    /// Each row starts with a label that has no heading.
    has_index: bool,
}

pub struct Record {
    pub row: Result<Row, Fault>,
    /// Whether it has the table's number of cells.
    pub fits: bool,
    /// `None` if it was read as free text.
    pub cells: Option<usize>,
    /// Its bytes, up to any comment.
    length: usize,
}

impl Table {
    pub fn new(layout: Layout, separator: u8) -> Self {
        Self { width: layout.headings.len(), layout, separator, has_index: false }
    }

    /// The table that the text heads. `first` is a separator to try before the usual ones.
    pub fn under(text: &[u8], options: &Options, first: Option<u8>) -> Result<Self, HeaderError> {
        // A lone column goes with the first separator.
        let is_present = |it: &u8| b"\t ".contains(it) || text.contains(it);
        for separator in first.into_iter().chain(SEPARATORS).filter(is_present) {
            let mut cells =
                loose_cells(header_text(text, separator), separator).unwrap_or_default();
            let mut layout = Layout::from_header(&cells, options.kind);
            if let (Err(HeaderError::TooFew), Some(last)) = (&layout, cells.last_mut()) {
                *last = cells::without_remark(last);
                layout = Layout::from_header(&cells, options.kind);
            }
            // `from a1 to h8` names both ends, but it is a row.
            let is_row = |layout: &Layout| {
                let spare = (0..cells.len()).filter(|&column| !layout.reads(column));
                separator == b' ' && is_row_like(spare.map(|column| cells[column]), options.kind)
            };
            let mut table = match layout {
                Err(HeaderError::TooFew) => continue,
                Ok(layout) if is_row(&layout) => continue,
                layout => Self { width: cells.len(), ..Self::new(layout?, separator) },
            };
            table.layout.board.take_if(|_| !options.has_board_per_row);
            return Ok(table);
        }
        Err(HeaderError::TooFew)
    }

    /// The table with these columns that suits the text best. `usual` is the separator in a tie.
    pub fn suiting(layout: &Layout, text: &[u8], usual: Option<u8>) -> Self {
        let with = |separator| Self::new(layout.clone(), separator);
        let flaws = |&separator: &u8| match with(separator).record(text) {
            Ok(Record { row: Ok(_), cells, .. }) => 2 * u8::from(cells.is_none()),
            // Cut at another mark, a bad record could pass for a row.
            Ok(it) if it.fits && (Some(separator) == usual || separator == b'\t') => 0,
            Ok(it) if it.fits => 1 + 3 * u8::from(separator == b' '),
            _ => 5 - 2 * u8::from(Some(separator) == usual),
        };
        let present = SEPARATORS.into_iter().filter(|it| text.contains(it));
        with(usual.into_iter().chain(present).min_by_key(flaws).unwrap_or(b','))
    }

    /// R and pandas may start each row with a label, and give that column no heading.
    pub fn look_for_index(&mut self, header: &[u8], row: &[u8]) {
        let Ok(cells) = loose_cells(row, self.separator) else { return };
        let Some((label, rest)) = cells.split_first() else { return };
        let is_spaced = self.separator == b' ';
        let is_from_r = header.starts_with(b"\"")
            && (row.starts_with(b"\"1\"") || (row.starts_with(b"\"") && is_spaced));
        let indent = |text: &[u8]| text.len() - text.trim_ascii_start().len();
        let is_left_of_header = is_spaced && indent(row) + label.len() <= indent(header);
        let has_one_reading = || {
            matches!(*label, b"0" | b"1")
                && self.layout.read(rest).is_ok()
                && self.layout.read(&cells).is_err()
        };
        self.has_index |= !self.layout.fits(&cells)
            && self.layout.fits(rest)
            && (is_from_r || is_left_of_header || has_one_reading());
    }

    /// A column that is not read, though both its heading and its cell in this row are a square's.
    pub fn rival(&self, row: &[u8]) -> Option<&String> {
        let cells = loose_cells(row, self.separator).ok()?.into_iter().skip(self.has_index.into());
        let columns = self.layout.headings.iter().zip(cells).zip(0..);
        let mut unread = columns.filter(|it| !self.layout.reads(it.1)).map(|it| it.0);
        unread.find(|it| names_a_square(it.0) && RowKind::Goal.read(it.1).is_ok()).map(|it| it.0)
    }

    pub fn shortcut(&self) -> Option<Shortcut> {
        let squares = self.layout.kind.squares();
        (self.layout.is_usual() && self.layout.headings.len() == 2 * squares && !self.has_index)
            .then_some(Shortcut { squares, separator: Some(self.separator) })
    }

    /// A text with the table's cells is never cut. Only behind them can a comment start.
    pub fn record(&self, text: &[u8]) -> Result<Record, Unclosed> {
        let whole = self.whole_record(text);
        if whole.as_ref().is_ok_and(|record| record.fits) {
            return whole;
        }
        let mut shorter = comment_starts(text).take(4).map(|end| self.whole_record(&text[..end]));
        shorter.find(|record| matches!(record, Ok(Record { row: Ok(_), .. }))).unwrap_or(whole)
    }

    fn whole_record(&self, text: &[u8]) -> Result<Record, Unclosed> {
        let Self { layout, separator, has_index, .. } = self;
        let (index, columns, length) = (usize::from(*has_index), layout.headings.len(), text.len());
        let fits = |cells: &[&[u8]]| cells.get(index..).is_some_and(|it| layout.fits(it));
        let mut cells = cells::cells(text, *separator, index + self.width, fits)?;
        let fits = fits(&cells);
        cells.drain(..index.min(cells.len()));
        let row = if fits {
            cells[columns - 1] = cells::without_remark(cells[columns - 1]);
            layout.read(&cells)
        } else {
            let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |it| it + 1);
            Err(Fault::Width { columns, cells: filled.max(cells.len().min(columns)) })
        };
        let cells = Some(cells.len());
        Ok(match (layout.is_listed && row.is_err()).then(|| self.free_row(text)).flatten() {
            Some(row) => Record { row: Ok(row), fits: true, cells: None, length },
            None => Record { row, fits, cells, length },
        })
    }

    /// Takes the other columns off both ends, and reads the squares between them as free text.
    fn free_row(&self, text: &[u8]) -> Option<Row> {
        let squares = self.layout.square_columns()?;
        let spans = cells::spans(text, self.separator).ok()?;
        let end = spans.len().checked_sub(self.layout.headings.len() - squares.end)?;
        let inner = spans.get(squares.start..end)?;
        let mut cells: Vec<&[u8]> = spans.iter().map(|it| unquoted(&text[it.clone()])).collect();
        cells.splice(squares.start..end, squares.map(|_| &[][..]));
        self.layout.read_freely(&text[inner.first()?.start..inner.last()?.end], &cells)
    }

    pub fn is_row(&self, text: &[u8]) -> bool {
        matches!(self.record(text), Ok(Record { row: Ok(_), .. }))
    }

    pub fn fits(&self, text: &[u8]) -> bool {
        self.record(text).is_ok_and(|record| record.fits)
    }

    /// `rest` is the text [`shapes::uncommented`].
    pub fn hash_line(&self, text: &[u8], rest: &[u8]) -> HashLine {
        let is_bare = !text.trim_ascii_start().starts_with(b"\"");
        let is_spaced = matches!(rest, [] | [b' ', ..] | [b'"', b' ', ..]);
        let hides_row = is_bare && self.is_row(rest);
        let cells = loose_cells(rest, self.separator).unwrap_or_default();
        let reads = |column| !self.has_index && self.layout.reads(column);
        // `# ` can start an id, but neither a square nor a cell that spaces end.
        let has_value = cells.iter().enumerate().any(|(at, cell)| reads(at) && is_attempt(cell));
        let is_prose =
            is_spaced && ((is_bare && self.separator == b' ') || (reads(0) && !has_value));
        let values = cells.iter().skip(1).filter(|cell| is_attempt(cell)).count();
        let is_id = |it: &[u8]| !it.contains(&b' ') && it.last().is_some_and(u8::is_ascii_digit);
        let has_id = matches!(cells[..], [id, _, ..] if !is_spaced && is_id(id))
            || (!reads(0) && values >= if is_spaced { self.layout.kind.squares() } else { 1 });
        let is_data = match self.record(text) {
            Ok(Record { row: Ok(_), .. }) if hides_row && is_spaced => return HashLine::MayBeData,
            Ok(Record { row: Ok(_), .. }) => true,
            Ok(Record { fits: true, .. }) if self.separator == b'\t' && text[0] == b'\t' => true,
            _ if hides_row => false,
            Ok(Record { fits: true, .. }) => !is_prose,
            // The first line of a longer record.
            Err(Unclosed) => !is_bare || (!is_spaced && text.contains(&self.separator)),
            // A row that has lost or gained a cell.
            Ok(_) if has_id && self.separator != b' ' => true,
            Ok(_) => shapes::is_data(text, rest, RowKind::Trip),
        };
        if is_data { HashLine::Data } else { HashLine::Comment }
    }

    pub fn header_append_point(&self, line: Line) -> AppendPoint {
        let length = header_text(line.text(), self.separator).len();
        AppendPoint::new(line, length, self.separator, [0; 2])
    }

    pub fn append_point(&self, line: Line, record: Option<&Record>) -> AppendPoint {
        let cells = record.map_or(Some(self.width), |it| it.cells);
        let Some(cells) = cells else { return AppendPoint::free(line, true) };
        let length = record.map_or(line.text().len(), |it| it.length);
        AppendPoint::new(line, length, self.separator, [cells, self.width])
    }
}

/// Only where spaces part the headings can a comment be told from them.
fn header_text(text: &[u8], separator: u8) -> &[u8] {
    let is_unquoted =
        |&end: &usize| memchr::memchr_iter(b'"', &text[..end]).count().is_multiple_of(2);
    let comment = comment_starts(text).take(16).filter(|_| separator == b' ').find(is_unquoted);
    &text[..comment.unwrap_or(text.len())]
}
