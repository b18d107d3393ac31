//! The blocked squares, kept so that those of a region are found without a look at the others.

use core::ops::RangeInclusive;

use super::Square;
use super::budget::{Budget, Halt, PROBE};
use super::memory::Map;
use super::point::{Point, Rect};
use super::tile::{self, Tile};
use super::tuning;

/// A tile of the last level holds a quarter of all that 64 bits can name.
const LEVELS: usize = 21;

/// On level 0, a bit is a wall. On each level above, it is a tile of the level below that has any.
#[derive(Clone, Default)]
pub struct Walls {
    /// By level and tile. No word is 0.
    words: Map<(usize, Tile), u64>,
    count: usize,
}

/// The bit that stands for a point on some level.
fn on_level(level: usize, Point { x, y }: Point) -> Point {
    Point { x: x >> (3 * level), y: y >> (3 * level) }
}

impl Walls {
    pub fn len(&self) -> usize {
        self.count
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        let (tile, bit) = tile::place(point);
        self.on_tile(tile) & bit != 0
    }

    #[inline]
    pub fn on_tile(&self, tile: Tile) -> u64 {
        self.word(0, tile)
    }

    #[inline]
    fn word(&self, level: usize, tile: Tile) -> u64 {
        self.words.get(&(level, tile)).copied().unwrap_or(0)
    }

    pub fn add(&mut self, square: Square) -> Result<(), Halt> {
        debug_assert!(!self.contains(square.into()));
        self.words.try_reserve(LEVELS)?;
        self.count += 1;
        for level in 0..LEVELS {
            let (tile, bit) = tile::place(on_level(level, square.into()));
            let word = self.words.entry((level, tile)).or_default();
            *word += bit;
            if *word != bit {
                break;
            }
        }
        Ok(())
    }

    pub fn remove(&mut self, square: Square) {
        debug_assert!(self.contains(square.into()));
        self.count -= 1;
        for level in 0..LEVELS {
            let (tile, bit) = tile::place(on_level(level, square.into()));
            if let Some(word) = self.words.get_mut(&(level, tile)).filter(|word| **word != bit) {
                *word -= bit;
                break;
            }
            self.words.remove(&(level, tile));
        }
    }

    pub fn any_within(&self, region: Rect, budget: &mut Budget) -> Result<bool, Halt> {
        Ok(self.within(region)(budget)?.is_some())
    }

    /// Each call of the result gives another wall of the region. It looks only into tiles that
    /// overlap the region and have walls. Those may be many though the region has none, so each is
    /// paid for.
    pub fn within(&self, region: Rect) -> impl FnMut(&mut Budget) -> Result<Option<Point>, Halt> {
        let Rect { low, high } = region.within(Rect::RANGE);
        let on = move |level| Rect { low: on_level(level, low), high: on_level(level, high) };
        // On this level the region overlaps at most four tiles.
        let top = (Rect { low, high }.sides().size().max(1).ilog(8) as usize).min(LEVELS - 1);
        let mut top_tiles = on(top + 1).points();
        // For each level from here up: the tile that is being read, and its bits that are left.
        let (mut level, mut unread) = (top, [((0, 0), 0); LEVELS]);
        move |budget| {
            loop {
                let (tile, bits) = &mut unread[level];
                let next = match tile::pop(bits).map(|offset| tile::corner(*tile) + offset) {
                    Some(wall) if level == 0 => return Ok(Some(wall)),
                    Some(below) => {
                        level -= 1;
                        Some(below)
                    }
                    None if level == top => top_tiles.next(),
                    None => {
                        level += 1;
                        continue;
                    }
                };
                let Some(tile) = next.and_then(Point::square) else { return Ok(None) };
                budget.spend(PROBE / 2)?;
                unread[level] = (tile, self.word(level, tile) & tile::mask(tile, on(level)));
            }
        }
    }

    /// The first of the steps from 0 to `last` that meets a wall. `near` holds all that some steps
    /// could meet, and `meeting` gives the first step that meets one wall.
    ///
    /// It takes as many steps together as have few walls near them.
    pub fn first_met(
        &self,
        last: i128,
        near: impl Fn(RangeInclusive<i128>) -> Rect,
        meeting: impl Fn(Point) -> Option<i128>,
        budget: &mut Budget,
    ) -> Result<Option<i128>, Halt> {
        let (mut start, mut batch) = (0, tuning::Batch::first(self.count, last));
        while start <= last {
            budget.spend(4 * PROBE)?;
            let steps = start..=last.min(start + batch.more_steps());
            let (mut next_wall, mut met) = (self.within(near(steps.clone())), None);
            for _ in 0..batch.most_walls() {
                let Some(wall) = next_wall(budget)? else { break };
                budget.spend(PROBE)?;
                met = met.into_iter().chain(meeting(wall).filter(|it| steps.contains(it))).min();
            }
            match (next_wall(budget)?, met) {
                (Some(_), _) => batch.shrink(),
                (None, Some(step)) => return Ok(Some(step)),
                (None, None) => {
                    start = steps.end() + 1;
                    batch.grow();
                }
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
#[test]
fn a_region_has_just_its_own_walls() {
    let spots = [i64::MIN, -513, -64, -1, 0, 7, 8, 63, 4096, 1 << 40, i64::MAX];
    let all = || spots.into_iter().flat_map(|x| spots.map(|y| (x, y)));
    let mut walls = Walls::default();
    all().for_each(|wall| walls.add(wall).unwrap());
    all().step_by(3).for_each(|wall| walls.remove(wall));
    let left = || all().zip(0..).filter(|(_, place)| place % 3 != 0).map(|(wall, _)| wall);
    assert_eq!(walls.len(), left().count());
    for (low, high) in all().flat_map(|low| all().step_by(5).map(move |high| (low, high))) {
        let region = Rect { low: low.into(), high: high.into() };
        let (mut next_wall, mut budget) = (walls.within(region), Budget::default());
        budget.begin(u64::MAX);
        let found = core::iter::from_fn(|| next_wall(&mut budget).unwrap());
        let mut found: alloc::vec::Vec<_> = found.collect();
        found.sort();
        assert!(left().map(Point::from).filter(|&wall| region.contains(wall)).eq(found));
    }
    left().for_each(|wall| walls.remove(wall));
    assert!(walls.is_empty() && walls.words.is_empty());
}
