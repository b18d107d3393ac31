//! Skips the part of a trip where a wave only repeats itself.
//!
//! A layer depends on the one before it, on the earlier ones that closed squares within its reach,
//! and on the walls and edges there. So if all those are earlier ones moved along, all that follows
//! is too, up to the next wall or edge. Walls and edges only take squares away, so a part of the wave
//! that would never come to the target without them can be dropped.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Period, Wave};
use crate::solver::budget::{Budget, Halt, Work};
use crate::solver::flood::Patch;
use crate::solver::memory::{collect, push};
use crate::solver::point::{ENDLESS, Point, Rect};
use crate::solver::tile::{self, Tile};

/// Some last layers, or their parts within a zone, that show a period.
struct Repeat {
    period: Period,
    /// The period's shift, in tiles.
    tiles: Tile,
    /// All the stored layers that the next ones depend on.
    layers: RangeInclusive<usize>,
    /// A rectangle round all that their squares can look at. No wall is in it.
    near: Rect,
}

impl Wave<'_> {
    pub(super) fn skip_repeats(&mut self, budget: &mut Budget) -> Result<(), Halt> {
        let (all, span) = (Rect::PLANE, self.problem.trip.span());
        // On a strip, parts of the wave run off past either end of the trip.
        let beyond = [
            Rect { low: Point { x: span.high.x, ..all.low }, ..all },
            Rect { low: Point { y: span.high.y, ..all.low }, ..all },
            Rect { high: Point { x: span.low.x, ..all.high }, ..all },
            Rect { high: Point { y: span.low.y, ..all.high }, ..all },
        ];
        for zone in [all].into_iter().chain(beyond) {
            let Some(repeat) = self.repeat_within(zone, budget)? else { continue };
            let target = self.problem.trip.target(self.heading);
            match shifts_to_cover(repeat.near, repeat.period.shift, target) {
                None => return self.drop_part(zone),
                Some(times) if zone == all => return self.jump(&repeat, times - 1, budget),
                Some(_) => {}
            }
        }
        Ok(())
    }

    /// Only periods that shift by whole tiles are sought, as a multiple of any period does.
    fn repeat_within(&self, zone: Rect, budget: &mut Budget) -> Result<Option<Repeat>, Halt> {
        let (oldest, last) = (self.layers.latest_run().start, self.layers.latest_run().end - 1);
        budget.spend(16 * self.front.patches.len() as Work)?;
        if self.clear_surroundings(last..=last, zone).is_none() {
            return Ok(None);
        }
        let sum = |layer| self.part(layer, zone).fold(0, |sum, it| it.squares.wrapping_add(sum));
        let (own_sum, mut first, mut unread) = (sum(last), last, last);
        for before in (oldest..last).rev() {
            budget.spend(4 * self.layers.stored(before).len() as Work)?;
            if sum(before) != own_sum {
                continue;
            }
            let moved_on = (before..unread).flat_map(|layer| self.part(layer, zone));
            let ages = moved_on.map(|patch| self.front.age_around(patch.slot));
            let age = ages.max().unwrap_or(0) as usize;
            // Tiles as old as the run may have squares that were closed before it.
            if age >= last - oldest {
                break;
            }
            (first, unread) = (first.min(last - age), before);
            if let Some(repeat) = self.repeat(first..=last, last - before, zone, budget)? {
                return Ok(Some(repeat));
            }
        }
        Ok(None)
    }

    /// Checks that each of some layers' parts is the one so many before it, moved along.
    fn repeat(
        &self,
        layers: RangeInclusive<usize>,
        moves: usize,
        zone: Rect,
        budget: &mut Budget,
    ) -> Result<Option<Repeat>, Halt> {
        let mut tiles = None;
        for layer in *layers.start()..=layers.end() - moves {
            let (early, late) = (self.sorted(layer, zone)?, self.sorted(layer + moves, zone)?);
            budget.spend(64 * (early.len() + 1) as Work)?;
            let mut is_moved = |(&(a, early), &(b, late)): (&(Tile, u64), &(Tile, u64))| {
                let shift = (b.0 - a.0, b.1 - a.1);
                early == late && *tiles.get_or_insert(shift) == shift
            };
            if early.len() != late.len() || !early.iter().zip(&late).all(&mut is_moved) {
                return Ok(None);
            }
        }
        let Some((tiles, near)) = tiles.zip(self.clear_surroundings(layers.clone(), zone)) else {
            return Ok(None);
        };
        debug_assert!(tiles != (0, 0), "no square is reached twice");
        let period = Period { moves, shift: tile::corner(tiles) * self.front.atlas.grid.scale };
        let lasts = self.periods_to_an_edge(near, period.shift).is_some()
            && self.lens.keeps_out(&self.problem, self.heading, period, budget)?;
        Ok(lasts.then_some(Repeat { period, tiles, layers, near }))
    }

    /// The patches of a stored layer whose tiles have their corners in a zone.
    fn part(&self, layer: usize, zone: Rect) -> impl Iterator<Item = Patch> {
        self.layers.stored(layer).iter().copied().filter(move |&it| zone.contains(self.corner(it)))
    }

    fn corner(&self, patch: Patch) -> Point {
        self.front.atlas.grid.square(tile::corner(self.front.atlas.tile(patch.slot)))
    }

    fn sorted(&self, layer: usize, zone: Rect) -> Result<Vec<(Tile, u64)>, Halt> {
        let part = self.part(layer, zone).map(|it| (self.front.atlas.tile(it.slot), it.squares));
        let mut part = collect(part)?;
        part.sort_unstable();
        Ok(part)
    }

    /// A rectangle round all the tiles within reach of some layers' parts, if it has no walls and
    /// lies in the zone. Then those parts and the rest of the wave do not touch.
    fn clear_surroundings(&self, layers: RangeInclusive<usize>, zone: Rect) -> Option<Rect> {
        let ground = self.problem.ground;
        let patches = layers.flat_map(|layer| self.part(layer, zone));
        let corners = patches.map(|patch| Rect::at(self.corner(patch))).reduce(Rect::joined)?;
        let near = corners.grown(Point::both(ground.piece.reach + 8 * ground.piece.scale));
        (zone.holds(near) && ground.walls.within(near).next().is_none()).then_some(near)
    }

    /// How often a rectangle can be shifted and stay on the board; `None` if it is not on it now.
    /// An edge that runs along the shift does not count, as it is the same everywhere.
    fn periods_to_an_edge(&self, near: Rect, shift: Point) -> Option<i128> {
        let bounds = self.problem.ground.bounds;
        let (below, above) = (near.low - bounds.low, bounds.high - near.high);
        let room = |shift: i128, below: i128, above: i128| match shift {
            0 => Some(ENDLESS),
            _ if below.min(above).is_negative() => None,
            1.. => Some(above / shift),
            _ => Some(below / -shift),
        };
        Some(room(shift.x, below.x, above.x)?.min(room(shift.y, below.y, above.y)?))
    }

    /// Goes on by up to so many periods, as far as nothing is in the way.
    fn jump(&mut self, repeat: &Repeat, most: i128, budget: &mut Budget) -> Result<(), Halt> {
        let Repeat { period, tiles, near, .. } = *repeat;
        let most = self.periods_to_an_edge(near, period.shift).map_or(0, |room| room.min(most));
        let after = |times: &i128| near.moved(period.shift * *times);
        let swept = |times: RangeInclusive<i128>| after(times.start()).joined(after(times.end()));
        let meeting = |wall| shifts_to_cover(near, period.shift, wall);
        let met = self.problem.ground.walls.first_met(most, swept, meeting, budget)?;
        let times @ 1.. = met.map_or(most, |met| met - 1) else { return Ok(()) };

        let (dx, dy) = (tiles.0 * times as i64, tiles.1 * times as i64);
        let mut moved = Vec::new();
        for layer in repeat.layers.clone() {
            moved.clear();
            for &Patch { slot, squares } in self.layers.stored(layer) {
                let (x, y) = self.front.atlas.tile(slot);
                push(&mut moved, self.front.close((x + dx, y + dy), squares, budget)?)?;
            }
        }
        self.front.patches = moved;
        self.layers.skip(Some((period, times)), &self.front.patches)
    }

    fn drop_part(&mut self, zone: Rect) -> Result<(), Halt> {
        let kept = self.front.patches.iter().copied().filter(|&it| !zone.contains(self.corner(it)));
        self.front.patches = collect(kept)?;
        self.layers.skip(None, &self.front.patches)
    }
}

