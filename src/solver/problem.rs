//! What every method is given, and what it gives back.

use super::budget::{Budget, Halt};
use super::ground::Ground;
use super::plane::Plane;
use super::point::{Moves, Point, Rect};
use super::trip::{Heading, Trip};
use super::tuning;
use super::way::Way;

/// A trip whose goal is open, and whose start is open or lifted.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub ground: Ground<'a>,
    pub plane: Plane<'a>,
    pub trip: Trip,
}

/// A method that runs out of work says so with [`Halt::PastLimit`], and may be given more.
pub enum Outcome {
    /// A shortest route.
    Found(Way),
    NoRoute,
    /// The method does not suit the problem, however much work it is given.
    GaveUp,
}

impl From<Option<Way>> for Outcome {
    /// The end of a search that left no route out.
    fn from(way: Option<Way>) -> Self {
        way.map_or(Self::NoRoute, Self::Found)
    }
}

impl Problem<'_> {
    /// The moves on the empty plane. No route has fewer.
    pub fn floor(&self, budget: &mut Budget) -> Result<Option<Moves>, Halt> {
        self.plane.distance(self.trip.offset(), budget)
    }

    /// The moves on the empty plane between a search's square and its target.
    #[inline]
    pub fn left_from(
        &self,
        heading: Heading,
        at: Point,
        budget: &mut Budget,
    ) -> Result<Option<Moves>, Halt> {
        self.plane.distance(self.trip.rest(heading, at), budget)
    }

    /// Of equally good squares of a search, the lowest in rank has the most choices left.
    pub fn rank(&self, heading: Heading, at: Point) -> i128 {
        tuning::rank(self.trip.rest(heading, at), self.ground.room_at(at), self.ground.piece.reach)
    }

    /// The part of the board that routes of so many moves can reach.
    pub fn region(&self, moves: Moves) -> Rect {
        self.trip.region(moves, self.ground.piece.reach).within(self.ground.bounds)
    }

    /// As if the board ended where `i64` does.
    pub fn in_range(self) -> Self {
        Self { ground: self.ground.within(Rect::RANGE), ..self }
    }
}
