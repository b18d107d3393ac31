//! A file whose columns are known, from its header or from `--columns`.

use super::cells::{Csv, SEPARATORS, Unclosed, comment_starts, has_text_after_quote, loose_cells};
use super::shapes::{Hashed, is_attempt, is_row_like, is_spaced};
use super::shortcut::Form;
use super::{AppendPoint, Layout, Line, Row};

pub struct Table {
    pub layout: Layout,
    pub separator: u8,
    /// The header's cells, with any empty ones at its end.
    pub width: usize,
    csv: Csv,
}

pub struct Record {
    pub row: Result<Row, String>,
    /// Whether it has the table's number of cells.
    pub fits: bool,
    cells: usize,
    /// Its bytes, up to any comment.
    length: usize,
}

impl Table {
    pub fn new(layout: Layout, separator: u8) -> Self {
        Self { width: layout.names().len(), layout, separator, csv: Csv::default() }
    }

    /// The table that the text heads. `None` if it is no header; an error if it is an unclear one.
    pub fn under(text: &[u8], wanted: usize) -> Option<Result<Self, String>> {
        // A lone column goes with the first separator.
        let is_present = |&separator: &u8| {
            separator == b'\t'
                || text.contains(&separator)
                || (separator == b' ' && text.contains(&b'\t'))
        };
        SEPARATORS.into_iter().filter(is_present).find_map(|separator| {
            let text = without_comment(text, separator);
            let cells = loose_cells(text, separator).ok()?;
            let layout = Layout::from_header(&cells, wanted)?;
            // `from a1 to h8` names both ends, but it is a row.
            let spare = |layout: &Layout| {
                let spare = (0..cells.len()).filter(|&column| !layout.reads(column));
                spare.map(|column| cells[column]).collect::<Vec<_>>()
            };
            let is_row =
                separator == b' ' && layout.as_ref().is_ok_and(|it| is_row_like(spare(it), wanted));
            (!is_row).then(|| {
                layout.map(|layout| Self { width: cells.len(), ..Self::new(layout, separator) })
            })
        })
    }

    /// The table with these columns that suits the text best.
    pub fn suiting(layout: &Layout, text: &[u8]) -> Self {
        let merit = |table: &mut Self| match table.record(text) {
            Ok(Record { row: Ok(_), .. }) => 0,
            Ok(Record { fits: true, .. }) => 1,
            _ => 2,
        };
        let present = SEPARATORS.into_iter().filter(|it| text.contains(it));
        let tables = present.map(|separator| Self::new(layout.clone(), separator));
        let rated = tables.map(|mut table| (merit(&mut table), table));
        rated
            .min_by_key(|(merit, _)| *merit)
            .map_or_else(|| Self::new(layout.clone(), b','), |(_, table)| table)
    }

    /// R's `write.table` starts each row with its name in quotes, and gives that column no heading.
    pub fn with_row_names(&self, header: &[u8], row: &[u8]) -> Option<Self> {
        let is_from_r = header.starts_with(b"\"")
            && (row.starts_with(b"\"1\"") || (row.starts_with(b"\"") && self.separator == b' '));
        is_from_r.then(|| Self::new(self.layout.shifted(), self.separator))
    }

    pub fn plain_form(&self, squares: usize) -> Option<Form> {
        self.layout.is_plain().then_some(Form { squares, separator: Some(self.separator) })
    }

    pub fn record(&mut self, text: &[u8]) -> Result<Record, Unclosed> {
        let whole = self.record_without_comment(text);
        if let Ok(Record { row: Ok(_), .. }) = whole {
            return whole;
        }
        // A `#` may also start a cell, so it is a comment only if that makes the row good.
        let mut shorter =
            comment_starts(text).take(4).map(|length| self.record_without_comment(&text[..length]));
        shorter.find(|record| matches!(record, Ok(Record { row: Ok(_), .. }))).unwrap_or(whole)
    }

