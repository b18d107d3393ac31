//! A chess position as FEN or EPD. Underscores may stand for spaces.

use std::str::FromStr;

use super::pasted::bare_position;
use super::{Excerpt, TextError};
use crate::{Chessman, Colour, Man, Position};

/// A field after the piece placement, as a message describes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FenField {
    pub name: &'static str,
    pub form: &'static str,
}

/// Each field, and whether it admits a word.
const FIELDS: [(FenField, Admits); 5] = [
    (FenField { name: "the side to move", form: "w or b" }, |word| matches!(word, "w" | "b")),
    (FenField { name: "the castling field", form: "- or letters such as KQkq" }, is_castling),
    (FenField { name: "the en passant field", form: "- or a square on rank 3 or 6" }, is_passed),
    (FenField { name: "the halfmove clock", form: "a number" }, is_counter),
    (FenField { name: "the fullmove number", form: "a number" }, is_counter),
];

type Admits = fn(&str) -> bool;

/// Every EPD record has the fields up to en passant.
const FIELDS_IN_EPD: usize = 3;

/// The standard's operations are known even where the closing semicolon is left out. So are its
/// comments and variations, `c0` to `c9` and `v0` to `v9`.
const OPCODES: [&str; 18] = [
    "acd", "acn", "acs", "am", "bm", "ce", "dm", "draw", "eco", "fmvn", "hmvc", "id", "nic",
    "noop", "pm", "pv", "rc", "sm",
];

impl FromStr for Position {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let text = &*bare_position(text)?;
        let (head, has_semicolon) = text.split_once(';').map_or((text, false), |it| (it.0, true));
        let mut words =
            head.split(|it: char| it.is_whitespace() || it == '_').filter(|it| !it.is_empty());
        let men = placement(words.next().unwrap_or(""))?;
        let to_move = words.clone().next().map(|side| match side {
            "w" => Colour::White,
            _ => Colour::Black,
        });
        // A chess engine's `moves` would change the position, so it must not pass for an operation.
        let is_opcode = |word: &str| {
            let is_word = word.starts_with(char::is_alphabetic) && word != "moves";
            let is_numbered = matches!(word.as_bytes(), [b'c' | b'v', b'0'..=b'9']);
            OPCODES.contains(&word) || is_numbered || (has_semicolon && is_word)
        };
        for (place, word) in words.enumerate() {
            match FIELDS.get(place) {
                _ if place >= FIELDS_IN_EPD && is_opcode(word) => break,
                Some((_, admits)) if admits(word) => {}
                Some(&(field, _)) => {
                    return Err(TextError::FenField { field, word: Excerpt::of(word) });
                }
                None => return Err(TextError::AfterLastField(Excerpt::of(word))),
            }
        }
        Ok(Self { men, to_move })
    }
}

fn placement(field: &str) -> Result<Vec<Man>, TextError> {
    let ranks = field.strip_suffix('/').unwrap_or(field).split('/');
    if !field.contains('/') {
        return Err(TextError::NotAPlacement(Excerpt::of(field)));
    }
    if ranks.clone().count() != 8 {
        return Err(TextError::Ranks(ranks.count()));
    }
    let mut men = Vec::new();
    for (text, rank) in ranks.zip((1..=8).rev()) {
        let mut squares = 0;
        let mut symbols = text.chars().peekable();
        while let Some(symbol) = symbols.next() {
            if let Some(gap @ 1..=8) = symbol.to_digit(10) {
                squares += i64::from(gap);
                continue;
            }
            let piece = Chessman::from_letter(symbol)
                .ok_or_else(|| TextError::NotAPiece { rank, symbol: Excerpt::of_char(symbol) })?;
            // Crazyhouse marks a piece that was promoted.
            symbols.next_if_eq(&'~');
            men.extend((squares < 8).then_some(Man { at: (squares, rank - 1), piece }));
            squares += 1;
        }
        if squares != 8 {
            return Err(TextError::RankLength { rank, squares });
        }
    }
    Ok(men)
}

fn is_castling(word: &str) -> bool {
    let is_right = |it: u8| matches!(it.to_ascii_lowercase(), b'k' | b'q' | b'a'..=b'h');
    word == "-" || word.bytes().all(is_right)
}

fn is_passed(word: &str) -> bool {
    matches!(word.as_bytes(), b"-" | [b'a'..=b'h', b'3' | b'6'])
}

fn is_counter(word: &str) -> bool {
    word.parse::<u32>().is_ok()
}
