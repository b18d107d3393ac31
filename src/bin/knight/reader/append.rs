//! Where a new column joins a record.

use super::Line;
use super::cells::{comment_starts, loose_cells};

/// A record cut open after its last cell, for `--append`.
pub struct AppendPoint<'a> {
    before: [&'a [u8]; 2],
    /// More than one where the record is short of cells.
    separators: Vec<u8>,
    is_quoted: bool,
    after: [&'a [u8]; 2],
}

impl<'a> AppendPoint<'a> {
    /// Cuts the line's text after `length` bytes. A table of `width` columns is padded or trimmed
    /// from the record's `cells`.
    pub(super) fn new(
        line: Line<'a>,
        length: usize,
        separator: u8,
        cells: usize,
        width: usize,
    ) -> Self {
        let [mark, text, end] = line.parts();
        let (mut record, comment) = text.split_at(length);
        for _ in width..cells {
            record = record.strip_suffix(&[separator]).unwrap_or(record);
        }
        let is_quoted = record.starts_with(b"\"") && record.ends_with(b"\"");
        let separators = match separator {
            b' ' if record.contains(&b'\t') => vec![b'\t'],
            b' ' => vec![b' '],
            _ => vec![separator; 1 + width.saturating_sub(cells)],
        };
        Self { before: [mark, record], separators, is_quoted, after: [comment, end] }
    }

    /// For a file without a header, where each row brings its own punctuation.
    pub(super) fn free(line: Line<'a>) -> Self {
        let text = line.text();
        let length = comment_starts(text)
            .find(|_| !text.trim_ascii().starts_with(b"#"))
            .unwrap_or(text.len());
        let cells = |separator| loose_cells(&text[..length], separator).unwrap_or_default();
        let is_spaced = matches!(&cells(b' ')[..], [first, _, ..] if !first.ends_with(b","));
        let mut separators = b"\t;,".iter().copied().filter(|&it| it != b',' || !is_spaced);
        let separator = separators.find(|&it| cells(it).len() > 1).unwrap_or(b' ');
        Self::new(line, length, separator, 0, 0)
    }

    pub fn write(&self, cell: &[u8], out: &mut Vec<u8>) {
        let quote: &[u8] = if self.is_quoted { b"\"" } else { b"" };
        let [comment, end] = self.after;
        // A last line gets its line end, so that the output can be joined to more.
        let end = if end.is_empty() { b"\n" } else { end };
        for part in
            [self.before[0], self.before[1], &self.separators, quote, cell, quote, comment, end]
        {
            out.extend_from_slice(part);
        }
    }
}
