//! Skips the part of a trip where a wave only repeats itself.
//!
//! A layer depends on the few that are remembered, and on the walls and edges within reach. So if
//! all those are earlier ones moved along, all that follows is too, up to the next wall, edge or
//! end. A square that was left out stays left out, as the shift gains nothing on the plane.

use alloc::vec::Vec;

use super::Search;
use super::wave::{Progress, Wave};
use crate::Error;
use crate::solver::budget::{PROBE, Work};
use crate::solver::ground::Heading;
use crate::solver::layers::{Layer, Period};
use crate::solver::memory::collect;
use crate::solver::point::{ENDLESS, Moves, Point, Rect};

/// A leaper's is 1 or 2.
const LONGEST_PERIOD: usize = 24;

impl Search {
    pub(super) fn skip_repeats(&mut self, wave: &mut Wave) -> Result<Progress, Error> {
        if wave.most == ENDLESS {
            self.forget_what_has_left(wave)?;
        }
        let Some((period, seen)) = self.lasting_period(wave)? else { return Ok(Progress::Going) };
        if period.shift == Point::ZERO {
            return wave.ended();
        }
        let allowed = (wave.most - wave.layers.depth()) / period.moves as Moves;
        let times = self.clear_periods(wave, period, seen)?.min(allowed);
        if times > 1 {
            let far = period.shift * times;
            wave.layers.jump(period, times, seen.with(seen.low + far).with(seen.high + far))?;
        }
        Ok(Progress::Going)
    }

    /// The shortest period whose shift can be played in its moves. A shorter one may only have the
    /// squares trade places.
    fn lasting_period(&mut self, wave: &Wave) -> Result<Option<(Period, Rect)>, Error> {
        for (period, seen) in periods_of(&wave.layers.latest.layers, wave.layers.memory) {
            let shift = if wave.heading == Heading::Forward { period.shift } else { -period.shift };
            let on_the_plane = self.plane.distance(shift, &mut self.effort)?;
            if on_the_plane.is_some_and(|moves| moves <= period.moves as Moves) {
                return Ok(Some((period, seen)));
            }
        }
        Ok(None)
    }

    /// How often the squares `seen` can be shifted before they come within reach of anything new.
    /// The number is negative if they are already.
    fn clear_periods(&mut self, wave: &Wave, period: Period, seen: Rect) -> Result<i128, Error> {
        self.effort.spend(self.ground.walls.len() as Work * PROBE / 2)?;
        let (near, shift) = (seen.grown(Point::both(self.ground.piece.reach)), period.shift);
        let bounds = self.ground.bounds;
        let room = |shift: i128, below: i128, above: i128| match shift {
            0 => ENDLESS,
            _ if below < 0 || above < 0 => -1,
            _ => (if shift < 0 { below } else { above }) / shift.abs(),
        };
        let (below, above) = (near.low - bounds.low, bounds.high - near.high);
        let to_edge = room(shift.x, below.x, above.x).min(room(shift.y, below.y, above.y));
        let obstacles = self.ground.walls.iter().chain([wave.trip.source(wave.heading.opposite())]);
        let first_met = obstacles.filter_map(|point| shifts_to_cover(near, shift, point));
        Ok(first_met.fold(to_edge, |times, met| times.min(met - 1)))
    }

    /// On a strip, a part of the wave runs off past either end of the trip. Once it repeats it
    /// would never come back, even with no more walls, so it can be forgotten.
    fn forget_what_has_left(&mut self, wave: &mut Wave) -> Result<(), Error> {
        let (span, reach) = (wave.trip.span(), self.ground.piece.reach);
        let sides = self.ground.bounds.sides();
        let along = if sides.x > sides.y { Point { x: 1, y: 0 } } else { Point { x: 0, y: 1 } };
        for (outward, end) in [(along, span.high), (-along, span.low)] {
            let past = |point: &Point| (*point - end).dot(outward);
            // Those layers in which the part is too far out to touch the rest.
            let is_apart = |layer: &&Layer| {
                layer.iter().any(|it| past(it) > 0)
                    && !layer.iter().any(|it| (1..=reach).contains(&past(it)))
            };
            let memory = wave.layers.memory;
            let layers = wave.layers.latest.layers.iter().rev().take(LONGEST_PERIOD + memory);
            let part = |layer: &Layer| collect(layer.iter().copied().filter(|it| past(it) > 0));
            let mut parts = layers.take_while(is_apart).map(part).collect::<Result<Vec<_>, _>>()?;
            parts.reverse();
            if let Some((period, seen)) = periods_of(&parts, memory).next()
                && period.shift.dot(outward) > 0
                && self.clear_periods(wave, period, seen)? >= 0
            {
                wave.layers.restart(|it| past(it) <= 0)?;
            }
        }
        Ok(())
    }
}

/// The periods of the last layers, the shortest first, and the extent of those that show each.
fn periods_of(layers: &[Layer], memory: usize) -> impl Iterator<Item = (Period, Rect)> {
    (1..=LONGEST_PERIOD).filter_map(move |moves| {
        let shown = &layers[layers.len().checked_sub(moves + memory)?..];
        let shift = *shown[moves].first()? - *shown[0].first()?;
        let repeats = |early: usize| {
            let (before, after) = (&shown[early], &shown[early + moves]);
            before.len() == after.len() && before.iter().zip(after).all(|(&a, &b)| b - a == shift)
        };
        let extent = || shown.iter().flatten().copied().fold(Rect::at(shown[0][0]), Rect::with);
        (0..memory).all(repeats).then(|| (Period { moves, shift }, extent()))
    })
}

/// The fewest shifts, from 0, after which a rectangle holds a point.
fn shifts_to_cover(rect: Rect, shift: Point, point: Point) -> Option<i128> {
    // The shifts must add up to something from `least` to `most`.
    let along = |shift: i128, least: i128, most: i128| match shift {
        0 => (least <= 0 && 0 <= most).then_some((0, ENDLESS)),
        1.. => Some((-(-least).div_euclid(shift), most.div_euclid(shift))),
        _ => Some((-most.div_euclid(-shift), (-least).div_euclid(-shift))),
    };
    let (least, most) = (point - rect.high, point - rect.low);
    let (x, y) = (along(shift.x, least.x, most.x)?, along(shift.y, least.y, most.y)?);
    Some(x.0.max(y.0).max(0)).filter(|&first| first <= x.1.min(y.1))
}
