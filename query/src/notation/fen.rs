//! A chess position as text: FEN, EPD, or FEN with underscores for spaces, alone, in a PGN tag
//! or in its address.

use std::fmt;
use std::str::FromStr;

use crate::{Chessman, Colour, Excerpt, Position, Square};

/// Ranks count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FenError {
    /// How many there are instead of 8.
    Ranks(usize),
    RankLength {
        rank: i64,
        squares: i64,
    },
    NoPiece {
        rank: i64,
        symbol: char,
    },
    Field(FenField, Excerpt),
    /// Something follows the last field, and is no EPD operation.
    Surplus(Excerpt),
    /// Such as that of a game or a puzzle, which only names its position.
    NotInAddress,
}

/// The fields after the piece placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FenField {
    SideToMove,
    Castling,
    EnPassant,
    HalfmoveClock,
    FullmoveNumber,
}

const FIELDS: [FenField; 5] = [
    FenField::SideToMove,
    FenField::Castling,
    FenField::EnPassant,
    FenField::HalfmoveClock,
    FenField::FullmoveNumber,
];

/// Every EPD record has the fields up to en passant.
const FIELDS_IN_EPD: usize = 3;

/// These are known for operations even where the closing semicolon is left out.
const COMMON_OPCODES: [&str; 6] = ["bm", "am", "dm", "pv", "id", "c0"];

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let text = &*unwrapped(text.trim()).ok_or(FenError::NotInAddress)?;
        let (head, has_semicolon) = text.split_once(';').map_or((text, false), |it| (it.0, true));
        let mut words =
            head.split(|it: char| it.is_whitespace() || it == '_').filter(|it| !it.is_empty());
        let pieces = placement(words.next().unwrap_or(""))?;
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
                Some(field) if field.admits(word) => {}
                Some(&field) => return Err(FenError::Field(field, Excerpt::of(word))),
                None => return Err(FenError::Surplus(Excerpt::of(word))),
            }
        }
        Ok(Self::new(pieces, to_move))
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

fn placement(field: &str) -> Result<Vec<(Square, Chessman)>, FenError> {
    let ranks = field.split('/');
    if ranks.clone().count() != 8 {
        return Err(FenError::Ranks(ranks.count()));
    }
    let mut pieces = Vec::new();
    for (text, rank) in ranks.zip((1..=8).rev()) {
        let mut squares = 0;
        for symbol in text.chars() {
            if let Some(gap @ 1..=8) = symbol.to_digit(10) {
                squares += i64::from(gap);
                continue;
            }
            let piece = Chessman::from_letter(symbol).ok_or(FenError::NoPiece { rank, symbol })?;
            pieces.extend((squares < 8).then_some(((squares, rank - 1), piece)));
            squares += 1;
        }
        if squares != 8 {
            return Err(FenError::RankLength { rank, squares });
        }
    }
    Ok(pieces)
}

impl FenField {
    fn admits(self, word: &str) -> bool {
        let is_right = |it: u8| matches!(it.to_ascii_lowercase(), b'k' | b'q' | b'a'..=b'h');
        match self {
            Self::SideToMove => matches!(word, "w" | "b"),
            Self::Castling => word == "-" || word.bytes().all(is_right),
            Self::EnPassant => matches!(word.as_bytes(), b"-" | [b'a'..=b'h', b'3' | b'6']),
            Self::HalfmoveClock | Self::FullmoveNumber => word.parse::<u32>().is_ok(),
        }
    }
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const PLACEMENT: &str = "in the piece placement";
        match self {
            Self::Ranks(count) => write!(f, "{PLACEMENT}, the ranks number {count}, not 8"),
            Self::RankLength { rank, squares } => {
                write!(f, "{PLACEMENT}, rank {rank} has {squares} squares, not 8")
            }
            Self::NoPiece { rank, symbol } => {
                write!(f, "{PLACEMENT}, {} on rank {rank} is no piece", Excerpt::of_char(*symbol))
            }
            Self::Field(field, word) => {
                let (name, due) = match field {
                    FenField::SideToMove => ("the side to move", "w or b"),
                    FenField::Castling => ("the castling field", "- or letters such as KQkq"),
                    FenField::EnPassant => ("the en passant field", "- or a square on rank 3 or 6"),
                    FenField::HalfmoveClock => ("the halfmove clock", "a number"),
                    FenField::FullmoveNumber => ("the fullmove number", "a number"),
                };
                write!(f, "{name} is {word}, but should be {due}")
            }
            Self::Surplus(word) => write!(f, "{word} follows the sixth and last field"),
            Self::NotInAddress => f.write_str("the address does not spell out a position"),
        }
    }
}

impl std::error::Error for FenError {}
