//! Lines, whichever way they end.

use std::iter::successors;

/// A line, or the several lines of one record.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    /// With its line end.
    pub raw: &'a [u8],
}

impl<'a> Line<'a> {
    /// What stands before the text, the text, and what stands after it.
    pub fn parts(self) -> [&'a [u8]; 3] {
        // Joined files bring their byte order marks along, and DOS ends a file with Ctrl-Z.
        let marked = self.raw.strip_prefix("\u{feff}".as_bytes()).unwrap_or(self.raw);
        let text = [b"\n", b"\r", b"\x1a"]
            .iter()
            .fold(marked, |text, end| text.strip_suffix(*end).unwrap_or(text));
        [&self.raw[..self.raw.len() - marked.len()], text, &marked[text.len()..]]
    }

    pub fn text(self) -> &'a [u8] {
        self.parts()[1]
    }

    /// The lines of a record.
    pub fn split(self) -> impl Iterator<Item = Self> {
        let next = |&(_, rest): &(_, &'a [u8])| (!rest.is_empty()).then(|| split_line(rest));
        let parts = successors(Some(split_line(self.raw)), next);
        parts.zip(self.number..).map(|((raw, _), number)| Self { number, raw })
    }
}

/// The first line with its LF, CRLF or CR, and what follows.
pub fn split_line(block: &[u8]) -> (&[u8], &[u8]) {
    let past = |end: usize| end + 1 + usize::from(block[end..].starts_with(b"\r\n"));
    block.split_at(memchr::memchr2(b'\n', b'\r', block).map_or(block.len(), past))
}
