//! Cuts a record into cells: as CSV, or loosely for what CSV cannot say.

use std::cell::RefCell;
use std::collections::BTreeMap;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use knight_moves::text::{closer_of, trim};

/// In the order in which they are tried. A space stands for any run of spaces and tabs.
pub const SEPARATORS: [u8; 4] = *b"\t;, ";

/// The text ends inside a quote.
pub struct Unclosed;

thread_local! {
    /// One for each separator. Building one takes longer than reading a small file.
    static PARSERS: RefCell<BTreeMap<u8, Reader>> = RefCell::default();
}

/// Room for the cells of one record.
#[derive(Default)]
pub struct Csv {
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Csv {
    /// The cells, without their padding and quotes.
    pub fn cells(&mut self, text: &[u8], separator: u8) -> Result<Vec<&[u8]>, Unclosed> {
        self.bytes.resize(self.bytes.len().max(text.len() + 2), 0);
        self.ends.resize(self.bytes.len(), 0);
        let count = PARSERS.with_borrow_mut(|parsers| {
            let build = || ReaderBuilder::new().delimiter(separator).build();
            self.parse(parsers.entry(separator).or_insert_with(build), text)
        })?;
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        Ok(starts
            .zip(&self.ends[..count])
            .map(|(start, &end)| unquoted(&self.bytes[start..end]))
            .collect())
    }

    /// Gives the number of cells.
    fn parse(&mut self, parser: &mut Reader, text: &[u8]) -> Result<usize, Unclosed> {
        parser.reset();
        let (mut written, mut count) = (0, 0);
        for input in [text, b"\n"] {
            let (result, _, bytes, ends) =
                parser.read_record(input, &mut self.bytes[written..], &mut self.ends[count..]);
            (written, count) = (written + bytes, count + ends);
            if result == ReadRecordResult::Record {
                return Ok(count);
            }
        }
        Err(Unclosed)
    }
}

/// Whether a cell goes on after its closing quote. A CSV parser would read `"1"2` as 12, and would
/// let one stray quote close another.
pub fn has_text_after_quote(text: &[u8], separator: u8) -> bool {
    let (mut rest, mut starts_cell) = (text, true);
    while let [byte, after @ ..] = rest {
        rest = match quote_length(rest) {
            Some(length) if starts_cell => {
                let after = &rest[length..];
                let next = after.iter().find(|&&byte| byte == separator || !b" \t".contains(&byte));
                if next.is_some_and(|&next| next != separator && next != b'#')
                    || after.starts_with(b"#")
                {
                    return true;
                }
                after
            }
            _ => after,
        };
        starts_cell = *byte == separator;
    }
    false
}

/// The cells where spaces may part them or pad their quotes, and `(3, 4)` is one cell.
pub fn loose_cells(mut text: &[u8], separator: u8) -> Result<Vec<&[u8]>, Unclosed> {
    let is_separator = |byte: u8| byte == separator || (separator == b' ' && byte == b'\t');
    let is_padding = |byte: u8| byte == b' ' || (byte == b'\t' && separator != b'\t');
    let mut cells = Vec::with_capacity(8);
    loop {
        text = &text[text.iter().take_while(|&&byte| is_padding(byte)).count()..];
        if separator == b' ' && text.is_empty() {
            return Ok(cells);
        }
        let group = group_length(text)?;
        let length = group + text[group..].iter().take_while(|&&byte| !is_separator(byte)).count();
        cells.push(unquoted(&text[..length]));
        let Some(rest) = text.get(length + 1..) else { return Ok(cells) };
        text = rest;
    }
}

/// Where each comment could start: at the spaces before a `#`.
pub fn comment_starts(text: &[u8]) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'#', text)
        .map(|hash| (hash, text[..hash].trim_ascii_end().len()))
        .filter_map(|(hash, start)| (0 < start && start < hash).then_some(start))
}

/// The length of the quoted or bracketed part that starts the text, if one does.
fn group_length(text: &[u8]) -> Result<usize, Unclosed> {
    match text.first().and_then(|&opener| closer_of(opener)) {
        None => Ok(0),
        Some(b'"') => quote_length(text).ok_or(Unclosed),
        Some(closer) => Ok(memchr::memchr(closer, &text[1..]).map_or(0, |at| at + 2)),
    }
}

/// `None` unless the text starts with a quote that closes. A doubled quote stands for a quote.
fn quote_length(text: &[u8]) -> Option<usize> {
    let mut end = 0;
    while text.get(end) == Some(&b'"') {
        end += 2 + memchr::memchr(b'"', &text[end + 1..])?;
    }
    (end > 0).then_some(end)
}

fn unquoted(cell: &[u8]) -> &[u8] {
    match trim(cell) {
        [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] => trim(inner),
        cell => cell,
    }
}
