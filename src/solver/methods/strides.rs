//! Many moves at once, along a line that starts a shortest route of the plane.

use super::{Search, Trip};
use crate::Error;
use crate::solver::budget::{PROBE, Work};
use crate::solver::ground::Heading;
use crate::solver::line::Line;
use crate::solver::point::{Moves, Point};

/// A stride ends this many moves before a wall, which leaves room to go round it.
const ROOM_TO_DODGE: Moves = 6;

/// A line, and for how many moves it is clear.
type Stride = (Line, Moves);

impl Search {
    /// Straight for the end that is sought; and if a wall stops that, off to either side.
    pub(super) fn strides(
        &mut self,
        trip: Trip,
        heading: Heading,
        at: Point,
        to_go: Moves,
    ) -> Result<[Option<Stride>; 3], Error> {
        let offset = trip.rest(heading, at);
        let Some((_, facet)) = self.plane.hull.facet(offset) else { return Ok([None; 3]) };
        let all = facet.shares(offset).zip(Point::both(facet.whole()), |share, it| share / it);
        // The odd moves that a route needs take the place of a few of these.
        let mut kept_back = 0;
        let (counts, straight) = loop {
            self.effort.spend(2 * PROBE)?;
            let counts = all.zip(Point::both(kept_back), |all, back| (all - back).max(0));
            let Some(line) = Line::new(at, facet, counts, heading) else { return Ok([None; 3]) };
            if self.moves_left(trip, heading, line.after(line.moves))? == Some(to_go - line.moves) {
                break (counts, line);
            }
            kept_back = 2 * kept_back + 1;
        };
        let (clear, is_walled) = self.clear_part(straight, heading)?;
        let mut strides = [clear, None, None];
        if is_walled && counts.x.min(counts.y) > ROOM_TO_DODGE {
            for (stride, parts) in strides[1..].iter_mut().zip([(2, 4), (4, 2)]) {
                let fewer = counts.zip(parts.into(), |count, parts| count / parts);
                if let Some(aside) = Line::new(at, facet, fewer, heading) {
                    *stride = self.clear_part(aside, heading)?.0;
                }
            }
        }
        Ok(strides)
    }

    /// Also whether a wall is on the line.
    fn clear_part(
        &mut self,
        line: Line,
        heading: Heading,
    ) -> Result<(Option<Stride>, bool), Error> {
        self.effort.spend(self.ground.walls.len() as Work * PROBE / 2)?;
        let wall = line.first_wall(&self.ground, heading);
        let clear = wall.map_or(line.moves, |moves| moves - ROOM_TO_DODGE);
        // Where it would end by an edge, it stops short.
        let short_of_edges = [0, 2, 8, clear / 2].into_iter().map(|short| clear - short);
        let mut lengths = short_of_edges.filter(|&length| (2..=clear).contains(&length));
        let length = lengths.find(|&it| self.ground.bounds.holds(line.extent(it)));
        Ok((length.map(|length| (line, length)), wall.is_some()))
    }
}
