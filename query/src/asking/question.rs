//! The squares that a user asks about.

use crate::{Square, Written};

/// Of several starts or goals, the nearest count. If none is given, a maze's marks stand in.
#[derive(Clone, Debug, Default)]
pub struct Question {
    pub starts: Vec<Written>,
    pub goals: Vec<Written>,
    /// These make a distance or a route a tour, which lands on them all in the best order, and
    /// needs no goal. The other questions do not read them.
    pub stops: Option<Vec<Written>>,
}

impl Question {
    pub fn trip(from: Written, to: Written) -> Self {
        Self { starts: vec![from], goals: vec![to], stops: None }
    }
}

/// The starts and the goals of a question, or those that a maze marks, as squares of the board.
#[derive(Default)]
pub struct Ends {
    pub starts: Vec<Square>,
    pub goals: Vec<Square>,
}
