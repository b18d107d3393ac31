//! Counts routes in a small table that is indexed by slack.
//!
//! Fold the trip to x ≥ y ≥ 0, and let d be its distance. If every move were (2, 1), d moves would
//! overshoot. The overshoot is two slacks, e = 2d − x and j = (3d − x − y) / 2, and each other move
//! uses some up:
//!
//! ```text
//! move    (2,1) (1,2) (2,−1) (1,−2) (−1,2) (−1,−2) (−2,1) (−2,−1)
//! of e      0     1     0      1      3       3      4       4
//! of j      0     0     1      2      1       3      2       3
//! ```
//!
//! A shortest route is d moves that use up both exactly. After k moves with (e′, j′) used, the
//! knight is at (2k − e′, k + e′ − 2j′), so one table of (e + 1) × (j + 1) counts serves each move
//! in turn. On a long trip e ≤ 3 or j ≤ 2, which keeps the table small.
//!
//! Counts saturate, so `u128::MAX` means "that many or more".

use crate::coord::wide_constant;

/// All but a few units of the larger slack are each a pair of moves that can be played in either
/// order: (2, 1) with (1, 2), or with (2, −1) from an inner lane. Each doubles the count, even on a
/// board 3 wide, so 128 bits give out before this.
pub const LONGEST_SLACK: i128 = 136;

/// Enough for every trip on a board up to 16×16.
const FEW_CELLS: usize = 80;
const MOST_CELLS: usize = 4 * (LONGEST_SLACK as usize + 1);

/// The (e, j) of the moves that use some of j.
const FROM_LOWER_ROWS: [(u8, u8); 6] = [(0, 1), (3, 1), (1, 2), (4, 2), (3, 3), (4, 3)];

/// A trip that is folded to x ≥ y ≥ 0.
pub struct Folded {
    pub moves: i128,
    /// Each at most `LONGEST_SLACK`.
    pub slack: (i128, i128),
    /// The board's first and last squares along each axis, with the start at 0.
    pub xs: (i128, i128),
    pub ys: (i128, i128),
}

impl Folded {
    /// `None` if no table is large enough, which takes a slack beyond `LONGEST_SLACK`.
    pub fn count(&self) -> Option<u128> {
        self.count_in::<FEW_CELLS>().or_else(|| self.count_in::<MOST_CELLS>())
    }

    // Never inlined, so that a short trip does not pay for the large table's stack.
    #[inline(never)]
    fn count_in<const CELLS: usize>(&self) -> Option<u128> {
        let (e, j) = self.slack;
        let width = usize::from(e as u8) + 1;
        let (mut cells, mut spare) = ([0; CELLS], [0; CELLS]);
        let mut table =
            Table { cells: cells.get_mut(..width * (usize::from(j as u8) + 1))?, width };
        *table.cells.first_mut()? = 1;

        // This many moves from either end, every route is inside the box that the two ends span:
        // k moves that use j′ go at least k − 2j′ along each axis.
        let near_an_end = 2 * j;
        let middle = self.moves - 2 * near_an_end;
        let mut played = 0;
        while played < self.moves {
            if played == near_an_end && middle > 2 * (e + j) {
                table.play_many(middle as u128, (e + j) as u8, &mut spare);
                played += middle;
            } else {
                table.play(true);
                played += wide_constant(1);
                self.clip(&mut table, played);
            }
        }
        table.cells.last().copied()
    }

    /// Clears the cells that are off the board after so many moves.
    fn clip(&self, table: &mut Table, played: i128) {
        let column = |used: i128| {
            used.max(wide_constant(0)).min(wide_constant(table.width as i128)) as usize
        };
        let (mut rows, mut y) = (&mut *table.cells, played);
        while let Some((row, rest)) = rows.split_at_mut_checked(table.width) {
            let first = column((2 * played - self.xs.1).max(self.ys.0 - y));
            let end = column((2 * played - self.xs.0).min(self.ys.1 - y) + wide_constant(1));
            row.get_mut(..first).unwrap_or_default().fill(0);
            row.get_mut(end..).unwrap_or_default().fill(0);
            (rows, y) = (rest, y - wide_constant(2));
        }
    }
}

/// A row for each j′, and a column for each e′.
struct Table<'a> {
    cells: &'a mut [u128],
    width: usize,
}

impl Table<'_> {
    /// Plays one move, in place and so from the top down. It may be (2, 1) only if `or_free`.
    #[inline]
    fn play(&mut self, or_free: bool) {
        let mut rows = &mut *self.cells;
        while let Some((lower, row)) =
            rows.split_at_mut_checked(rows.len().wrapping_sub(self.width))
        {
            let mut left = 0;
            for cell in &mut *row {
                (left, *cell) = (*cell, if or_free { cell.saturating_add(left) } else { left });
            }
            for (e, j) in FROM_LOWER_ROWS {
                let Some(source) =
                    lower.get(lower.len().wrapping_sub(usize::from(j) * self.width)..)
                else {
                    break;
                };
                for (cell, &routes) in
                    row.get_mut(e.into()..).unwrap_or_default().iter_mut().zip(source)
                {
                    *cell = cell.saturating_add(routes);
                }
            }
            rows = lower;
        }
    }

    /// Plays n moves away from the edges, as (1 + Q)ⁿ = Σ C(n, i)·Qⁱ, where Q is the seven moves
    /// that use slack. At most `most` of them fit, and n is over twice that, so C(n, i) only grows.
    fn play_many(&mut self, n: u128, most: u8, spare: &mut [u128]) {
        spare.iter_mut().zip(&*self.cells).for_each(|(copy, &cell)| *copy = cell);
        let mut power = Table {
            cells: spare.get_mut(..self.cells.len()).unwrap_or_default(),
            width: self.width,
        };
        let mut choices = 1_u128;
        for i in (0..most).map(|taken| u128::from(taken + 1)) {
            // C(n, i) = C(n, i − 1)·(n − i + 1) / i, in two parts so that only the result can overflow.
            if choices != u128::MAX {
                let factor = n - i + wide_constant(1);
                choices =
                    (choices / i).saturating_mul(factor).saturating_add(choices % i * factor / i);
            }
            power.play(false);
            for (cell, routes) in self.cells.iter_mut().zip(&*power.cells) {
                *cell = cell.saturating_add(routes.saturating_mul(choices));
            }
        }
    }
}
