//! The distances of a whole region, in an array.

use alloc::vec::Vec;

use super::{Front, Grid, Patch};
use crate::solver::budget::{Budget, Halt, Limits};
use crate::solver::ground::Ground;
use crate::solver::memory::{collect, filled};
use crate::solver::point::{Moves, Point, Rect};
use crate::solver::tile;
use crate::solver::trip::Heading;

const UNREACHED: u32 = u32::MAX;
/// Neither a region's area nor the spread of its seeds is more, so their sum fits a cell.
const LARGEST: u32 = i32::MAX as u32;

/// The moves from the nearest source, by routes that stay in the region.
pub struct Flood {
    pub region: Rect,
    /// Row by row, less `base`.
    cells: Vec<u32>,
    base: Moves,
}

/// Whether the limits let a flood cover the region.
pub fn fits(region: Rect, limits: Limits) -> bool {
    region.area() <= limits.area.min(LARGEST.into()).into()
}

impl Flood {
    /// The region is the ground's bounds. The sources lie in it, and may be walls.
    pub fn from_sources(
        ground: Ground,
        heading: Heading,
        sources: &[Point],
        budget: &mut Budget,
    ) -> Result<Self, Halt> {
        Self::from_seeds(ground, heading, &collect(sources.iter().map(|&at| (0, at)))?, budget)
    }

    /// Each seed starts with so many moves behind it, and they come fewest first.
    pub fn from_seeds(
        ground: Ground,
        heading: Heading,
        seeds: &[(Moves, Point)],
        budget: &mut Budget,
    ) -> Result<Self, Halt> {
        debug_assert!(seeds.is_sorted_by_key(|seed| seed.0));
        let [base, last] = [seeds.first(), seeds.last()].map(|it| it.map_or(0, |seed| seed.0));
        let region = ground.bounds;
        if !fits(region, budget.limits) || i32::try_from(last - base).is_err() {
            return Err(Halt::PastLimit);
        }
        budget.accepting(|budget| {
            let mut flood = Self { region, cells: filled(UNREACHED, region.area(), budget)?, base };
            flood.spread(
                Front::new(ground, heading, Grid::EVERY_SQUARE, budget)?,
                seeds,
                budget,
            )?;
            Ok(flood)
        })
    }

    fn spread(
        &mut self,
        mut front: Front,
        seeds: &[(Moves, Point)],
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let mut seeds = seeds.iter().peekable();
        while let Some(&&(first, _)) = seeds.peek() {
            for moves in first.. {
                self.write(&front, moves, budget)?;
                while let Some(&(_, at)) = seeds.next_if(|seed| seed.0 == moves) {
                    let index = self.index(at);
                    if self.cells[index] == UNREACHED {
                        self.cells[index] = (moves - self.base) as u32;
                        front.add(at, budget)?;
                    }
                }
                if front.patches.is_empty() {
                    break;
                }
                front.advance(budget)?;
            }
        }
        Ok(())
    }

    fn write(&mut self, front: &Front, moves: Moves, budget: &mut Budget) -> Result<(), Halt> {
        budget.spend(16 * front.patches.len() as u64)?;
        let (width, moves) = (self.region.sides().x as usize, (moves - self.base) as u32);
        for &Patch { slot, mut squares } in &front.patches {
            // The tile's corner may lie before the region.
            let corner = self.index(tile::corner(front.atlas.tile(slot)));
            while let Some(Point { x, y }) = tile::pop(&mut squares) {
                self.cells[corner.wrapping_add(y as usize * width + x as usize)] = moves;
            }
        }
        Ok(())
    }

    #[inline]
    pub fn get(&self, point: Point) -> Option<Moves> {
        let cell = self.cells[self.region.contains(point).then(|| self.index(point))?];
        (cell != UNREACHED).then(|| self.base + Moves::from(cell))
    }

    #[inline]
    fn index(&self, point: Point) -> usize {
        let Point { x, y } = point - self.region.low;
        (y * self.region.sides().x + x) as usize
    }
}

#[cfg(test)]
#[test]
fn a_flood_is_refused_if_its_area_or_its_distances_do_not_fit() {
    use crate::solver::{ground::Piece, walls::Walls};

    let (board, piece) = (&crate::Board::new(4, 4), &Piece::new(crate::Leaper::new(0, 1).into()));
    let (walls, bounds) = (&Walls::default(), Rect::of(board));
    let ground = Ground::new(board, piece, walls, bounds);
    let flood = |area, spread: Moves| {
        let mut budget = Budget::default();
        budget.limits.area = area;
        budget.begin(1);
        let seeds = [(1 << 70, Point::ZERO), ((1 << 70) + spread, Point::both(3))];
        Flood::from_seeds(ground, Heading::Forward, &seeds, &mut budget)
            .map(|it| it.get(Point::both(2)))
    };
    assert_eq!(
        [flood(16, 1), flood(16, LARGEST.into())],
        [3, 4].map(|it| Ok(Some((1 << 70) + it)))
    );
    assert_eq!([flood(15, 1), flood(16, 1 << 31)], [Err(Halt::PastLimit); 2]);
}
