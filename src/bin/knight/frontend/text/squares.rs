//! One or two squares in free text: `1 2 3 4`, `(1, 2); (3, 4)`, `"a1","h8"`.
//!
//! The punctuation may vary, but it must agree with the grouping into squares. That is what stops
//! `1,5 2 3` (a decimal comma) and `"1,234",5,6` (a thousands mark) from passing as four numbers.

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
    let mut words = [Word::default(); 4];
    let count = split(text, &mut words)?;
    let mut found = [Written::numbers(0, 0); 2];
    let (mut rest, mut found_count, mut inner) = (&words[..count.min(4)], 0, None);

    while let [first, after @ ..] = rest {
        let square = if let Some(named) = Written::from_name(first.text) {
            rest = after;
            named
        } else {
            let x =
                number(first.text).map_err(|fault| match first.text[0].is_ascii_alphabetic() {
                    true => format!("{} is neither a number nor a square", quoted(first.text)),
                    false => fault,
                })?;
            let [second, after @ ..] = after else { break };
            let joint = (second.separator, second.enclosure);
            let is_split = (found_count > 0 && first.enclosure > second.enclosure)
                || after.first().is_some_and(|next| next.enclosure > second.enclosure);
            let y = number(second.text)?;
            if count <= 4 && (is_split || *inner.get_or_insert(joint) != joint) {
                return Err("the punctuation does not group the numbers into squares".into());
            }
            rest = after;
            Written::numbers(x, y)
        };
        found[found_count.min(1)] = square;
        found_count += 1;
    }

    if found_count != wanted || !rest.is_empty() || count > 4 {
        let expected = if wanted == 1 { "2 numbers or 1 name" } else { "4 numbers or 2 names" };
        return Err(format!(
            "expected {expected}, found {count} value{}",
            if count == 1 { "" } else { "s" }
        ));
    }
    Ok(Squares { from: (wanted == 2).then_some(found[0]), to: found[wanted - 1] })
}

/// Stores the first words and counts them all.
fn split<'a>(mut text: &'a [u8], words: &mut [Word<'a>]) -> Result<usize, String> {
    let (mut closers, mut opened_at, mut depth) = ([0; 4], [0; 4], 0);
    let (mut count, mut next, mut is_cell_empty) = (0, Word::default(), false);
    while let [byte, rest @ ..] = text {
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
                if let Some(word) = words.get_mut(count) {
                    *word = next;
                }
                (count, next) = (count + 1, Word { separator: 0, enclosure: depth, ..next });
                continue;
            }
        }
        text = rest;
    }
    match depth {
        0 => Ok(count),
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
