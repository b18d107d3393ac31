//! What a question gets, unless it is refused.

use std::fmt;

use crate::{Axes, Square, Written};

/// The value that was asked for, and the trip that it belongs to.
#[derive(Clone, Debug)]
pub struct Answer<V> {
    /// They tell how the answer's squares are written.
    pub axes: Axes,
    /// The first of the nearest starts.
    pub from: Square,
    /// The first of the nearest goals, or a tour's end. A lone goal of a trip is given even if
    /// there is no route to it.
    pub to: Option<Square>,
    /// A tour's stops, in the order of the visits.
    pub stops: Option<Vec<Square>>,
    pub value: Result<V, NoRoute>,
}

/// Why there is no route, as far as the reason is a simple one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoute {
    Unexplained,
    /// No tour lands on this stop.
    Stop(Written),
    /// The piece can reach this stop, but cannot go back from it.
    DeadEnd(Written),
    /// No tour ends on the goal.
    TourEnd,
}

impl fmt::Display for NoRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unexplained => f.write_str("there is no route"),
            Self::Stop(stop) => write!(f, "no tour can take in the stop {stop}"),
            Self::DeadEnd(stop) => {
                write!(f, "the stop {stop} can be reached, but not the rest of the tour from there")
            }
            Self::TourEnd => f.write_str("the goal cannot be reached"),
        }
    }
}
