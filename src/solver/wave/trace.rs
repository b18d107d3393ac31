//! Follows a wave's layers back to its source.

use super::Wave;
use crate::solver::budget::{Budget, Halt, VISIT};
use crate::solver::memory::{Map, collect, push, with_spare_entry};
use crate::solver::point::{Moves, Point};
use crate::solver::way::{Track, Way};

impl Wave<'_> {
    /// A shortest route between the source and a square of the last layer, as the piece plays it.
    ///
    /// Among skipped layers the trace soon comes to a square that it has had, moved along. The moves
    /// between the two then serve for the rest of those layers.
    pub fn way_to(&self, mut at: Point, budget: &mut Budget) -> Result<Way, Halt> {
        let (mut way, mut squares, mut left) = (Way::at(at), collect([at])?, self.depth());
        // For each square of a skipped layer, by its stored twin: its place among the squares.
        let mut places = Map::default();
        while left > 0 {
            budget.note(VISIT)?;
            if let Some((_, since)) = self.layers.skipped(left)
                && let (layer, shift) = self.layers.get(left)
                && let Some(place) =
                    with_spare_entry(&mut places)?.insert((layer, at - shift), squares.len() - 1)
            {
                let cycle = collect(squares[place..].iter().copied())?;
                let round = cycle.len() as Moves - 1;
                let further = since / round * round;
                squares.truncate(place + 1);
                way = way.then(Way::through(squares)?)?;
                way = way.then(Way::along(Track::Listed(cycle), round + further)?)?;
                (at, left, places) = (way.ends.to, left - further, Map::default());
                squares = collect([at])?;
            } else {
                left -= 1;
                let is_earlier = |it| self.layers.contains(&self.front.atlas, left, it);
                let ground = self.problem.ground;
                let earlier = ground.next_where(self.heading.opposite(), at, is_earlier).next();
                debug_assert!(earlier.is_some(), "each square came from the layer before");
                at = earlier.unwrap_or(at);
                push(&mut squares, at)?;
            }
        }
        debug_assert!(at == self.problem.trip.source(self.heading));
        Ok(way.then(Way::through(squares)?)?.into_played(self.heading))
    }
}
