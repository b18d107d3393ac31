//! Cuts a record into cells.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{Cursor, SeekFrom};
use std::ops::Range;

use csv::{ByteRecord, Position, Reader, ReaderBuilder};
use knight_query::{closer_of, trim};
use memchr::{memchr, memchr_iter};

/// In the order in which they are tried. A space stands for any run of spaces and tabs.
pub const SEPARATORS: [u8; 4] = *b"\t;, ";

type Parser = (Reader<Cursor<Vec<u8>>>, ByteRecord);

thread_local! {
    /// One for each separator. Building one takes longer than reading a small file.
    static PARSERS: RefCell<BTreeMap<u8, Parser>> = RefCell::default();
}

/// Where the cells stand, with their quotes, or `None` if the text ends inside a quote. A cell's
/// value is taken from there, as the parser would read `"1"2` as 12.
pub fn spans(text: &[u8], separator: u8) -> Option<Vec<Range<usize>>> {
    let build = || {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true);
        (builder.from_reader(Cursor::default()), ByteRecord::new())
    };
    PARSERS.with_borrow_mut(|all| {
        let (parser, record) = all.entry(separator).or_insert_with(build);
        let bytes = parser.get_mut().get_mut();
        text.clone_into(bytes);
        if separator == b' ' {
            bytes.iter_mut().filter(|it| **it == b'\t').for_each(|it| *it = b' ');
        }
        // Only an open quote takes the parser past the first line end.
        bytes.extend(b"\n\n");
        parser.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        parser.read_byte_record(record).ok()?;
        let is_closed = parser.position().byte() <= text.len() as u64 + 1;
        let bytes = parser.get_ref().get_ref().iter();
        let mut ends = bytes.enumerate().filter(|it| *it.1 == separator).map(|it| it.0);
        let (mut spans, mut start) = (Vec::with_capacity(record.len()), 0);
        for cell in &*record {
            let end =
                ends.nth(cell.iter().filter(|&&it| it == separator).count()).unwrap_or(text.len());
            spans.extend((separator != b' ' || start < end).then_some(start..end));
            start = end + 1;
        }
        is_closed.then_some(spans)
    })
}

/// Joins what CSV cuts up: `(3, 4)`, `'3,4'`, or a quoted cell with a space before it.
pub fn grouped(text: &[u8], spans: &[Range<usize>]) -> Vec<Range<usize>> {
    let (mut cells, mut reach) = (Vec::<Range<usize>>::new(), 0);
    for span in spans {
        if let Some(last) = cells.last_mut().filter(|_| span.start < reach) {
            last.end = span.end;
            continue;
        }
        let cell = text[span.clone()].trim_ascii_start();
        let inner = span.end - cell.len() + 1;
        let closer = cell.first().and_then(|&it| memchr(closer_of(it)?, &text[inner..]));
        reach = closer.map_or(0, |at| inner + at + 1);
        cells.push(span.clone());
    }
    cells
}

/// The grouped cells' values, or none if the text ends inside a quote.
pub fn values(text: &[u8], separator: u8) -> Vec<&[u8]> {
    let spans = grouped(text, &spans(text, separator).unwrap_or_default());
    spans.into_iter().map(|span| unquoted(&text[span])).collect()
}

/// Where each comment could start: at the spaces before a `#`.
pub fn comment_starts(text: &[u8]) -> impl Iterator<Item = usize> {
    memchr_iter(b'#', text)
        .map(|hash| (hash, text[..hash].trim_ascii_end().len()))
        .filter_map(|(hash, start)| (0 < start && start < hash).then_some(start))
}

/// A remark may follow the value in a line's last cell.
pub fn without_remark(cell: &[u8]) -> &[u8] {
    comment_starts(cell).next().map_or(cell, |end| unquoted(&cell[..end]))
}

pub fn unquoted(mut cell: &[u8]) -> &[u8] {
    while let [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] = trim(cell) {
        cell = inner;
    }
    trim(cell)
}
