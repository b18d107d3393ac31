//! The squares just outside a rectangle that a route of the plane could land on.

use super::Search;
use crate::Error;
use crate::solver::budget::{PROBE, VISIT, Work};
use crate::solver::ground::Heading;
use crate::solver::plane::Facet;
use crate::solver::point::{Moves, Point, Rect};
use crate::solver::trip::Trip;

/// With longer moves the arithmetic could overflow, and the band is too wide to list anyway.
const LONGEST_REACH: i128 = 1 << 10;

impl Search {
    /// False if no route of so many moves leaves the rectangle, whatever the walls.
    pub fn may_leave(&mut self, inside: Rect, trip: Trip, moves: Moves) -> bool {
        self.effort.allow(VISIT << 12);
        self.each_stray(inside, trip, moves, |_, _| Err(Error::OutOfRange)).is_err()
    }

    /// Calls `visit` with each square where a route of at most so many moves could first leave the
    /// rectangle, and the moves after which it could be there.
    pub fn each_stray(
        &mut self,
        inside: Rect,
        trip: Trip,
        moves: Moves,
        mut visit: impl FnMut(Point, [Moves; 2]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let reach = self.ground.piece.reach;
        let band = inside.grown(Point::both(reach)).within(trip.region(moves, reach));
        if inside.holds(band) {
            return Ok(());
        }
        if reach > LONGEST_REACH {
            return Err(Error::WorkspaceFull);
        }
        let (Rect { low, high }, inner) = (band, inside.within(band));
        let rows = (low.y..inner.low.y).chain(inner.high.y + 1..=high.y);
        let rows = rows.map(|y| (Point { y, ..low }, Point { x: 1, y: 0 }, band.sides().x));
        let columns = (low.x..inner.low.x).chain(inner.high.x + 1..=high.x);
        let columns =
            columns.map(|x| (Point { x, ..inner.low }, Point { x: 0, y: 1 }, inner.sides().y));
        for (first, step, length) in rows.chain(columns) {
            let facets = &self.plane.hull.facets;
            self.effort.spend((facets.len() * facets.len()) as Work * PROBE / 4)?;
            for steps in within_budget(facets, trip, moves, [first, step], length) {
                if let Some(times) = self.times_at(first + step * steps, trip, moves)? {
                    visit(first + step * steps, times)?;
                }
            }
        }
        Ok(())
    }

    /// The first and last move after which a route of the plane with so many could be on a square.
    pub fn times_at(
        &mut self,
        at: Point,
        trip: Trip,
        moves: Moves,
    ) -> Result<Option<[Moves; 2]>, Error> {
        self.effort.spend(2 * PROBE)?;
        let before = self.moves_left(trip, Heading::Backward, at)?;
        let both = before.zip(self.moves_left(trip, Heading::Forward, at)?);
        Ok(both
            .map(|(before, after)| [before, moves - after])
            .filter(|[first, last]| first <= last))
    }
}

/// The steps along a line at which a detour costs at most so many moves, if they may be fractions.
/// Any facet measures too few for the way there, and any for the way on, and both are linear.
fn within_budget(
    facets: &[Facet],
    trip: Trip,
    moves: Moves,
    [first, step]: [Point; 2],
    length: i128,
) -> core::ops::Range<i128> {
    let (mut start, mut end) = (0, length);
    for (there, on) in facets.iter().flat_map(|f| facets.iter().map(move |g| (f, g))) {
        let cost = |way_there, way_on| {
            there.cost(way_there) * on.whole() + on.cost(way_on) * there.whole()
        };
        let spare = moves * there.whole() * on.whole() - cost(first - trip.from, trip.to - first);
        match cost(step, -step) {
            0 if spare < 0 => end = 0,
            0 => {}
            slope @ 1.. => end = end.min(spare.div_euclid(slope) + 1),
            slope => start = start.max(-spare.div_euclid(-slope)),
        }
    }
    start..end
}
