//! Squares in free text: `1 2 3 4`, `(1, 2); (3, 4)`, `"a1","h8"`.
//!
//! The punctuation may vary, but it must agree with the grouping into squares. That is what stops
//! `1,5 2 3` (a decimal comma) and `"1,234",5,6` (a thousands mark) from passing as four numbers.

use super::{Excerpt, TextError, Written, number};

const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();

/// A number or a name, and the punctuation between it and the one before.
#[derive(Clone, Copy, Default)]
struct Word<'a> {
    text: &'a [u8],
    /// A comma, a semicolon or a tab; 0 for spaces only.
    separator: u8,
    /// How many brackets and quotes stay open all the way from the word before.
    enclosure: usize,
}

pub fn one_square(text: &[u8]) -> Result<Written, TextError> {
    exactly(&split(text)?).map(|[square]| square)
}

/// A move such as `e2e4` counts as two.
pub fn two_squares(text: &[u8]) -> Result<[Written; 2], TextError> {
    let words = split(text)?;
    if let [word] = words[..]
        && let Some(ends) = chess_move(word.text)
    {
        return Ok(ends);
    }
    exactly(&words)
}

/// Reads any number of squares.
pub fn square_list(text: &[u8]) -> Result<Vec<Written>, TextError> {
    group(&split(text)?)
}

fn exactly<const N: usize>(words: &[Word]) -> Result<[Written; N], TextError> {
    let mut names = 0;
    for word in words {
        names += usize::from(matches!(value(word.text)?, Value::Name(_)));
    }
    let wrong_count = TextError::WrongCount { wanted: N, numbers: words.len() - names, names };
    if words.len() + names != 2 * N {
        return Err(wrong_count);
    }
    group(words)?.try_into().map_err(|_| wrong_count)
}

enum Value {
    Name(Written),
    Number(i64),
}

fn value(text: &[u8]) -> Result<Value, TextError> {
    match Written::from_name(text) {
        Some(named) => Ok(Value::Name(named)),
        None if text.first().is_some_and(u8::is_ascii_alphabetic) => {
            Err(TextError::UnknownWord(Excerpt::of(text)))
        }
        None => Ok(Value::Number(number(text)?)),
    }
}

/// `e2e4`, `b1-d5` or `Nb1xd5`.
fn chess_move(text: &[u8]) -> Option<[Written; 2]> {
    let text = match text {
        [b'N', rest @ ..] if rest.first()?.is_ascii_lowercase() => rest,
        _ => text,
    };
    let (from, rest) = text.split_at((1..text.len()).find(|&at| !text[at].is_ascii_digit())?);
    let to = Written::from_name(rest)
        .or_else(|| Written::from_name(rest.strip_prefix(b"-").or(rest.strip_prefix(b"x"))?));
    Some([Written::from_name(from)?, to?])
}

fn group(mut words: &[Word]) -> Result<Vec<Written>, TextError> {
    let (mut found, mut inner) = (Vec::new(), None);
    while let [first, after @ ..] = words {
        words = after;
        let x = match value(first.text)? {
            Value::Name(named) => {
                push(&mut found, named)?;
                continue;
            }
            Value::Number(x) => x,
        };
        let [second, after @ ..] = after else {
            return Err(TextError::Unpaired(Excerpt::of(first.text)));
        };
        let y = number(second.text)?;
        let joint = (second.separator, second.enclosure);
        let is_split = (!found.is_empty() && first.enclosure > second.enclosure)
            || after.first().is_some_and(|next| next.enclosure > second.enclosure);
        if is_split || *inner.get_or_insert(joint) != joint {
            return Err(TextError::Ungrouped);
        }
        push(&mut found, Written::numbers(x, y))?;
        words = after;
    }
    Ok(found)
}