/// The fewest shifts, from 0, after which a rectangle holds a point.
fn shifts_to_cover(rect: Rect, shift: Point, point: Point) -> Option<i128> {
    // The shifts must add up to something from `least` to `most`.
    let along = |shift: i128, least: i128, most: i128| match shift {
        0 => (least..=most).contains(&0).then_some((0, ENDLESS)),
        1.. => Some((-(-least).div_euclid(shift), most.div_euclid(shift))),
        _ => Some((-most.div_euclid(-shift), (-least).div_euclid(-shift))),
    };
    let (least, most) = (point - rect.high, point - rect.low);
    let (x, y) = (along(shift.x, least.x, most.x)?, along(shift.y, least.y, most.y)?);
    Some(x.0.max(y.0).max(0)).filter(|&first| first <= x.1.min(y.1))
}

#[cfg(test)]
#[test]
fn the_shifts_to_cover_a_point_are_those_of_a_walk() {
    let (rect, around) = (Rect { low: (-1, 0).into(), high: (2, 1).into() }, Point::both(7));
    for shift in Rect::at(Point::ZERO).grown(Point::both(3)).points() {
        for point in rect.grown(around).points() {
            let walked = (0..20).find(|&times| rect.moved(shift * times).contains(point));
            assert_eq!(shifts_to_cover(rect, shift, point), walked);
        }
    }
}
