//! What a question gets, unless it is refused.

use std::fmt;

use crate::{Axes, Bar, Man, Square, Written};

/// The value that was asked for, and the trip that it belongs to.
#[derive(Clone, Debug)]
pub struct Answer<V> {
    /// The axes tell how the answer's squares are written.
    pub axes: Axes,
    /// The first of the nearest starts.
    pub from: Square,
    /// The first of the nearest goals, or a tour's end. A lone goal of a trip is given even if
    /// there is no route to it.
    pub to: Option<Square>,
    /// The stops, in the order of the visits. A tour with no route has none.
    pub stops: Option<Vec<Square>>,
    pub value: Result<V, NoRoute>,
}

/// The answer for one square of a map. The lesser of two is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    Moves(u64),
    Unreachable,
    Blocked,
}

/// Why there is no route, as far as the reason is a simple one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoute {
    Unexplained,
    Pinned {
        piece: Man,
        by: Man,
    },
    /// If `is_in_reach`, the piece could capture the attacker, were that a goal or a stop.
    InCheck {
        by: Man,
        is_in_reach: bool,
    },
    /// A position alone, with no wall, keeps the piece on this square.
    NoMove(Square),
    /// The rules of a position close each of several goals.
    EveryGoal,
    /// The rules of a position close the goal.
    Goal(Bar),
    /// No tour lands on this stop, and perhaps the rules of a position tell why.
    Stop(Written, Option<Bar>),
    /// The piece can reach this stop, but cannot go back from it.
    DeadEnd(Written),
    /// Each stop can be reached, but not all of them in one tour.
    NoOrder,
    /// The goal cannot be reached after the stops.
    TourEnd,
    /// Of some stops in order, the first that cannot be reached. They are numbered from 1.
    Turn {
        number: usize,
        stop: Written,
        bar: Option<Bar>,
    },
}

impl fmt::Display for NoRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unexplained => f.write_str("there is no route"),
            Self::Pinned { piece, by } => write!(f, "{piece} is pinned by {by}"),
            Self::InCheck { by, is_in_reach } => {
                let hint = ", which may be captured only as a goal or a stop";
                write!(f, "the king is in check from {by}{}", if *is_in_reach { hint } else { "" })
            }
            Self::NoMove(from) => {
                write!(f, "every move from {} is barred", Written::algebraic(*from))
            }
            Self::EveryGoal => f.write_str(
                "each goal is blocked or attacked, or holds a piece that cannot be captured",
            ),
            Self::Goal(bar) => write!(f, "the goal {bar}"),
            Self::Stop(stop, Some(bar)) => write!(f, "the stop {stop} {bar}"),
            Self::Stop(stop, None) => write!(f, "no tour can take in the stop {stop}"),
            Self::DeadEnd(stop) => {
                write!(f, "the stop {stop} can be reached, but not the rest of the tour from there")
            }
            Self::NoOrder => f.write_str("each stop can be reached, but no tour takes in them all"),
            Self::TourEnd => f.write_str("the goal cannot be reached"),
            Self::Turn { number, stop, bar: Some(bar) } => {
                write!(f, "stop {number}, {stop}, {bar}")
            }
            Self::Turn { number, stop, bar: None } => {
                write!(f, "stop {number}, {stop}, cannot be reached in its turn")
            }
        }
    }
}
