//! The tiles that a flood has come to, numbered in that order. So a flood costs memory only where
//! it goes, on a board of any size.

use alloc::vec::Vec;

use crate::solver::budget::{Budget, Halt, Work};
use crate::solver::memory::{Map, push, with_spare_entry};
use crate::solver::point::{Point, Rect};
use crate::solver::tile::{self, Tile};
use crate::solver::walls::Walls;

/// A tile's number.
pub type Slot = u32;
const NO_SLOT: Slot = Slot::MAX;

/// Every so many rows and columns of the board. Tiles are made of just these squares.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The square that is the grid's (0, 0).
    origin: Point,
    pub scale: i128,
}

impl Grid {
    pub const EVERY_SQUARE: Self = Self { origin: Point::ZERO, scale: 1 };

    pub fn through(square: Point, scale: i128) -> Self {
        Self { origin: square.zip(Point::both(scale), i128::rem_euclid), scale }
    }

    #[inline]
    pub fn square(self, point: Point) -> Point {
        self.origin + point * self.scale
    }

    /// The tile and the bit of a square, if it is on the grid.
    #[inline]
    pub fn place(self, square: Point) -> Option<(Tile, u64)> {
        let point = self.at_or_below(square);
        (self.square(point) == square).then(|| tile::place(point))
    }

    /// The grid's points whose squares lie in a region.
    pub fn inside(self, region: Rect) -> Rect {
        let low = self.at_or_below(region.low + Point::both(self.scale - 1));
        Rect { low, high: self.at_or_below(region.high) }
    }

    /// The bits of a tile of the grid whose squares are walls.
    pub fn walls_on(self, tile: Tile, walls: &Walls, budget: &mut Budget) -> Result<u64, Halt> {
        let low = tile::corner(tile);
        let squares = Rect { low: self.square(low), high: self.square(low + Point::both(7)) };
        let suspects = if walls.any_within(squares, budget)? { u64::MAX } else { 0 };
        budget.spend(8 * Work::from(suspects.count_ones()))?;
        Ok(tile::only(tile, suspects, |point| walls.contains(self.square(point))))
    }

    #[inline]
    fn at_or_below(self, square: Point) -> Point {
        (square - self.origin).zip(Point::both(self.scale), i128::div_euclid)
    }
}

#[derive(Clone)]
pub struct Atlas {
    pub grid: Grid,
    /// The slots of 4×4 tiles lie together, as neighbours are looked up together.
    pages: Map<Tile, [Slot; 16]>,
    tiles: Vec<Tile>,
}

/// A tile's page, and its place there.
#[inline]
fn page((x, y): Tile) -> (Tile, usize) {
    ((x >> 2, y >> 2), (4 * (y & 3) + (x & 3)) as usize)
}

impl Atlas {
    pub fn new(grid: Grid) -> Self {
        Self { grid, pages: Map::default(), tiles: Vec::new() }
    }

    /// By slot.
    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    #[inline]
    pub fn tile(&self, slot: Slot) -> Tile {
        self.tiles[slot as usize]
    }

    /// The slot and the bit of a square, if the flood has come to its tile.
    #[inline]
    pub fn place(&self, square: Point) -> Option<(Slot, u64)> {
        let (tile, bit) = self.grid.place(square)?;
        Some((self.known_slot(tile)?, bit))
    }

    /// A tile's slot. A new tile gets the next.
    #[inline]
    pub fn slot(&mut self, tile: Tile) -> Result<Slot, Halt> {
        self.known_slot(tile).map_or_else(|| self.add(tile), Ok)
    }

    #[inline]
    fn known_slot(&self, tile: Tile) -> Option<Slot> {
        let (page, place) = page(tile);
        Some(self.pages.get(&page)?[place]).filter(|&slot| slot != NO_SLOT)
    }

    fn add(&mut self, tile: Tile) -> Result<Slot, Halt> {
        push(&mut self.tiles, tile)?;
        let slot = Slot::try_from(self.tiles.len()).map_err(|_| Halt::OutOfMemory)? - 1;
        let (page, place) = page(tile);
        with_spare_entry(&mut self.pages)?.entry(page).or_insert([NO_SLOT; 16])[place] = slot;
        Ok(slot)
    }
}
