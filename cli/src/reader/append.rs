//! Where a new column joins a record.

use super::cells::{comment_starts, values};
use super::lines::parts;
use super::shapes::is_attempt;

/// What `--append` writes before the new cell, and after it.
pub struct AppendPoint(pub Vec<u8>, pub Vec<u8>);

impl AppendPoint {
    /// Cuts the line's text after `length` bytes. The record's `cells` are padded to the table's
    /// `width`, or trimmed of empty ones.
    pub fn new(line: &[u8], length: usize, separator: u8, [cells, width]: [usize; 2]) -> Self {
        let [mark, text, end] = parts(line);
        let (record, comment) = text.split_at(length);
        let record =
            (width..cells).fold(record, |it, _| it.strip_suffix(&[separator]).unwrap_or(it));
        let quote = if let [b'"', .., b'"'] = record { &record[..1] } else { &[] };
        let separators = match separator {
            b' ' => vec![if record.contains(&b'\t') { b'\t' } else { b' ' }],
            _ => vec![separator; 1 + width.saturating_sub(cells)],
        };
        // A last line gets its line end, so that the output can be joined to more.
        let end = if end.is_empty() { b"\n" } else { end };
        Self([mark, record, &separators, quote].concat(), [quote, comment, end].concat())
    }

    /// For free text, where each row brings its own punctuation.
    pub fn free(line: &[u8], is_good: bool) -> Self {
        let text = parts(line)[1];
        let is_comment =
            |&at: &usize| is_good || !(text.starts_with(b"#") || is_attempt(&text[at..]));
        let comment = comment_starts(text).find(is_comment);
        let length = comment.unwrap_or(text.len());
        let cells = |separator| values(&text[..length], separator);
        let is_spaced = matches!(&cells(b' ')[..], [first, _, ..] if !first.ends_with(b","));
        let mut separators = b"\t;,".iter().copied().filter(|&it| it != b',' || !is_spaced);
        let separator = separators.find(|&it| cells(it).len() > 1).unwrap_or(b' ');
        Self::new(line, length, separator, [0; 2])
    }
}
