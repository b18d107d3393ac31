//! Why a question gets no answer, and what would help.

use knight_moves::solver::{Limits, Tour};
use thiserror::Error;

use crate::{BoardSpec, Draw, Notation, Role, Sides, Written};

/// That there is no route is an [answer](crate::Answer), and so is none of these. A message names
/// no flag or argument: the front end adds its own.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Refusal {
    /// A maze or a position sets its `own` board, and another is `given`.
    #[error("the maze or the position sets {}, but {} is given", own.name(), given.name())]
    OtherBoard { own: BoardSpec, given: BoardSpec },
    #[error("the maze or the position sets the board, so the rows cannot")]
    BoardForEachRow,
    #[error("the row gives {}, but {} is set", row.name(), fixed.name())]
    RowOnOtherBoard { row: BoardSpec, fixed: BoardSpec },

    #[error("{square} is not written like the first square, which chose {}", board.name())]
    MixedNotations { square: Written, board: BoardSpec },
    /// No board was given, and the name is not a chessboard's.
    #[error("square {0} is off {board}", board = BoardSpec::CHESS.name())]
    OffChessboard(Written),
    /// Numbers count from `base`.
    #[error("square {square} is off {}{}", board.name(), extent(*board, square.notation, *base))]
    OffBoard { square: Written, board: BoardSpec, base: i64 },
    #[error("{0} does not fit in 64 bits when counted from 1")]
    SquarePastRange(Written),

    #[error("the start {at} holds a {role}, not a knight; start from a knight or an empty square")]
    NotAKnight { at: Written, role: Role },
    #[error(
        "the start is empty, and the answer depends on the knight's colour; \
         add the side to move, w or b, to the FEN"
    )]
    NoSideToMove,
    #[error("both sides have knights; add the side to move, w or b, to the FEN")]
    KnightsOfBothSides,
    #[error("the side to move has no knight; put one in the FEN")]
    NoKnight,

    #[error("the maze marks no start")]
    NoStart,
    #[error("the maze marks no goal")]
    NoGoal,
    #[error("the question needs one start, but has {0}")]
    SeveralStarts(usize),
    #[error("a route with stops has one end, but there are {0} goals")]
    SeveralEnds(usize),
    #[error("stops are either in a given order or in the best one, and here are both kinds")]
    TwoKindsOfStops,
    #[error(
        "a tour has at most {} stops, as each doubles the work; split it in two",
        Tour::MOST_STOPS
    )]
    TooManyStops,
    #[error("the question is about a whole board, and this one is endless")]
    EndlessBoard,
    #[error("the board is endless, and so may be its rings")]
    EndlessRings,
    #[error("a window is its lowest square and then its highest")]
    ReversedWindow,
    #[error("a position has no diameter, as its rules depend on the start")]
    DiameterOfPosition,
    #[error("but for the knight on an empty board, a diameter is limited to {0} squares")]
    DiameterTooLarge(usize),

    #[error(
        "the search is too large for the limits of {} visits and {} squares; what may help \
         is a shorter detour round the walls, a smaller board or window, a piece with shorter moves, \
         or fewer routes to count or list",
        .0.visits, .0.area
    )]
    SearchTooLarge(Limits),
    #[error("ring {0} has too many squares to keep in memory")]
    RingTooLarge(u64),
    /// So many were found.
    #[error(
        "the search found {0} of the puzzles, and any others are too rare or too long to find; \
         try a smaller board, a shorter length or fewer puzzles"
    )]
    RarePuzzles(usize),
    #[error("at most {} puzzles are drawn at once", Draw::MOST_PUZZLES)]
    TooManyPuzzles,
    /// The count is known to have more than `most` digits, and perhaps about how many.
    #[error("the number of routes has {}; try a shorter trip", too_many(*digits, *most))]
    TooManyDigits { digits: Option<u64>, most: u64 },
    #[error("the distance does not fit in 64 bits")]
    Overflow,
    #[error(
        "a shortest route has a square past the range of 64 bits; ask for the distance or the count"
    )]
    RoutePastRange,
    #[error("there is not enough memory; try a smaller board or window")]
    OutOfMemory,
    #[error("the work was interrupted")]
    Interrupted,
    /// The library gave an error that has no meaning of its own here.
    #[error(transparent)]
    Library(knight_moves::Error),
}

impl Refusal {
    /// The `limits` are those that the solver was held to.
    pub(super) fn of(error: knight_moves::Error, limits: Limits) -> Self {
        use knight_moves::Error;
        match error {
            Error::WorkspaceFull => Self::SearchTooLarge(limits),
            Error::Overflow => Self::Overflow,
            Error::OutOfRange => Self::RoutePastRange,
            Error::OutOfMemory => Self::OutOfMemory,
            Error::Interrupted => Self::Interrupted,
            Error::TooManyStops => Self::TooManyStops,
            _ => Self::Library(error),
        }
    }

    /// The message, with advice to give a board where that would help. `option` is how the user
    /// gives one, such as `--board`.
    pub fn advising(&self, option: &str) -> String {
        match self {
            Self::MixedNotations { .. } => format!("{self}; use {option} to mix notations"),
            Self::OffChessboard(_) => format!("{self}; use {option} for another"),
            Self::RowOnOtherBoard { .. } => {
                format!("{self}; leave out {option}, or ignore the row's board")
            }
            _ => self.to_string(),
        }
    }
}

fn too_many(digits: Option<u64>, most: u64) -> String {
    match digits {
        Some(digits) => format!("about {digits} digits, and the limit is {most}"),
        None => format!("more digits than the limit of {most}"),
    }
}

/// Numbers may count from 0 or from 1, so a message about them shows the corners.
fn extent(board: BoardSpec, notation: Notation, base: i64) -> String {
    let last = |side: i64| i128::from(side) - 1 + i128::from(base);
    match (board, notation) {
        (BoardSpec::Quadrant, Notation::Numbers) => format!(", which starts at {base},{base}"),
        (BoardSpec::Rectangle(Sides(width, height)), Notation::Numbers) => {
            format!(", which runs from {base},{base} to {},{}", last(width), last(height))
        }
        _ => String::new(),
    }
}
