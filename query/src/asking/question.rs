//! The squares that a user asks about.

use crate::{Axes, Refusal, Square, Written};

/// Of several starts or goals, the nearest count. If none is given, a maze's marks stand in.
#[derive(Clone, Debug, Default)]
pub struct Question {
    pub starts: Vec<Written>,
    pub goals: Vec<Written>,
    /// These make a distance or a route a tour, which lands on them all in the best order, and
    /// needs no goal. The other questions do not read them.
    pub visit: Option<Vec<Written>>,
    /// The piece lands on these in this order, and needs no goal. A distance, a count and the routes
    /// read them.
    pub via: Option<Vec<Written>>,
}

impl Question {
    pub fn trip(from: Written, to: Written) -> Self {
        Self { starts: vec![from], goals: vec![to], ..Self::default() }
    }

    /// The stops as they were given.
    pub fn stops(&self) -> Result<Option<&[Written]>, Refusal> {
        match (&self.visit, &self.via) {
            (Some(_), Some(_)) => Err(Refusal::TwoKindsOfStops),
            (visit, via) => Ok(visit.as_deref().or(via.as_deref())),
        }
    }
}

/// A question's squares as squares of the board, with a maze's marks for those that it lacks.
pub struct Placed {
    pub axes: Axes,
    pub ends: Ends,
    pub stops: Vec<Square>,
}

#[derive(Default)]
pub struct Ends {
    pub starts: Vec<Square>,
    pub goals: Vec<Square>,
}

impl Ends {
    /// A question with stops has one start, and one goal at most.
    pub(super) fn of_stops(&self) -> Result<(Square, Option<Square>), Refusal> {
        match (&self.starts[..], &self.goals[..]) {
            (&[from], [] | [_]) => Ok((from, self.goals.first().copied())),
            ([_], goals) => Err(Refusal::SeveralEnds(goals.len())),
            (starts, _) => Err(Refusal::SeveralStarts(starts.len())),
        }
    }
}
