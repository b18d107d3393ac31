//! Where a maze keeps each square. The tiles lie row by row.

use super::tile::{self, Tile};
use crate::coord::words;
use crate::word::Word;
use crate::{Board, Coord, Error};

const COLUMN: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy)]
pub(super) struct Grid<T> {
    far: (T, T),
    /// Of tiles. Both are 0 on an empty board.
    pub columns: u32,
    pub count: u32,
}

/// A square, as a tile's index and one bit.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub tile: usize,
    pub bit: u64,
}

impl<T: Coord> Grid<T> {
    /// Clears the tiles and walls off what is beyond the edges. `None` if they are too few.
    #[inline]
    pub fn lay_out(board: &Board<T>, tiles: &mut [Tile]) -> Option<Self> {
        let Some(far) = board.far_corner() else {
            return board.is_empty().then_some(Self {
                far: (T::ZERO, T::ZERO),
                columns: 0,
                count: 0,
            });
        };
        let (x, y) = (words(far).0.to_u64(), words(far).1.to_u64());
        let (last_column, last_row) = (u32::try_from(x / 8).ok()?, u32::try_from(y / 8).ok()?);
        let (right, top) = (beyond(x as u8), u64::MAX << 8 << (8 * (y % 8)));
        let (mut tiles, mut count) = (tile::each_mut(tiles), 0_u32);
        for row in 0..last_row.checked_add(1)? {
            for column in 0..last_column.checked_add(1)? {
                let edge = |is_last, squares| if is_last { squares } else { 0 };
                let blocked = edge(column == last_column, right) | edge(row == last_row, top);
                *tiles.next()? = Tile { blocked, column, row, ..Tile::EMPTY };
                count = count.checked_add(1)?;
            }
        }
        Some(Self { far, columns: last_column + 1, count })
    }

    pub fn board(&self) -> Board<T> {
        if self.count == 0 {
            Board::new(T::ZERO, T::ZERO)
        } else {
            Board::with_far_corner(self.far)
        }
    }

    // Holds a product: see the AVR rules in `docs/contributing.md`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn place(&self, square: (T, T)) -> Result<Place, Error> {
        let ((x, y), far) = (words(square), words(self.far));
        if x > far.0 || y > far.1 || self.count == 0 {
            return Err(Error::OffBoard);
        }
        let (x, y) = (x.to_u64(), y.to_u64());
        let tile = (y / 8) as usize * self.columns as usize + (x / 8) as usize;
        Ok(Place { tile, bit: 1 << (8 * (y % 8) + x % 8) })
    }
}

/// A tile's columns to the right of the one that holds `x`.
#[inline]
fn beyond(x: u8) -> u64 {
    !columns_below(x % 8 + 1)
}

/// A tile's first columns, from none to all eight.
#[inline]
pub(super) fn columns_below(count: u8) -> u64 {
    (COLUMN << count).wrapping_sub(COLUMN)
}

impl Place {
    /// Whether the square is among those that `squares` picks from its tile.
    #[inline]
    pub fn has(self, tiles: &[Tile], squares: impl Fn(&Tile) -> u64) -> bool {
        tile::at(tiles, self.tile).is_some_and(|tile| squares(tile) & self.bit != 0)
    }
}
