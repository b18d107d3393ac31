//! Why a text cannot be read.

use knight_moves::solver::MoveSetError;
use thiserror::Error;

use super::{Excerpt, FenField, LARGEST_MAZE, NumberFault, Sides};

/// Its message names the cause, and no flag or argument, so that it suits every front end.
///
/// Lines, columns and ranks count from 1, and columns count characters.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum TextError {
    #[error("{0} {reason}", reason = .1.reason())]
    Number(Excerpt, NumberFault),
    /// A list or a maze takes far more room than its text.
    #[error("there is not enough memory for {0}")]
    OutOfMemory(&'static str),

    /// Someone typed a square, so the cause comes with the way to write one.
    #[error("{0}; a square is x,y or a name such as e4")]
    NotASquare(Box<Self>),
    #[error("{0} is neither a number nor a square")]
    UnknownWord(Excerpt),
    /// The values do not add up to the `wanted` squares.
    #[error("{}", wrong_count(*wanted, *numbers, *names))]
    WrongCount { wanted: usize, numbers: usize, names: usize },
    #[error("{0} has no second number to make a square")]
    Unpaired(Excerpt),
    #[error("the punctuation does not group the numbers into squares")]
    Ungrouped,
    #[error("{0} may be one number or two; write it with no thousands mark, or no leading zeros")]
    Thousands(Excerpt),
    /// Accountants write `(3)` for −3.
    #[error("{0} alone in brackets may be negative; use a minus")]
    Bracketed(Excerpt),
    #[error("a value is missing before a comma or semicolon")]
    MissingValue,
    #[error("unexpected `{0}`")]
    Unexpected(char),
    #[error("a closing `{0}` is missing")]
    Unclosed(char),

    /// The text is no board's name, and the cause is why it is no size either.
    #[error("{0}; a board is plane, quadrant, chess, N or WxH")]
    NotABoard(Box<Self>),
    #[error("a side must be at least 1")]
    SideBelowOne,

    #[error(transparent)]
    Piece(#[from] MoveSetError),

    #[error("{0} is no entry; write a legend like 'free=1 blocked=02 start=3 goal=4'")]
    NotAnEntry(Excerpt),
    #[error("spaces part the entries of a legend")]
    EntriesRunTogether,
    #[error("{0} has two meanings")]
    TwoMeanings(Excerpt),

    #[error("the maze is binary data, or UTF-16 with no byte order mark; save it in UTF-8")]
    Binary,
    #[error("the maze has no squares")]
    EmptyMaze,
    #[error("a maze has at most {LARGEST_MAZE} squares, and this one has more")]
    MazeTooLarge,
    #[error(
        "line {line} gives the size as {} by {}, but the grid is {} wide and {} high",
        given.0, given.1, found.0, found.1
    )]
    WrongSize { line: u64, given: (usize, usize), found: Sides },
    #[error(
        "line {line}, column {column}: this row has {squares} squares, but the first has {width}"
    )]
    Ragged { line: u64, column: usize, squares: usize, width: i64 },
    #[error(
        "line {line}, column {column}: the cell is empty; a free square needs a mark, such as 0"
    )]
    EmptyCell { line: u64, column: usize },
    /// The commas may be decimal ones.
    #[error("line {line} has both commas and semicolons; save it with no decimals")]
    TwoSeparators { line: u64 },
    /// An editor may have trimmed a row of spaces.
    #[error("the maze starts or ends with an empty line; fill it with spaces, or remove it")]
    EmptyEdge,
    #[error("line {line} has a decimal comma in a quoted cell; save it with no decimals")]
    DecimalComma { line: u64 },
    #[error(
        "line {line} may be the size or a row; put an empty line below the size, \
         and give the size if it is missing"
    )]
    SizeOrRow { line: u64 },
    #[error(
        "line {line}: a space may be a square or may only part the squares; \
         name it in the legend, as in 'free=space', or leave the spaces out"
    )]
    UnnamedSpace { line: u64 },
    #[error("line {line}, column {column}: {cell} is not in the legend, which is '{legend}'")]
    NotInLegend { line: u64, column: usize, cell: Excerpt, legend: Box<str> },

    #[error("a FEN starts with 8 ranks, which have / between them, but this starts with {0}")]
    NotAPlacement(Excerpt),
    #[error("in the piece placement, the ranks number {0}, not 8")]
    Ranks(usize),
    #[error("in the piece placement, rank {rank} has {squares} squares, not 8")]
    RankLength { rank: i64, squares: i64 },
    #[error("in the piece placement, {symbol} on rank {rank} is no piece")]
    NotAPiece { rank: i64, symbol: Excerpt },
    #[error("{} is {word}, but should be {}", field.name, field.form)]
    FenField { field: FenField, word: Excerpt },
    #[error("{0} follows the sixth and last field")]
    AfterLastField(Excerpt),
    /// The address of a game or a puzzle only names its position.
    #[error("the address does not spell out a position")]
    NotInAddress,
    #[error("none of the tags is a FEN tag")]
    NoFenTag,
    #[error("the PGN has moves or several games; give the FEN of the one position that you mean")]
    SeveralPositions,
}

impl TextError {
    /// The error without any advice on how to write a square or a board.
    pub fn cause(&self) -> &Self {
        match self {
            Self::NotASquare(cause) | Self::NotABoard(cause) => cause,
            _ => self,
        }
    }
}

fn wrong_count(wanted: usize, numbers: usize, names: usize) -> String {
    let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let found = match (numbers, names) {
        (_, 0) => counted(numbers, "value"),
        (0, _) => counted(names, "name"),
        _ => format!("{} and {}", counted(numbers, "number"), counted(names, "name")),
    };
    let as_numbers = counted(wanted.saturating_mul(2), "number");
    format!("expected {as_numbers} or {}, found {found}", counted(wanted, "name"))
}
