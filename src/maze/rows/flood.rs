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

use core::array;
use core::borrow::BorrowMut;
use core::mem::replace;
use core::task::Poll;

use super::{Row, RowMaze};
use crate::Error;
use crate::route::step::Steps;

/// The `words` of a flood that starts at a square of the board.
#[cfg_attr(optimised, inline(always))]
pub(super) fn first_ring<R: Row, const H: usize>((x, y): (u8, u8)) -> [R; H] {
    // Zeroing the array at once would link a routine that is larger than the whole flood.
    array::from_fn(|word| if word == usize::from(y & !1) { R::column(x) } else { R::NONE })
}

/// `W` owns or borrows the words. Borrowing spares a chip a copy of them on its stack.
#[derive(Clone)]
pub(super) struct Flood<'a, R, const H: usize, W> {
    walls: &'a [R; H],
    /// Those of the board.
    columns: R,
    /// Those that the latest ring can have in an even row.
    even_rows: R,
    /// For each pair of rows, the latest ring and then the one before.
    words: W,
    /// The last word, if `H` is odd.
    spare: R,
}

impl<'a, R: Row, const H: usize, W: BorrowMut<[R; H]>> Flood<'a, R, H, W> {
    #[cfg_attr(optimised, inline(always))]
    pub fn from(maze: &'a RowMaze<R, H>, (x, y): (u8, u8), first_ring: W) -> Self {
        let columns = R::up_to(maze.width.wrapping_sub(1));
        let even_rows = R::EVEN_COLUMNS << usize::from((x ^ y) % 2);
        Self { walls: &maze.walls, columns, even_rows, words: first_ring, spare: R::NONE }
    }

    /// Moves on to the next ring. False if that is empty.
    #[inline]
    pub fn advance(&mut self) -> bool {
        let (mut below, mut here, mut found) = (R::NONE, self.ring(0), R::NONE);
        for y in (0..H.div_ceil(2)).map(|pair| 2 * pair) {
            let above = self.ring(y + 2);
            let walls = |y: usize| self.walls.get(y).copied().unwrap_or(!R::NONE);
            let walls = self.even_rows.choose(walls(y + 1), walls(y));
            let open = self.landings([below, here, above]) & self.columns & !walls;

            let words = self.words.borrow_mut();
            let before = replace(words.get_mut(y + 1).unwrap_or(&mut self.spare), here);
            words[y] = open & !before;
            (below, here, found) = (here, above, found | words[y]);
        }
        self.even_rows = !self.even_rows;
        found != R::NONE
    }

    /// The steps from a square of the board into the latest ring. If there are none, it moves on
    /// to the next ring.
    #[cfg_attr(optimised, inline(always))]
    pub fn approach(&mut self, from: (u8, u8)) -> Poll<Result<Steps, Error>> {
        let best = self.steps_into_ring(from);
        if !best.is_empty() {
            Poll::Ready(Ok(best))
        } else if self.advance() {
            Poll::Pending
        } else {
            Poll::Ready(Err(Error::Unreachable))
        }
    }

    /// Takes the squares of the latest ring that have several shortest routes, and gives those of
    /// the next. They are paired like the ring's, and squares outside the ring mean nothing.
    #[inline]
    pub fn find_shared(&self, shared: &mut [R; H]) {
        let mut below = R::NONE;
        for y in (0..H.div_ceil(2)).map(|pair| 2 * pair) {
            let ring = [self.ring(y.wrapping_sub(2)), self.ring(y), self.ring(y + 2)];
            let above = shared.get(y + 2).map_or(R::NONE, |&word| word & ring[2]);
            let here = shared[y] & ring[1];
            shared[y] = self.landings([below, here, above]) | self.double_landings(ring);
            below = here;
        }
    }

    /// The latest ring's squares in one row.
    #[inline]
    pub fn row(&self, y: usize) -> R {
        self.ring(y) & self.columns_in(y)
    }

    /// The moves from a square of the board that land in the latest ring.
    #[inline]
    fn steps_into_ring(&self, (x, y): (u8, u8)) -> Steps {
        let (column, y) = (R::column(x), usize::from(y));
        // Nearly always there are none, which one word can tell.
        if column & self.columns_in(y) != R::NONE
            || column
                & self.landings([self.ring(y.wrapping_sub(2)), self.ring(y), self.ring(y + 2)])
                == R::NONE
        {
            return Steps::NONE;
        }
        Steps::matching(|step| {
            let (x, y) = step.taken_from((usize::from(x), y));
            self.ring(y).has(x)
        })
    }

    /// The latest ring in the pair of rows that has this one. It is empty off the board.
    #[inline]
    fn ring(&self, y: usize) -> R {
        self.words.borrow().get(y & !1).copied().unwrap_or(R::NONE)
    }

    /// The columns that the latest ring can have in a row.
    #[inline]
    fn columns_in(&self, y: usize) -> R {
        if y.is_multiple_of(2) { self.even_rows } else { !self.even_rows }
    }

    /// Where moves from the latest ring land, in the middle one of three pairs of rows.
    #[inline]
    fn landings(&self, [below, here, above]: [R; 3]) -> R {
        let (one_off, two_off) = (here | self.even_rows.choose(above, below), above | below);
        (one_off << 1 | two_off) << 1 | (one_off >> 1 | two_off) >> 1
    }

    /// Where two or more moves from the latest ring land.
    #[inline]
    fn double_landings(&self, [below, here, above]: [R; 3]) -> R {
        let beside = self.even_rows.choose(above, below);
        let (one_off, two_off) = (here | beside, above | below);
        let (one_twice, two_twice) = (here & beside, above & below);
        (one_twice << 1 | two_twice | one_off << 1 & two_off) << 1
            | (one_twice >> 1 | two_twice | one_off >> 1 & two_off) >> 1
            | (one_off << 1 | two_off) << 1 & (one_off >> 1 | two_off) >> 1
    }
}
