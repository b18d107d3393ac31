//! Breadth-first search of a whole region, into an array.

mod padded;
pub mod tiled;

use alloc::vec::Vec;

use super::budget::Effort;
use super::ground::{Ground, Heading};
use super::memory::collect;
use super::point::{Moves, Point, Rect};
use crate::Error;

/// The least of the values that are not distances.
const NO_DISTANCE: u32 = u32::MAX - 2;

/// The moves from the nearest source, by routes that stay in the region.
pub struct Flood {
    pub region: Rect,
    /// The region, and any padding.
    frame: Rect,
    /// Row by row, less `base`.
    cells: Vec<u32>,
    base: Moves,
}

impl Flood {
    /// The sources lie in the region, and may be walls.
    pub fn from_sources(
        ground: &Ground,
        heading: Heading,
        region: Rect,
        sources: &[Point],
        effort: &mut Effort,
    ) -> Result<Self, Error> {
        match ground.piece.set(heading).as_leaper() {
            Some(leaper) => tiled::flood(ground, leaper, region, sources, effort),
            None => {
                let seeds = collect(sources.iter().map(|&source| (0, source)))?;
                Self::from_seeds(ground, heading, region, &seeds, None, effort)
            }
        }
    }

    #[inline]
    pub fn get(&self, point: Point) -> Option<Moves> {
        let cell = self.cells[self.region.contains(point).then(|| self.index(point))?];
        (cell < NO_DISTANCE).then(|| self.base + Moves::from(cell))
    }

    #[inline]
    fn index(&self, point: Point) -> usize {
        let Point { x, y } = point - self.frame.low;
        y as usize * self.frame.sides().x as usize + x as usize
    }
}

/// Whether the limits let a flood cover the region.
pub fn fits(region: Rect, effort: &Effort) -> bool {
    region.area() <= effort.limits.area.min(u64::from(NO_DISTANCE) / 16).into()
}
