//! The squares just outside a rectangle that a route of the plane could land on.

use core::ops::{Range, RangeInclusive};

use super::budget::{Budget, Halt, PROBE, Work};
use super::hull::Side;
use super::point::{Moves, Point, Rect};
use super::problem::Problem;
use super::trip::{Heading, Trip};

impl Problem<'_> {
    /// Whether any square where a route of at most so many moves could first leave the rectangle
    /// passes a test. The test is also given the moves after which the route could be there.
    pub fn any_stray(
        &self,
        inside: Rect,
        moves: Moves,
        budget: &mut Budget,
        mut test: impl FnMut(Point, RangeInclusive<Moves>, &mut Budget) -> Result<bool, Halt>,
    ) -> Result<bool, Halt> {
        let (reach, sides) = (self.ground.piece.reach, &self.ground.piece.hull.sides);
        let band = inside.grown(Point::both(reach)).within(self.trip.region(moves, reach));
        let (Rect { low, high }, inner) = (band, inside.within(band));
        let rows = (low.y..inner.low.y).chain(inner.high.y + 1..=high.y);
        let rows = rows.map(|y| (Point { y, ..low }, Point { x: 1, y: 0 }, band.sides().x));
        let columns = (low.x..inner.low.x).chain(inner.high.x + 1..=high.x);
        let columns =
            columns.map(|x| (Point { x, ..inner.low }, Point { x: 0, y: 1 }, inner.sides().y));
        for (first, step, length) in rows.chain(columns) {
            budget.spend((sides.len() * sides.len()) as Work * PROBE / 4)?;
            for steps in near_enough(sides, self.trip, moves, [first, step], length) {
                let at = first + step * steps;
                if let Some(times) = self.times_at(at, moves, budget)?
                    && test(at, times, budget)?
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The moves after which a route of the plane with so many could be on a square, if any.
    pub fn times_at(
        &self,
        at: Point,
        moves: Moves,
        budget: &mut Budget,
    ) -> Result<Option<RangeInclusive<Moves>>, Halt> {
        budget.spend(2 * PROBE)?;
        let before = self.left_from(Heading::Backward, at, budget)?;
        let both = before.zip(self.left_from(Heading::Forward, at, budget)?);
        Ok(both.map(|(before, after)| before..=moves - after).filter(|times| !times.is_empty()))
    }
}

/// The steps along a line at which a detour takes at most so many moves, by the piece's speed. Any
/// side measures too few for the way there, and any for the way on, and both are linear.
fn near_enough(
    sides: &[Side],
    trip: Trip,
    moves: Moves,
    [first, step]: [Point; 2],
    length: i128,
) -> Range<i128> {
    let (mut start, mut end) = (0, length);
    for (there, on) in sides.iter().flat_map(|a| sides.iter().map(move |b| (a, b))) {
        let cost = |way_there, way_on| {
            there.normal.dot(way_there) * on.speed + on.normal.dot(way_on) * there.speed
        };
        let spare = moves * there.speed * on.speed - cost(first - trip.from, trip.to - first);
        match cost(step, -step) {
            0 if spare < 0 => end = 0,
            0 => {}
            slope @ 1.. => end = end.min(spare.div_euclid(slope) + 1),
            slope => start = start.max(-spare.div_euclid(-slope)),
        }
    }
    start..end
}

#[cfg(test)]
#[test]
fn the_steps_near_enough_are_just_those_that_the_speeds_allow() {
    let sides = super::hull::Hull::of(&crate::Leaper::ZEBRA.into()).sides;
    let trip = Trip { from: (1, 2).into(), to: (20, 9).into() };
    // The zebra's speeds are 3 and 5, so these are fifteenths of a move.
    let least = |way| sides.iter().map(|it| it.normal.dot(way) * 15 / it.speed).max().unwrap();
    for (y, moves) in (-12..0).flat_map(|y| (7..12).map(move |moves| (y, moves))) {
        let (first, step) = (Point { x: -9, y }, Point { x: 1, y: 0 });
        let detour = |at: Point| least(at - trip.from) + least(trip.to - at);
        let allowed = (0..40).filter(|&steps| detour(first + step * steps) <= 15 * moves);
        assert!(near_enough(&sides, trip, moves, [first, step], 40).eq(allowed));
    }
}
