//! The harmless kinds of line, told from rows by their shape and not by any language's words.

use knight_query::{Written, number, trim};

use super::{Line, RowKind, Stop};

/// What a line of a table is, if it starts with `#`.
#[derive(Clone, Copy, PartialEq)]
pub enum HashLine {
    Comment,
    /// A row commented out, though the `#` could also be the start of its first cell.
    MayBeData,
    Data,
}

fn is_padding(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'"')
}

/// A spreadsheet saves an empty row as its separators. A lone quote starts a cell.
pub fn is_blank(text: &[u8]) -> bool {
    trim(text).iter().all(is_padding) && memchr::memchr_iter(b'"', text).count().is_multiple_of(2)
}

/// The line without its leading `#`, if it has one. A spreadsheet may have put a quote before that.
pub fn uncommented(text: &[u8]) -> Option<Vec<u8>> {
    match trim(text) {
        [b'#', ..] => Some(text[memchr::memchr(b'#', text)? + 1..].to_vec()),
        [b'"', b'#', rest @ ..] => Some([b"\"", rest].concat()),
        _ => None,
    }
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| is_padding(byte) || b"()[]'".contains(byte)).filter(|word| !word.is_empty())
}

fn is_name(word: &[u8]) -> bool {
    Written::from_name(word).is_some()
}

/// Whole or not.
fn is_numeric(word: &[u8]) -> bool {
    let word = word.strip_prefix("−".as_bytes()).unwrap_or(word);
    word.iter().any(u8::is_ascii_digit)
        && str::from_utf8(word).is_ok_and(|it| it.parse::<f64>().is_ok())
}

/// A spreadsheet's error in any language (`#N/A`, `#WERT!`, `#NV`), or an id such as `#7`.
fn is_hash_value(word: &[u8]) -> bool {
    let [b'#', rest @ .., last] = word else { return false };
    let is_shouted = !String::from_utf8_lossy(word).chars().any(char::is_lowercase);
    (is_shouted
        && rest.iter().chain([last]).any(|&byte| byte.is_ascii_alphanumeric() || byte > 127))
        || matches!(last, b'!' | b'?')
}

/// Whether a cell that should hold a number or a square looks as if it tried to.
pub fn is_attempt(cell: &[u8]) -> bool {
    let is_overflow = |word: &[u8]| word.len() > 2 && word.iter().all(|&byte| byte == b'#');
    words(cell).next().is_some()
        && words(cell).all(|word| {
            is_name(word) || is_numeric(word) || is_hash_value(word) || is_overflow(word)
        })
}

/// Whether the line could be taken for a row, so that it must not pass for a title.
pub fn is_row_like<'a>(parts: impl IntoIterator<Item = &'a [u8]>, kind: RowKind) -> bool {
    let all: Vec<&[u8]> = parts.into_iter().flat_map(words).collect();
    let count = |is: fn(&[u8]) -> bool| all.iter().filter(|word| is(word)).count();
    let (names, numbers) = (count(is_name), count(is_numeric));
    // A row may have lost a value, and must not be mostly words.
    let has_enough = names >= kind.squares() || numbers > kind.squares();
    has_enough && 2 * (names + numbers) >= all.len()
}

pub fn has_no_number(text: &[u8]) -> bool {
    !words(text).any(is_numeric)
}

/// Whether a line of free text that starts with `#` is a bad row. `rest` is the line [`uncommented`].
pub fn is_data(text: &[u8], rest: &[u8], kind: RowKind) -> bool {
    let (all, wanted) = (words(text).collect::<Vec<_>>(), kind.squares());
    let has_shape = match all[..] {
        [only] => is_hash_value(only) && (wanted == 1 || only.iter().any(|it| b"!?/".contains(it))),
        [_, ref others @ ..] => {
            all.iter().all(|word| is_attempt(word))
                && (all.len() >= 2 * wanted || !others.iter().all(|word| is_numeric(word)))
        }
        [] => false,
    };
    has_shape && kind.read(rest).is_err()
}

/// pandas heads columns without names with 0, 1, 2…
pub fn may_be_labels(text: &[u8], kind: RowKind) -> bool {
    let labels: [&[u8]; 4] = [b"0", b"1", b"2", b"3"];
    !text.contains(&b' ') && words(text).eq(labels.into_iter().take(2 * kind.squares()))
}

/// A first line such as `sep=;` tells Excel the separator.
pub fn declared_separator(line: Line) -> Option<u8> {
    let text = (line.number == 1).then(|| line.text())?;
    let (word, rest) = text.strip_prefix(b"\"").unwrap_or(text).split_at_checked(4)?;
    let (&separator, rest) = rest.split_first()?;
    let is_mark = b",;|: \t".contains(&separator);
    (word.eq_ignore_ascii_case(b"sep=") && is_mark && rest.iter().all(is_padding))
        .then_some(separator)
}

pub fn as_count(text: &[u8]) -> Option<u64> {
    let text = text.split(|&byte| byte == b'#').next()?;
    let mut words = text.split(is_padding).filter(|word| !word.is_empty());
    let count = number(words.next()?).ok()?.try_into().ok()?;
    words.next().is_none().then_some(count)
}

/// Fails if the first line gives the file away as another kind altogether.
pub fn refuse_foreign(line: Line) -> Result<(), Stop> {
    let start: Vec<u8> = line.text().iter().copied().filter(|&byte| byte != b' ').take(8).collect();
    let kind = match start[..] {
        _ if line.number != 1 => return Ok(()),
        [b'{', b'"', ..] | [b'[', b'{', ..] | [b'{'] => "JSON",
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => "a workbook or an archive",
        [0x1f, 0x8b, ..] => "compressed",
        [b'%', b'P', b'D', b'F', ..] => "a PDF",
        _ if line.text().contains(&0) => "binary data",
        _ => return Ok(()),
    };
    Err(Stop::Foreign(kind))
}
