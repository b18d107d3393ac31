//! Breadth-first search, a tile at a time.
//!
//! The tiles that have a front are linked into a list, so a move costs nothing for the others.

use super::grid::{Grid, Place, columns_below};
use super::tile::{self, Tile};
use crate::Piece;

const END: u32 = u32::MAX;

pub(super) struct Flood<'a, P> {
    pub tiles: &'a mut [Tile],
    columns: u32,
    piece: P,
    /// The distance of the latest front.
    pub moves: u64,
    /// Its first tile.
    head: u32,
    /// All ones while new squares are to be marked.
    pub marking: u64,
}

impl<'a, P: Piece> Flood<'a, P> {
    /// Forgets the last flood.
    #[inline]
    pub fn over<T>(storage: &'a mut [Tile], grid: &Grid<T>, piece: P) -> Self {
        let tiles = storage.get_mut(..grid.count as usize).unwrap_or_default();
        for tile in tile::each_mut(tiles) {
            (tile.closed, tile.marks, tile.fronts) = (tile.blocked, 0, [0; 2]);
        }
        Self { tiles, columns: grid.columns, piece, moves: 0, head: END, marking: 0 }
    }

    /// Lets the flood enter a square, though it may be blocked.
    #[inline]
    pub fn open(&mut self, place: Place) {
        if let Some(tile) = tile::at_mut(self.tiles, place.tile) {
            tile.closed &= !place.bit;
        }
    }

    /// Adds to the latest front those of the squares that are still open.
    #[inline]
    pub fn reach(&mut self, index: usize, squares: u64) {
        let Some(tile) = tile::at_mut(self.tiles, index) else { return };
        let (fresh, side) = (squares & !tile.closed, self.moves as usize % 2);
        if fresh == 0 {
            return;
        }
        if tile.fronts[side] == 0 {
            (tile.links[side], self.head) = (self.head, index as u32);
        }
        tile.fronts[side] |= fresh;
        tile.closed |= fresh;
        tile.marks |= fresh & self.marking;
    }

    #[inline]
    pub fn has_front(&self) -> bool {
        self.head != END
    }

    /// Shows `visit` each tile's part of the front, and then moves the front on by one move.
    #[inline]
    pub fn advance(&mut self, mut visit: impl FnMut(&mut Tile, u64)) {
        let side = self.moves as usize % 2;
        let mut index = core::mem::replace(&mut self.head, END) as usize;
        self.moves += 1;
        while let Some(tile) = tile::at_mut(self.tiles, index) {
            let (front, next, column) =
                (core::mem::take(&mut tile.fronts[side]), tile.links[side], tile.column);
            visit(tile, front);
            if self.piece.is_knight() {
                self.spread_knights(index, column, front);
            } else {
                self.spread_leapers(index, column, front);
            }
            index = next as usize;
        }
    }

    /// Knights on one tile reach that tile and the eight round it.
    #[inline]
    fn spread_knights(&mut self, index: usize, column: u32, front: u64) {
        let (first, first_two) = (front & columns_below(1), front & columns_below(2));
        let (last, last_two) = (front & !columns_below(7), front & !columns_below(6));
        let one_aside = (front ^ last) << 1 | (front ^ first) >> 1;
        let two_aside = (front ^ last_two) << 2 | (front ^ first_two) >> 2;
        self.reach_column(index, &[one_aside, two_aside]);
        if column > 0 {
            self.reach_column(index.wrapping_sub(1), &[first << 7, first_two << 6]);
        }
        if column + 1 < self.columns {
            self.reach_column(index + 1, &[last >> 7, last_two >> 6]);
        }
    }

    /// Finishes the moves that have gone one and two squares aside into this tile.
    #[inline]
    fn reach_column(&mut self, index: usize, &[one, two]: &[u64; 2]) {
        // An index below the first row wraps round, and so is past the last.
        self.reach(index.wrapping_sub(self.columns as usize), one << 48 | two << 56);
        self.reach(index, one << 16 | one >> 16 | two << 8 | two >> 8);
        self.reach(index.wrapping_add(self.columns as usize), one >> 48 | two >> 56);
    }

    /// Each move shifts the tile's squares onto at most four tiles.
    fn spread_leapers(&mut self, index: usize, column: u32, front: u64) {
        let (column, columns) = (i64::from(column), i64::from(self.columns));
        for step in self.piece.steps() {
            let (dx, dy) = self.piece.offset(step);
            let (right, up) = ((dx & 7) as u8, 8 * (dy & 7) as u32);
            let staying = front & columns_below(8 - right);
            let shifted =
                [(dx >> 3, staying << right), ((dx >> 3) + 1, (front ^ staying) >> (8 - right))];
            for (aside, squares) in shifted {
                if squares == 0 || !(0..columns).contains(&(column + aside)) {
                    continue;
                }
                let lower = index as i64 + aside + (dy >> 3) * columns;
                for (index, squares) in
                    [(lower, squares << up), (lower + columns, squares.unbounded_shr(64 - up))]
                {
                    self.reach(index.try_into().unwrap_or(usize::MAX), squares);
                }
            }
        }
    }
}
