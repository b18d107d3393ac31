//! Why a text cannot be read, in words for someone who is typing it into a field.

use knight_moves::solver::{MoveSet, MoveSetError};
use knight_query::{
    BoardError, FenError, NumberError, NumberFault, SideError, SquareError, SyntaxError,
};

const SQUARES: &str = "Write a square as x,y or as a name such as e4";

pub fn square(SquareError(error): SquareError) -> String {
    match error {
        SyntaxError::Number(error) if error.fault != NumberFault::NotANumber => number(&error),
        SyntaxError::WrongCount { numbers: 3.., names: 0, .. } => {
            "A square is two numbers, with no commas or spaces inside them".into()
        }
        SyntaxError::Unclosed(mark) => format!("A closing `{mark}` is missing"),
        _ => SQUARES.into(),
    }
}

pub fn board(BoardError(error): BoardError) -> String {
    match error {
        SideError::Number(error) if error.fault != NumberFault::NotANumber => number(&error),
        SideError::Number(_) => "Write a size such as 10 or 4x9".into(),
        SideError::BelowOne => "A side must be at least 1".into(),
    }
}

pub fn piece(error: MoveSetError) -> String {
    match error {
        MoveSetError::UnknownPiece => {
            "Write a name such as horse, two legs such as 3,4, or several joined by +".into()
        }
        MoveSetError::TooLong(_) => {
            format!("The legs of a compound are at most {}", MoveSet::LONGEST_MOVE)
        }
        _ => error.to_string(),
    }
}

pub fn position(error: FenError) -> String {
    match error {
        FenError::Ranks(_) => "A FEN starts with 8 ranks, which have / between them".into(),
        _ => format!("This is no FEN: {error}"),
    }
}

fn number(NumberError { text, fault }: &NumberError) -> String {
    match fault {
        NumberFault::NotANumber | NumberFault::NotWhole => format!("{text} is not a whole number"),
        NumberFault::TooLarge => format!("Numbers end at {}, the most in 64 bits", i64::MAX),
        NumberFault::MayBeThousands => format!("Write {text} without the point"),
        NumberFault::MayBeRounded => format!("Write {text} out in digits"),
    }
}
