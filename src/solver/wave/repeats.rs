//! Skips the part of a trip where a wave only repeats itself.
//!
//! A layer depends on the one before it, on the earlier ones that closed squares within its reach,
//! and on the walls and edges there. So if all those are earlier ones moved along, all that follows
//! is too, up to the next wall or edge. Walls and edges only take squares away, so a part of the wave
//! that would never come to the target without them can be dropped.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::sliding::{shifts_to_cover, shifts_within};
use super::{Period, Wave};
use crate::solver::budget::{Budget, Halt, Work};
use crate::solver::flood::Patch;
use crate::solver::memory::{collect, push};
use crate::solver::point::{Point, Rect};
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
    /// How often it can be shifted before it meets an edge.
    room: i128,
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
        let target = self.problem.trip.target(self.heading);
        let to_target = |repeat: &Repeat| shifts_to_cover(repeat.near, repeat.period.shift, target);
        for zone in beyond {
            if self.repeat_within(zone, budget)?.is_some_and(|repeat| to_target(&repeat).is_none())
            {
                return self.drop_part(zone);
            }
        }
        let Some(repeat) = self.repeat_within(all, budget)? else { return Ok(()) };
        match to_target(&repeat) {
            Some(times) => self.jump(&repeat, times - 1, budget),
            None => self.drop_part(all),
        }
    }

    /// Only periods that shift by whole tiles are sought, as a multiple of any period does.
    fn repeat_within(&self, zone: Rect, budget: &mut Budget) -> Result<Option<Repeat>, Halt> {
        let last = self.layers.latest_run().end - 1;
        let earlier = self.layers.latest_run().start..last;
        budget.spend(16 * self.front.patches.len() as Work)?;
        if self.clear_surroundings(last..=last, zone, budget)?.is_none() {
            return Ok(None);
        }
        let sum = |layer| self.part(layer, zone).fold(0, |sum, it| it.squares.wrapping_add(sum));
        let (own_sum, mut first, mut unread) = (sum(last), last, last);
        for before in earlier.clone().rev() {
            budget.spend(4 * self.layers.stored(before).len() as Work)?;
            if sum(before) != own_sum {
                continue;
            }
            let moved_on = (before..unread).flat_map(|layer| self.part(layer, zone));
            let ages = moved_on.map(|patch| self.front.age_around(patch.slot));
            let age = ages.max().unwrap_or(0) as usize;
            // Tiles as old as the run may have squares that were closed before it.
            if age >= earlier.len() {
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
        let Some((tiles, near)) =
            tiles.zip(self.clear_surroundings(layers.clone(), zone, budget)?)
        else {
            return Ok(None);
        };
        debug_assert!(tiles != (0, 0), "no square is reached twice");
        let period = Period { moves, shift: tile::corner(tiles) * self.front.atlas.grid.scale };
        let Some(room) = shifts_within(self.problem.ground.bounds, near, period.shift) else {
            return Ok(None);
        };
        let lasts = self.lens.keeps_out(&self.problem, self.heading, period, budget)?;
        Ok(lasts.then_some(Repeat { period, tiles, layers, near, room }))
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
    fn clear_surroundings(
        &self,
        layers: RangeInclusive<usize>,
        zone: Rect,
        budget: &mut Budget,
    ) -> Result<Option<Rect>, Halt> {
        let ground = self.problem.ground;
        let patches = layers.flat_map(|layer| self.part(layer, zone));
        let corners = patches.map(|patch| Rect::at(self.corner(patch))).reduce(Rect::joined);
        let margin = Point::both(ground.piece.reach + 8 * ground.piece.scale);
        match corners.map(|corners| corners.grown(margin)) {
            Some(near) if zone.holds(near) && !ground.walls.any_within(near, budget)? => {
                Ok(Some(near))
            }
            _ => Ok(None),
        }
    }

    /// Goes on by up to so many periods, as far as nothing is in the way.
    fn jump(&mut self, repeat: &Repeat, most: i128, budget: &mut Budget) -> Result<(), Halt> {
        let Repeat { period, tiles, near, room, .. } = *repeat;
        let most = most.min(room);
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
