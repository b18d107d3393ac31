//! Why a text cannot be read, in words for someone who is typing it into a field.

use knight_query::{Excerpt, MoveSet, MoveSetError, NumberFault, TextError};

const SQUARES: &str = "Write a square as x,y or as a name such as e4";

pub fn square(error: TextError) -> String {
    match error.cause() {
        TextError::Number(text, fault) if *fault != NumberFault::NotANumber => number(text, *fault),
        TextError::WrongCount { numbers: 3.., names: 0, .. } | TextError::Thousands(_) => {
            "A square is two numbers, with no commas or spaces inside them".into()
        }
        TextError::Unclosed(mark) => format!("A closing `{mark}` is missing"),
        _ => SQUARES.into(),
    }
}

pub fn board(error: TextError) -> String {
    match error.cause() {
        TextError::SideBelowOne | TextError::Number(_, NumberFault::TooLow) => {
            "A side must be at least 1".into()
        }
        TextError::Number(text, fault) if *fault != NumberFault::NotANumber => number(text, *fault),
        _ => "Write a size such as 10 or 4x9".into(),
    }
}

pub fn piece(error: TextError) -> String {
    match error {
        TextError::Piece(MoveSetError::UnknownPiece) => {
            "Write a name such as horse, a jump such as 3,4, or several joined by +".into()
        }
        TextError::Piece(MoveSetError::TooLong(_)) => {
            format!("A compound jumps at most {} squares along an axis", MoveSet::LONGEST_MOVE)
        }
        _ => error.to_string(),
    }
}

pub fn position(error: TextError) -> String {
    match error {
        TextError::NotAPlacement(_) | TextError::Ranks(_) => {
            "A FEN starts with 8 ranks, which have / between them".into()
        }
        _ => format!("This is no FEN: {error}"),
    }
}

fn number(text: &Excerpt, fault: NumberFault) -> String {
    match fault {
        NumberFault::NotANumber | NumberFault::NotWhole => format!("{text} is not a whole number"),
        NumberFault::TooLarge => format!("Numbers end at {}, the most in 64 bits", i64::MAX),
        NumberFault::TooLow => format!("Numbers start at {}, the least in 64 bits", i64::MIN),
        NumberFault::MayBeThousands => format!("Write {text} without the point"),
        NumberFault::MayBeRounded => format!("Write {text} out in digits"),
    }
}
