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

use core::mem::replace;

use crate::coord::wide_constant;

/// All but a few units of the larger slack are each a pair of moves that can be played in either
/// order: (2, 1) with (1, 2), or with (2, −1) from an inner lane. Each doubles the count, even on a
/// board 3 wide, so 128 bits give out before this.
pub const LONGEST_SLACK: i128 = 136;

/// Enough for every trip on a board up to 16×16.
const FEW_CELLS: usize = 80;
const MOST_CELLS: usize = 4 * (LONGEST_SLACK as usize + 1);

/// The (e, j) of the moves that use some of j, in order of j.
const FROM_LOWER_ROWS: [(u8, u8); 6] = [(0, 1), (3, 1), (1, 2), (4, 2), (3, 3), (4, 3)];

/// Beyond every table, in either direction.
const FAR: i16 = 4 * LONGEST_SLACK as i16;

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
        let cells = cells.get_mut(..width * (usize::from(j as u8) + 1))?;
        let mut table = Table { cells, width, height: i16::from(j as u8) + 1 };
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
                played += wide_constant(1);
                table.play(self.edges_after(played), true);
            }
        }
        table.cells.last().copied()
    }

    /// Where the board lies in the table after so many moves.
    fn edges_after(&self, played: i128) -> Edges {
        let (low, high) = (wide_constant((-FAR).into()), wide_constant(FAR.into()));
        let near = |edge: i128| edge.max(low).min(high) as i16;
        Edges {
            columns: (near(2 * played - self.xs.1), near(2 * played - self.xs.0)),
            diagonals: (near(self.ys.0 - played), near(self.ys.1 - played)),
        }
    }
}

/// The first and the last e′ that is on the board, and likewise e′ − 2j′.
#[derive(Clone, Copy)]
struct Edges {
    columns: (i16, i16),
    diagonals: (i16, i16),
}

impl Edges {
    const NONE: Self = Self { columns: (-FAR, FAR), diagonals: (-FAR, FAR) };
}

/// A row for each j′, and a column for each e′.
struct Table<'a> {
    cells: &'a mut [u128],
    width: usize,
    height: i16,
}

impl Table<'_> {
    /// Plays one move, in place and so from the top down. It may be (2, 1) only if `or_free`.
    // Holds a product: see the AVR rules in `docs/contributing.md`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn play(&mut self, Edges { columns, diagonals }: Edges, or_free: bool) {
        // On a strip only a few rows are on the board, before the move or after it.
        let width = self.width as i16;
        let top = ((width - 1 - diagonals.0) >> 1).min(self.height - 1);
        for j in ((-diagonals.1 >> 1).max(0)..top + 1).rev() {
            let first = columns.0.max(diagonals.0 + 2 * j).max(0) as usize;
            let end = (columns.1.min(diagonals.1 + 2 * j) + 1).max(0) as usize;
            let Some((lower, rows)) = self.cells.split_at_mut_checked(j as usize * self.width)
            else {
                continue;
            };
            let mut left = 0;
            for (e, cell) in rows.iter_mut().take(self.width).enumerate() {
                let mut routes = 0;
                if (first..end).contains(&e) {
                    routes = if or_free { cell.saturating_add(left) } else { left };
                    if j > 0 {
                        routes = plus_lower_rows(routes, lower, self.width, e);
                    }
                }
                left = replace(cell, routes);
            }
        }
    }

    /// Plays n moves away from the edges, as (1 + Q)ⁿ = Σ C(n, i)·Qⁱ, where Q is the seven moves
    /// that use slack. At most `most` of them fit, and n is over twice that, so C(n, i) only grows.
    fn play_many(&mut self, n: u128, most: u8, spare: &mut [u128]) {
        spare.iter_mut().zip(&*self.cells).for_each(|(copy, &cell)| *copy = cell);
        let cells = spare.get_mut(..self.cells.len()).unwrap_or_default();
        let mut power = Table { cells, ..*self };
        let mut choices = 1_u128;
        for i in (0..most).map(|taken| u128::from(taken + 1)) {
            // C(n, i) = C(n, i − 1)·(n − i + 1) / i, in two parts so that only the result can overflow.
            if choices != u128::MAX {
                let factor = n - i + wide_constant(1);
                choices =
                    (choices / i).saturating_mul(factor).saturating_add(choices % i * factor / i);
            }
            power.play(Edges::NONE, false);
            for (cell, routes) in self.cells.iter_mut().zip(&*power.cells).filter(|it| *it.1 != 0) {
                *cell = cell.saturating_add(routes.saturating_mul(choices));
            }
        }
    }
}

/// Adds the routes that one move brings from these rows to a column of the next.
#[cfg_attr(optimised, inline(always))]
fn plus_lower_rows(mut routes: u128, lower: &[u128], width: usize, column: usize) -> u128 {
    for (e, j) in FROM_LOWER_ROWS {
        let Some(row) = lower.len().checked_sub(usize::from(j) * width) else { break };
        if let Some(&more) = column.checked_sub(e.into()).and_then(|it| lower.get(row + it)) {
            routes = routes.saturating_add(more);
        }
    }
    routes
}
