//! A chess position as text: FEN, EPD, or FEN with underscores for spaces, alone, in a PGN tag
//! or in its address.

use std::str::FromStr;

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

/// These are known for operations even where the closing semicolon is left out.
const COMMON_OPCODES: [&str; 6] = ["bm", "am", "dm", "pv", "id", "c0"];

impl FromStr for Position {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let text = &*unwrapped(text.trim()).ok_or(TextError::NotInAddress)?;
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
            COMMON_OPCODES.contains(&word) || (has_semicolon && is_word)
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

/// The position without a PGN tag or an address round it; `None` for an address that has none.
fn unwrapped(text: &str) -> Option<String> {
    let is_host = |first: &str| first.ends_with(':') || first.contains(".org");
    if !text.split('/').next().is_some_and(is_host) {
        let tagged = text.strip_prefix("[FEN \"").and_then(|it| it.strip_suffix("\"]"));
        return Some(tagged.unwrap_or(text).into());
    }
    let address = text.replace("%2F", "/").replace("%20", " ").replace('+', " ");
    if let Some((_, query)) = address.split_once("fen=") {
        return query.split(['&', '#']).next().map(String::from);
    }
    let path = address.split(['?', '#']).next()?;
    path.get(path.rmatch_indices('/').nth(7)?.0 + 1..).map(String::from)
}

fn placement(field: &str) -> Result<Vec<Man>, TextError> {
    let ranks = field.split('/');
    if ranks.clone().count() != 8 {
        return Err(TextError::Ranks(ranks.count()));
    }
    let mut men = Vec::new();
    for (text, rank) in ranks.zip((1..=8).rev()) {
        let mut squares = 0;
        for symbol in text.chars() {
            if let Some(gap @ 1..=8) = symbol.to_digit(10) {
                squares += i64::from(gap);
                continue;
            }
            let piece = Chessman::from_letter(symbol)
                .ok_or_else(|| TextError::NotAPiece { rank, symbol: Excerpt::of_char(symbol) })?;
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
