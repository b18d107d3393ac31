//! The harmless kinds of line, told from rows by their shape and not by any language's words.

use super::{Line, squares};
use knight_moves::text::{Written, number, trim};

/// What a line that starts with `#` is.
#[derive(Clone, Copy, PartialEq)]
pub enum Hashed {
    Comment,
    /// A row commented out, though the `#` could also be the start of its first cell.
    DoubtfulComment,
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

/// Whether a space follows the `#`, as in prose.
pub fn is_spaced(uncommented: &[u8]) -> bool {
    matches!(uncommented, [b' ', ..] | [b'"', b' ', ..])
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
fn is_hashed_value(word: &[u8]) -> bool {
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
            is_name(word) || is_numeric(word) || is_hashed_value(word) || is_overflow(word)
        })
}

/// Whether the line could be taken for a row, so that it must not pass for a title.
pub fn is_row_like<'a>(parts: impl IntoIterator<Item = &'a [u8]>, wanted: usize) -> bool {
    let all: Vec<&[u8]> = parts.into_iter().flat_map(words).collect();
    let count = |is: fn(&[u8]) -> bool| all.iter().filter(|word| is(word)).count();
    let (names, numbers) = (count(is_name), count(is_numeric));
    // A row may have lost a value, and must not be mostly words.
    let has_enough = names >= wanted || numbers > wanted;
    has_enough && 2 * (names + numbers) >= all.len()
}

pub fn has_no_number(text: &[u8]) -> bool {
    !words(text).any(is_numeric)
}

/// For a file without a header. `rest` is the line [`uncommented`].
pub fn hashed(text: &[u8], rest: &[u8], wanted: usize) -> Hashed {
    let all: Vec<&[u8]> = words(text).collect();
    let has_shape = match all[..] {
        [only] => {
            is_hashed_value(only) && (wanted == 1 || only.iter().any(|byte| b"!?/".contains(byte)))
        }
        [_, ref others @ ..] => {
            all.iter().all(|word| is_attempt(word))
                && (all.len() >= 2 * wanted || !others.iter().all(|word| is_numeric(word)))
        }
        [] => false,
    };
    if has_shape && squares(rest, wanted).is_err() { Hashed::Data } else { Hashed::Comment }
}

/// For a plain list of squares.
pub fn is_comment(text: &[u8]) -> bool {
    uncommented(text).is_some_and(|rest| hashed(text, &rest, 1) == Hashed::Comment)
}

pub fn as_count(text: &[u8]) -> Option<u64> {
    let text = text.split(|&byte| byte == b'#').next()?;
    let mut words = text.split(is_padding).filter(|word| !word.is_empty());
    let count = number(words.next()?).ok()?.try_into().ok()?;
    words.next().is_none().then_some(count)
}

/// Fails if the first line gives the file away as another kind altogether.
pub fn refuse_foreign(line: Line) -> Result<(), String> {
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
    Err(format!("the input is {kind}, which `batch` cannot read; save the table as CSV"))
}
