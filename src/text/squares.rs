//! Squares in free text: `1 2 3 4`, `(1, 2); (3, 4)`, `"a1","h8"`.
//!
//! The punctuation may vary, but it must agree with the grouping into squares. That is what stops
//! `1,5 2 3` (a decimal comma) and `"1,234",5,6` (a thousands mark) from passing as four numbers.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Written, number, quoted};

const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();

/// A goal, and the start unless `--from` gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Squares {
    pub from: Option<Written>,
    pub to: Written,
}

/// A number or a name, and the punctuation between it and the one before.
#[derive(Clone, Copy, Default)]
struct Word<'a> {
    text: &'a [u8],
    /// A comma, a semicolon or a tab; 0 for spaces only.
    separator: u8,
    /// How many brackets and quotes stay open all the way from the word before.
    enclosure: usize,
}

/// Reads exactly `wanted` squares, one or two.
pub fn squares(text: &[u8], wanted: usize) -> Result<Squares, String> {
    let words = split(text)?;
    if let ([word], 2) = (&words[..], wanted)
        && let Some(squares) = chess_move(word.text)
    {
        return Ok(squares);
    }
    let mut names = 0;
    for word in &words {
        names += usize::from(matches!(value(word.text)?, Value::Name(_)));
    }
    if words.len() + names != 2 * wanted {
        let expected = if wanted == 1 { "2 numbers or 1 name" } else { "4 numbers or 2 names" };
        let found = match (words.len() - names, names) {
            (numbers, 0) => counted(numbers, "value"),
            (0, names) => counted(names, "name"),
            (numbers, names) => {
                format!("{} and {}", counted(numbers, "number"), counted(names, "name"))
            }
        };
        return Err(format!("expected {expected}, found {found}"));
    }
    let found = group(&words)?;
    Ok(Squares { from: (wanted == 2).then_some(found[0]), to: found[wanted - 1] })
}

/// Reads any number of squares.
pub fn square_list(text: &[u8]) -> Result<Vec<Written>, String> {
    group(&split(text)?)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

enum Value {
    Name(Written),
    Number(i64),
}

fn value(text: &[u8]) -> Result<Value, String> {
    match Written::from_name(text) {
        Some(named) => Ok(Value::Name(named)),
        None if text[0].is_ascii_alphabetic() => {
            Err(format!("{} is neither a number nor a square", quoted(text)))
        }
        None => number(text).map(Value::Number),
    }
}

/// `e2e4`, `b1-d5` or `Nb1xd5`.
fn chess_move(text: &[u8]) -> Option<Squares> {
    let text = match text {
        [b'N', rest @ ..] if rest.first()?.is_ascii_lowercase() => rest,
        _ => text,
    };
    let (from, rest) = text.split_at((1..text.len()).find(|&at| !text[at].is_ascii_digit())?);
    let to = Written::from_name(rest)
        .or_else(|| Written::from_name(rest.strip_prefix(b"-").or(rest.strip_prefix(b"x"))?));
    Some(Squares { from: Some(Written::from_name(from)?), to: to? })
}

fn group(mut words: &[Word]) -> Result<Vec<Written>, String> {
    let (mut found, mut inner) = (Vec::new(), None);
    while let [first, after @ ..] = words {
        words = after;
        let x = match value(first.text)? {
            Value::Name(named) => {
                found.push(named);
                continue;
            }
            Value::Number(x) => x,
        };
        let [second, after @ ..] = after else {
            return Err(format!("{} has no second number to make a square", quoted(first.text)));
        };
        let y = number(second.text)?;
        let joint = (second.separator, second.enclosure);
        let is_split = (!found.is_empty() && first.enclosure > second.enclosure)
            || after.first().is_some_and(|next| next.enclosure > second.enclosure);
        if is_split || *inner.get_or_insert(joint) != joint {
            return Err("the punctuation does not group the numbers into squares".into());
        }
        found.push(Written::numbers(x, y));
        words = after;
    }
    Ok(found)
}

fn split(mut text: &[u8]) -> Result<Vec<Word<'_>>, String> {
    let (mut closers, mut opened_at, mut depth) = ([0; 4], [0; 4], 0);
    let (mut words, mut next, mut is_cell_empty) = (Vec::with_capacity(4), Word::default(), false);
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
                    let text = quoted(next.text);
                    return Err(format!("{text} alone in brackets may be negative; use a minus"));
                }
                next.enclosure = next.enclosure.min(depth);
            }
            opener if closer_of(opener).is_some() && depth < closers.len() => {
                closers[depth] = closer_of(opener).unwrap_or(opener);
                opened_at[depth] = count;
                depth += 1;
            }
            b'(' | b'[' | b'"' | b'\'' | b')' | b']' => {
                return Err(format!("unexpected {}", quoted(&[*byte])));
            }
            _ if text.starts_with(NO_BREAK_SPACE) => {
                text = &text[NO_BREAK_SPACE.len()..];
                continue;
            }
            _ => {
                if is_cell_empty {
                    return Err("a value is missing before a comma or semicolon".into());
                }
                let length =
                    (1..text.len()).find(|&at| ends_word(&text[at..])).unwrap_or(text.len());
                (next.text, text) = text.split_at(length);
                words.push(next);
                next = Word { separator: 0, enclosure: depth, ..next };
                continue;
            }
        }
        text = rest;
    }
    match depth {
        0 => Ok(words),
        _ => Err(format!("a closing {} is missing", quoted(&closers[depth - 1..depth]))),
    }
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
