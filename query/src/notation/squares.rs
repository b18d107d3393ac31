//! Squares in free text: `1 2 3 4`, `(1, 2); (3, 4)`, `"a1","h8"`.
//!
//! The punctuation may vary, but it must agree with the grouping into squares. That is what stops
//! `1,5 2 3` (a decimal comma) and `"1,234",5,6` (a thousands mark) from passing as four numbers.

use std::fmt;

use crate::{Excerpt, NumberError, NumberFault, Written, number};

const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();

/// Why a text is not the squares that it should be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    Number(NumberError),
    /// It starts with a letter, but names no square.
    UnknownWord(Excerpt),
    /// The values do not add up to the `wanted` squares.
    WrongCount {
        wanted: usize,
        numbers: usize,
        names: usize,
    },
    /// The last number of a list has no partner.
    Unpaired(Excerpt),
    /// The punctuation groups the numbers otherwise than in twos.
    Ungrouped,
    /// Such as `(3)`, which accountants write for −3.
    Bracketed(Excerpt),
    /// Two separators have nothing between them.
    MissingValue,
    /// A bracket or a quote.
    Unexpected(char),
    /// The bracket or quote that is missing.
    Unclosed(char),
    /// A list takes far more room than its text.
    OutOfMemory,
}

/// A [`SyntaxError`] for someone who typed a square: it also says how one is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SquareError(pub SyntaxError);

/// A number or a name, and the punctuation between it and the one before.
#[derive(Clone, Copy, Default)]
struct Word<'a> {
    text: &'a [u8],
    /// A comma, a semicolon or a tab; 0 for spaces only.
    separator: u8,
    /// How many brackets and quotes stay open all the way from the word before.
    enclosure: usize,
}

pub fn one_square(text: &[u8]) -> Result<Written, SyntaxError> {
    exactly(&split(text)?).map(|[square]| square)
}

/// A move such as `e2e4` counts as two.
pub fn two_squares(text: &[u8]) -> Result<[Written; 2], SyntaxError> {
    let words = split(text)?;
    if let [word] = words[..]
        && let Some(ends) = chess_move(word.text)
    {
        return Ok(ends);
    }
    exactly(&words)
}

/// Reads any number of squares.
pub fn square_list(text: &[u8]) -> Result<Vec<Written>, SyntaxError> {
    group(&split(text)?)
}

fn exactly<const N: usize>(words: &[Word]) -> Result<[Written; N], SyntaxError> {
    let mut names = 0;
    for word in words {
        names += usize::from(matches!(value(word.text)?, Value::Name(_)));
    }
    let wrong_count = SyntaxError::WrongCount { wanted: N, numbers: words.len() - names, names };
    if words.len() + names != 2 * N {
        return Err(wrong_count);
    }
    group(words)?.try_into().map_err(|_| wrong_count)
}

enum Value {
    Name(Written),
    Number(i64),
}

fn value(text: &[u8]) -> Result<Value, SyntaxError> {
    match Written::from_name(text) {
        Some(named) => Ok(Value::Name(named)),
        None if text.first().is_some_and(u8::is_ascii_alphabetic) => {
            Err(SyntaxError::UnknownWord(Excerpt::of(text)))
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

fn group(mut words: &[Word]) -> Result<Vec<Written>, SyntaxError> {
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
            return Err(SyntaxError::Unpaired(Excerpt::of(first.text)));
        };
        let y = number(second.text)?;
        let joint = (second.separator, second.enclosure);
        let is_split = (!found.is_empty() && first.enclosure > second.enclosure)
            || after.first().is_some_and(|next| next.enclosure > second.enclosure);
        if is_split || *inner.get_or_insert(joint) != joint {
            return Err(SyntaxError::Ungrouped);
        }
        push(&mut found, Written::numbers(x, y))?;
        words = after;
    }
    Ok(found)
}

fn split(mut text: &[u8]) -> Result<Vec<Word<'_>>, SyntaxError> {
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
                    return Err(SyntaxError::Bracketed(Excerpt::of(next.text)));
                }
                next.enclosure = next.enclosure.min(depth);
            }
            opener if closer_of(opener).is_some() && depth < closers.len() => {
                closers[depth] = closer_of(opener).unwrap_or(opener);
                opened_at[depth] = count;
                depth += 1;
            }
            b'(' | b'[' | b'"' | b'\'' | b')' | b']' => {
                return Err(SyntaxError::Unexpected(char::from(*byte)));
            }
            _ if text.starts_with(NO_BREAK_SPACE) => {
                text = &text[NO_BREAK_SPACE.len()..];
                continue;
            }
            _ => {
                if is_cell_empty {
                    return Err(SyntaxError::MissingValue);
                }
                let length =
                    (1..text.len()).find(|&at| ends_word(&text[at..])).unwrap_or(text.len());
                (next.text, text) = text.split_at(length);
                push(&mut words, next)?;
                next = Word { separator: 0, enclosure: depth, ..next };
                continue;
            }
        }
        text = rest;
    }
    match depth {
        0 => Ok(words),
        _ => Err(SyntaxError::Unclosed(closers[depth - 1].into())),
    }
}

fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), SyntaxError> {
    list.try_reserve(1).map(|()| list.push(item)).map_err(|_| SyntaxError::OutOfMemory)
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

impl SyntaxError {
    /// Whether the one fault is a number past 64 bits.
    pub fn is_too_large(&self) -> bool {
        matches!(self, Self::Number(error) if error.fault == NumberFault::TooLarge)
    }
}

impl From<NumberError> for SyntaxError {
    fn from(error: NumberError) -> Self {
        Self::Number(error)
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(error) => error.fmt(f),
            Self::UnknownWord(word) => write!(f, "{word} is neither a number nor a square"),
            &Self::WrongCount { wanted, numbers, names } => {
                let as_numbers = Counted(wanted.saturating_mul(2), "number");
                write!(f, "expected {as_numbers} or {}, found ", Counted(wanted, "name"))?;
                match (numbers, names) {
                    (_, 0) => Counted(numbers, "value").fmt(f),
                    (0, _) => Counted(names, "name").fmt(f),
                    _ => write!(f, "{} and {}", Counted(numbers, "number"), Counted(names, "name")),
                }
            }
            Self::Unpaired(word) => write!(f, "{word} has no second number to make a square"),
            Self::Ungrouped => {
                f.write_str("the punctuation does not group the numbers into squares")
            }
            Self::Bracketed(word) => {
                write!(f, "{word} alone in brackets may be negative; use a minus")
            }
            Self::MissingValue => f.write_str("a value is missing before a comma or semicolon"),
            Self::Unexpected(mark) => write!(f, "unexpected `{mark}`"),
            Self::Unclosed(mark) => write!(f, "a closing `{mark}` is missing"),
            Self::OutOfMemory => f.write_str("there is not enough memory for so many squares"),
        }
    }
}

/// A number and its noun, which takes an s if it should.
struct Counted(usize, &'static str);

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

impl fmt::Display for SquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; a square is x,y or a name such as e4", self.0)
    }
}

impl std::error::Error for SyntaxError {}
impl std::error::Error for SquareError {}
