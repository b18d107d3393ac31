//! The harmless kinds of line, told from rows by their shape and not by any language's words.

use knight_query::{Written, number, trim, without_minus};

use super::{Options, RowKind};

fn is_padding(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'"')
}

/// A spreadsheet saves an empty row as its separators. A lone quote starts a cell.
pub fn is_blank(text: &[u8]) -> bool {
    trim(text).iter().all(is_padding) && !has_odd_quotes(text)
}

pub fn has_odd_quotes(text: &[u8]) -> bool {
    memchr::memchr_iter(b'"', text).count() % 2 == 1
}

/// Blank or a comment, as far as that can be told without a table.
pub fn is_harmless(text: &[u8], options: &Options) -> bool {
    let is_comment = |rest: Vec<u8>| !is_bad_row(text, &rest, options.kind);
    is_blank(text) || uncommented(text, options).is_some_and(is_comment)
}

/// The line without its leading `#`, if it has one. A spreadsheet may have put a quote before that.
pub fn uncommented(text: &[u8], options: &Options) -> Option<Vec<u8>> {
    match trim(text) {
        _ if options.has_no_comments => None,
        [b'#', ..] => Some(text[memchr::memchr(b'#', text)? + 1..].to_vec()),
        [b'"', b'#', rest @ ..] => Some([b"\"", rest].concat()),
        _ => None,
    }
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| is_padding(byte) || b"()[]'".contains(byte)).filter(|word| !word.is_empty())
}

fn is_name(word: &[u8]) -> bool {
    Written::from_name(word).is_some()
}

/// Whole or not.
fn is_numeric(word: &[u8]) -> bool {
    let word = without_minus(word).unwrap_or(word);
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
pub fn is_row_like(text: &[u8], kind: RowKind) -> bool {
    let all = Vec::from_iter(words(text));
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
pub fn is_bad_row(text: &[u8], rest: &[u8], kind: RowKind) -> bool {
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

/// Whether a bad line has too few values to be an attempt at a `row` like this one.
pub fn may_be_header(text: &[u8], row: &[u8]) -> bool {
    let has_names = words(row).any(|it| !is_numeric(it));
    let values = words(text).filter(|it| is_attempt(it) && (has_names || !is_name(it)));
    2 * values.count() < words(text).count()
}

/// pandas labels columns 0, 1, 2…, R labels them V1, V2… or X1, X2…, and others C1, C2… Those
/// are rows too. `next` is the row below, if it is known.
pub fn may_be_labels(text: &[u8], next: Option<&[u8]>, kind: RowKind) -> bool {
    let all = Vec::from_iter(words(text).take(5));
    let counts = |letter: &[u8], first| {
        all.iter().zip(first..).all(|(it, n)| *it == [letter, &[n]].concat())
    };
    let is_unlike = |is: fn(&[u8]) -> bool| all.len() == 2 && next.is_none_or(is);
    match all.first().copied().unwrap_or_default() {
        b"0" => kind != RowKind::Wall && !text.contains(&b' ') && counts(b"", b'0'),
        [letter @ (b'V' | b'X'), b'1'] if counts(&[*letter], b'1') => true,
        [letter @ b'A'..=b'Z', b'1'] if counts(&[*letter], b'1') => {
            is_unlike(|it| it != it.to_ascii_uppercase() || words(it).all(is_numeric))
        }
        _ => {
            kind == RowKind::Wall
                && all.iter().all(|it| is_name(it))
                && is_unlike(|it| words(it).all(is_numeric))
        }
    }
}

/// Whether the quote that closes a record's open cell is followed by more of the cell.
pub fn is_stray(record: &[u8]) -> bool {
    let last_line = record.rsplit(|it| b"\r\n".contains(it)).next().unwrap_or_default();
    let mut parts = last_line.split(|&it| it == b'"').skip(1).step_by(2);
    parts.find(|it| !it.is_empty()).is_some_and(|after| !b",;|: \t".contains(&after[0]))
}

/// A first line such as `sep=;` tells Excel the separator.
pub fn declared_separator(text: &[u8]) -> Option<u8> {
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

/// The kind of file, if its first line gives it away as no table.
pub fn foreign(text: &[u8]) -> Option<&'static str> {
    match Vec::from_iter(text.iter().copied().filter(|&byte| byte != b' ').take(4))[..] {
        [b'{', b'"', ..] | [b'[', b'{', ..] | [b'{'] => Some("JSON"),
        [b'P', b'K', 3, 4] | [0xd0, 0xcf, 0x11, 0xe0] => Some("a workbook or an archive"),
        [0x1f, 0x8b, ..] => Some("compressed"),
        [b'%', b'P', b'D', b'F'] => Some("a PDF"),
        _ => text.contains(&0).then_some("binary data, or UTF-16 with no byte order mark"),
    }
}
