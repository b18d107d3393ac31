//! Breadth-first search, two rows at a time.
//!
//! Every move changes the square's colour, so a ring has squares of just one. Two neighbouring
//! rows of it then use different columns, and share a word:
//!
//! ```text
//! odd row     . b . b . b . b
//! even row    a . a . a . a .        the word    a b a b a b a b
//! ```
//!
//! A move from a ring lands in the ring before or the ring after, so no older one is kept.

use super::{Row, RowMaze};
use crate::route::step::Step;

#[derive(Clone)]
pub(super) struct Flood<'a, R, const H: usize> {
    walls: &'a [R; H],
    /// Those of the board.
    columns: R,
    /// Those that the latest ring can have in an even row.
    even_rows: R,
    /// The latest ring and the one before, for each pair of rows. An array's length cannot be
    /// `H / 2`, so the upper half stays empty.
    pairs: [[R; 2]; H],
}

impl<'a, R: Row, const H: usize> Flood<'a, R, H> {
    /// The first ring is one square of the board.
    #[cfg_attr(optimised, inline(always))]
    pub fn from(maze: &'a RowMaze<R, H>, (x, y): (u8, u8)) -> Self {
        let mut pairs = [[R::NONE; 2]; H];
        if let Some([ring, _]) = pairs.get_mut(usize::from(y / 2)) {
            *ring = R::column(x);
        }
        let columns = !(!R::from(1) << (usize::from(maze.width.wrapping_sub(1)) % R::COLUMNS));
        let even_rows = R::EVEN_COLUMNS << usize::from((x ^ y) % 2);
        Self { walls: &maze.walls, columns, even_rows, pairs }
    }

    /// Moves on to the next ring. False if that is empty.
    #[inline]
    pub fn advance(&mut self) -> bool {
        let (mut below, mut found) = (R::NONE, R::NONE);
        for pair in 0..H.div_ceil(2) {
            let [here, before] = self.pairs[pair];
            let above = self.pairs.get(pair + 1).map_or(R::NONE, |[ring, _]| *ring);
            let (one_off, two_off) = (here | self.even_rows.choose(above, below), above | below);
            let landings = (one_off << 1 | two_off) << 1 | (one_off >> 1 | two_off) >> 1;

            let walls = |y: usize| self.walls.get(y).copied().unwrap_or(!R::NONE);
            let walls = self.even_rows.choose(walls(2 * pair + 1), walls(2 * pair));
            let ring = landings & self.columns & !(walls | before);
            (self.pairs[pair], below, found) = ([ring, here], here, found | ring);
        }
        self.even_rows = !self.even_rows;
        found != R::NONE
    }

    /// The latest ring's squares in one row.
    #[inline]
    pub fn row(&self, y: usize) -> R {
        let columns = if y.is_multiple_of(2) { self.even_rows } else { !self.even_rows };
        self.pairs.get(y / 2).map_or(R::NONE, |[ring, _]| *ring & columns)
    }

    /// Whether the moves from a square land on the colour of the latest ring.
    #[inline]
    pub fn can_touch(&self, (x, y): (u8, u8)) -> bool {
        !self.even_rows.has(usize::from((x ^ y) % 2))
    }

    /// Whether the step lands in the latest ring, from a square that it `can_touch`.
    #[inline]
    pub fn touches(&self, from: (u8, u8), step: Step) -> bool {
        let (x, y) = step.taken_from((usize::from(from.0), usize::from(from.1)));
        self.pairs.get(y / 2).is_some_and(|[ring, _]| ring.has(x))
    }
}