    fn record_without_comment(&mut self, text: &[u8]) -> Result<Record, Unclosed> {
        let Self { layout, separator, csv, .. } = self;
        let is_malformed =
            *separator != b' ' && text.contains(&b'"') && has_text_after_quote(text, *separator);
        let may_be_loose = text.iter().any(|byte| b"(['".contains(byte))
            || text.windows(2).any(|pair| pair == b" \"");
        let loose =
            (may_be_loose && !is_malformed).then(|| loose_cells(text, *separator).ok()).flatten();
        let cells = match loose.filter(|cells| layout.fits(cells)) {
            Some(cells) => cells,
            None if is_malformed || *separator == b' ' => loose_cells(text, *separator)?,
            None => csv.cells(text, *separator)?,
        };
        let fits = layout.fits(&cells);
        let row = if fits {
            layout.read(&cells)
        } else {
            let (expected, filled) =
                (layout.names().len(), cells.iter().rposition(|cell| !cell.is_empty()));
            let found = if cells.len() < expected {
                cells.len()
            } else {
                filled.map_or(0, |last| last + 1)
            };
            Err(format!("the table has {expected} columns, but this row has {found}"))
        };
        Ok(Record { row, fits, cells: cells.len(), length: text.len() })
    }

    pub fn is_row(&mut self, text: &[u8]) -> bool {
        matches!(self.record(text), Ok(Record { row: Ok(_), .. }))
    }

    /// `rest` is the text without its `#`.
    pub fn hashed(&mut self, text: &[u8], rest: &[u8]) -> Hashed {
        let is_spaced = is_spaced(rest);
        match (self.record(text), self.is_row(rest)) {
            (Ok(Record { row: Ok(_), .. }), true) if is_spaced => Hashed::DoubtfulComment,
            (Ok(Record { row: Ok(_), .. }), _) => Hashed::Data,
            (_, true) => Hashed::Comment,
            // The first line of a longer record, unless its `#` and its quote are both prose.
            (Err(Unclosed), _)
                if !is_spaced && text.contains(&self.separator) && self.may_start_a_row(text) =>
            {
                Hashed::Data
            }
            (Ok(Record { fits: true, .. }), _) if !is_spaced && self.attempts_a_square(text) => {
                Hashed::Data
            }
            _ if super::shapes::hashed(text, rest, 2) == Hashed::Data => Hashed::Data,
            _ => Hashed::Comment,
        }
    }

    fn may_start_a_row(&self, unclosed: &[u8]) -> bool {
        !self.layout.reads(0) || self.attempts_a_square(&[unclosed, b"\""].concat())
    }

    fn attempts_a_square(&self, text: &[u8]) -> bool {
        let cells = loose_cells(text, self.separator).unwrap_or_default();
        cells.iter().enumerate().any(|(column, cell)| self.layout.reads(column) && is_attempt(cell))
    }

    pub fn header_append_point<'a>(&self, line: Line<'a>) -> AppendPoint<'a> {
        AppendPoint::new(
            line,
            without_comment(line.text(), self.separator).len(),
            self.separator,
            0,
            0,
        )
    }

    pub fn append_point<'a>(&self, line: Line<'a>, record: Option<&Record>) -> AppendPoint<'a> {
        let (length, cells) =
            record.map_or((line.text().len(), self.width), |it| (it.length, it.cells));
        AppendPoint::new(line, length, self.separator, cells, self.width)
    }
}

/// A header's comment follows its last separator: `Trip #,x1,y1` has none.
fn without_comment(text: &[u8], separator: u8) -> &[u8] {
    let is_comment = |&start: &usize| match separator {
        b' ' => text[..start].iter().filter(|&&byte| byte == b'"').count() % 2 == 0,
        _ => {
            !text[start..].contains(&separator)
                && text[start..].trim_ascii().len() > 1
                && !text.ends_with(b"\"")
        }
    };
    &text[..comment_starts(text).take(16).find(is_comment).unwrap_or(text.len())]
}