fn split(mut text: &[u8]) -> Result<Vec<Word<'_>>, TextError> {
    let (mut closers, mut opened_at, mut depth) = ([0; 4], [0; 4], 0);
    let (mut words, mut next, mut is_cell_empty) = (Vec::with_capacity(4), Word::default(), false);
    let mut gap = text;
    while let [byte, rest @ ..] = text {
        let count = words.len();
        match *byte {
            b'#' if depth == 0 && count > 0 => break,
            b' ' => {}
            b'\t' if next.separator != 0 => {}
            b'\t' => next.separator = b'\t',
            b',' | b';' => {
                is_cell_empty |= count == 0 || matches!(next.separator, b',' | b';');
                next.separator = *byte;
            }
            closer if depth > 0 && closers[depth - 1] == closer => {
                depth -= 1;
                if closer == b')' && count == opened_at[depth] + 1 && number(next.text).is_ok() {
                    return Err(TextError::Bracketed(Excerpt::of(next.text)));
                }
                next.enclosure = next.enclosure.min(depth);
            }
            opener if closer_of(opener).is_some() && depth < closers.len() => {
                closers[depth] = closer_of(opener).unwrap_or(opener);
                opened_at[depth] = count;
                depth += 1;
            }
            b'(' | b'[' | b'"' | b'\'' | b')' | b']' => {
                return Err(TextError::Unexpected(char::from(*byte)));
            }
            _ if text.starts_with(NO_BREAK_SPACE) => {
                text = &text[NO_BREAK_SPACE.len()..];
                continue;
            }
            _ => {
                if is_cell_empty {
                    return Err(TextError::MissingValue);
                }
                let length =
                    (1..text.len()).find(|&at| ends_word(&text[at..])).unwrap_or(text.len());
                let (before, between) = (next.text, &gap[..gap.len() - text.len()]);
                (next.text, text) = text.split_at(length);
                refuse_thousands([before, between, next.text])?;
                gap = text;
                push(&mut words, next)?;
                next = Word { separator: 0, enclosure: depth, ..next };
                continue;
            }
        }
        text = rest;
    }
    match depth {
        0 => Ok(words),
        _ => Err(TextError::Unclosed(closers[depth - 1].into())),
    }
}

/// Fails if two words, and the gap between them, may be one number such as `1,000` or `12 050`.
/// Three digits that start with 0 give it away, unless the word before is padded too.
#[inline]
pub fn refuse_thousands(parts @ [before, gap, word]: [&[u8]; 3]) -> Result<(), TextError> {
    let is_group = matches!(
        word,
        [b'0', b'0'..=b'9', b'0'..=b'9'] | [b'0', b'0'..=b'9', b'0'..=b'9', b'.', ..]
    );
    let may_lead = || {
        let digits = before.iter().skip_while(|byte| !byte.is_ascii_alphanumeric());
        matches!(digits.clone().next(), Some(b'1'..=b'9')) && digits.clone().all(u8::is_ascii_digit)
    };
    match is_group && may_lead() && matches!(trim(gap), b"" | b",") && !gap.contains(&b'\t') {
        true => Err(TextError::Thousands(Excerpt::of(parts.concat()))),
        false => Ok(()),
    }
}

fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), TextError> {
    list.try_reserve(1)
        .map(|()| list.push(item))
        .map_err(|_| TextError::OutOfMemory("so many squares"))
}

fn ends_word(rest: &[u8]) -> bool {
    matches!(rest[0], b' ' | b'\t' | b',' | b';' | b'(' | b')' | b'[' | b']' | b'"' | b'\'' | b'#')
        || rest.starts_with(NO_BREAK_SPACE)
}

pub fn closer_of(opener: u8) -> Option<u8> {
    match opener {
        b'(' => Some(b')'),
        b'[' => Some(b']'),
        b'"' | b'\'' => Some(opener),
        _ => None,
    }
}

/// Without spaces, tabs and no-break spaces at either end.
pub fn trim(mut text: &[u8]) -> &[u8] {
    loop {
        text = text.trim_ascii();
        match text.strip_prefix(NO_BREAK_SPACE).or_else(|| text.strip_suffix(NO_BREAK_SPACE)) {
            Some(shorter) => text = shorter,
            None => return text,
        }
    }
}
