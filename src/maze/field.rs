//! The distances to all the squares of a maze at once.

use super::flood::Flood;
use super::{Maze, Tile};
use crate::word::Word;
use crate::{Coord, Distance, Error, Piece};

impl<T: Coord, S: AsRef<[Tile]> + AsMut<[Tile]>, P: Piece> Maze<T, S, P> {
    /// Writes the distance from the nearest of the `starts` to each square of the board, row by
    /// row: x changes fastest, and y = 0 comes first. A blocked or unreachable square gets
    /// [`Distance::NO_ANSWER`].
    ///
    /// # Errors
    ///
    /// - [`Error::LengthMismatch`] unless `out` has one place a square, and [`Error::OffBoard`].
    ///   `out` is then untouched.
    /// - [`Error::Overflow`] if a distance outgrows `D`. The nearer squares still get theirs.
    ///
    /// ```
    /// # use knight_moves::{Board, maze::{Maze, Tile}};
    /// let mut maze = Maze::new(&Board::new(3, 3), [Tile::EMPTY])?;
    /// maze.set_blocked((2, 1), true)?;
    /// let mut out = [0_u8; 9];
    /// maze.distance_field(&[(0, 0)], &mut out)?;
    /// assert_eq!(out, [0,   5,   2,
    ///                  3, 255, 255,
    ///                  6,   1,   4]);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn distance_field<D: Distance>(
        &mut self,
        starts: &[(T, T)],
        out: &mut [D],
    ) -> Result<(), Error> {
        let width = self.row_length(out.len()).ok_or(Error::LengthMismatch)?;
        let mut flood = self.flood_from(starts)?;
        out.fill(D::NO_ANSWER);
        while flood.has_front() {
            if flood.moves == D::NO_ANSWER.to_u64() {
                return Err(Error::Overflow);
            }
            let moves = Word::from_u64(flood.moves);
            flood.advance(|tile, front| write(out, width, tile, front & !tile.blocked, moves));
        }
        Ok(())
    }

    /// `None` unless the board has this many squares.
    // Holds a product: see the AVR rules in `docs/contributing.md`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn row_length(&self, squares: usize) -> Option<usize> {
        let Some((x, y)) = self.board().far_corner() else { return (squares == 0).then_some(0) };
        let side = |last: T| usize::try_from(last.to_word().to_u64()).ok()?.checked_add(1);
        side(x)
            .filter(|width| side(y).and_then(|height| width.checked_mul(height)) == Some(squares))
    }

    pub(super) fn flood_from(&mut self, starts: &[(T, T)]) -> Result<Flood<'_, P>, Error> {
        let mut flood = Flood::over(self.storage.as_mut(), &self.grid, self.piece);
        for &start in starts {
            let place = self.grid.place(start)?;
            flood.open(place);
            flood.reach(place.tile, place.bit);
        }
        Ok(flood)
    }
}

// Holds a product: see the AVR rules in `docs/contributing.md`.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
fn write<D: Copy>(out: &mut [D], width: usize, tile: &Tile, mut squares: u64, moves: D) {
    let corner = 8 * (tile.row as usize * width + tile.column as usize);
    while squares != 0 {
        let bit = squares.trailing_zeros() as usize;
        if let Some(entry) = out.get_mut(corner + bit / 8 * width + bit % 8) {
            *entry = moves;
        }
        squares &= squares - 1;
    }
}
