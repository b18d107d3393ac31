//! Cuts a record into cells: as CSV, or loosely for what CSV cannot say.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use knight_query::{closer_of, trim};

/// In the order in which they are tried. A space stands for any run of spaces and tabs.
pub const SEPARATORS: [u8; 4] = *b"\t;, ";

/// The text ends inside a quote.
pub struct Unclosed;

thread_local! {
    /// One for each separator. Building one takes longer than reading a small file.
    static PARSERS: RefCell<BTreeMap<u8, Reader>> = RefCell::default();
}

/// The cells, without their padding and quotes. If CSV finds `width` of them, those are the cells.
/// Otherwise the loose ones are, if they fit or if the text is no CSV at all.
pub fn cells(
    text: &[u8],
    separator: u8,
    width: usize,
    fits: impl Fn(&[&[u8]]) -> bool,
) -> Result<Vec<&[u8]>, Unclosed> {
    if separator == b' ' || (text.contains(&b'"') && has_text_after_quote(text, separator)) {
        return loose_cells(text, separator);
    }
    let build = || ReaderBuilder::new().delimiter(separator).build();
    match PARSERS.with_borrow_mut(|all| csv_cells(all.entry(separator).or_insert_with(build), text))
    {
        Ok(cells) if cells.len() == width && fits(&cells) => Ok(cells),
        strict => loose_cells(text, separator).ok().filter(|it| fits(it)).map_or(strict, Ok),
    }
}

/// The parser only finds the cells' ends: no value has a quote to unescape.
fn csv_cells<'a>(parser: &mut Reader, mut text: &'a [u8]) -> Result<Vec<&'a [u8]>, Unclosed> {
    let (mut cells, mut unescaped) = (Vec::with_capacity(8), vec![0; text.len() + 1]);
    parser.reset();
    while !text.is_empty()
        && let (ReadFieldResult::Field { .. }, length, _) = parser.read_field(text, &mut unescaped)
    {
        cells.push(unquoted(&text[..length - 1]));
        text = &text[length..];
    }
    cells.push(unquoted(text));
    let is_closed = parser.read_field(b"\n", &mut unescaped).0 != ReadFieldResult::InputEmpty;
    is_closed.then_some(cells).ok_or(Unclosed)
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
                let goes_on = next.is_some_and(|&next| next != separator && next != b'#');
                if goes_on || after.starts_with(b"#") {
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
pub fn loose_cells(text: &[u8], separator: u8) -> Result<Vec<&[u8]>, Unclosed> {
    Ok(spans(text, separator)?.into_iter().map(|span| unquoted(&text[span])).collect())
}

/// Where the loose cells stand.
pub fn spans(text: &[u8], separator: u8) -> Result<Vec<Range<usize>>, Unclosed> {
    let is_separator = |byte: u8| byte == separator || (separator == b' ' && byte == b'\t');
    let is_padding = |byte: u8| byte == b' ' || (byte == b'\t' && separator != b'\t');
    let (mut spans, mut start) = (Vec::with_capacity(8), 0);
    while let Some(rest) = text.get(start..) {
        start += rest.iter().take_while(|&&byte| is_padding(byte)).count();
        let group = start + group_length(&text[start..])?;
        let end = group + text[group..].iter().take_while(|&&byte| !is_separator(byte)).count();
        spans.extend((separator != b' ' || start < end).then_some(start..end));
        start = end + 1;
    }
    Ok(spans)
}

/// A remark may follow the value in a line's last cell.
pub fn without_remark(cell: &[u8]) -> &[u8] {
    comment_starts(cell).next().map_or(cell, |end| unquoted(&cell[..end]))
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

pub fn unquoted(mut cell: &[u8]) -> &[u8] {
    while let [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] = trim(cell) {
        cell = inner;
    }
    trim(cell)
}
