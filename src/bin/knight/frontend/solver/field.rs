//! The distances to every square of a window.

use knight_moves::maze::{Maze, Tile, tiles};
use knight_moves::{Board, Distance, Error};

use super::{Solver, Square};

/// The squares from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub low: Square,
    pub high: Square,
}

impl Window {
    /// `None` if the board is endless or empty.
    pub fn of(board: &Board<i64>) -> Option<Self> {
        board.far_corner().map(|high| Self { low: (0, 0), high })
    }

    /// All that 64 bits hold of the board.
    pub fn all_of(board: &Board<i64>) -> Self {
        let low = if *board == Board::plane() { i64::MIN } else { 0 };
        Self::of(board).unwrap_or(Self { low: (low, low), high: (i64::MAX, i64::MAX) })
    }

    /// `None` if `usize` cannot count it.
    pub fn area(self) -> Option<usize> {
        let side = |low: i64, high: i64| usize::try_from(high.abs_diff(low)).ok()?.checked_add(1);
        side(self.low.0, self.high.0)?.checked_mul(side(self.low.1, self.high.1)?)
    }

    /// Row by row, from the lowest.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (self.low.1..=self.high.1)
            .flat_map(move |y| (self.low.0..=self.high.0).map(move |x| (x, y)))
    }

    pub fn contains(self, (x, y): Square) -> bool {
        (self.low.0..=self.high.0).contains(&x) && (self.low.1..=self.high.1).contains(&y)
    }

    /// The square's place in [`Window::squares`].
    pub fn index(self, square: Square) -> usize {
        let (x, y) = self.local(square);
        (y * (self.local(self.high).0 + 1) + x) as usize
    }

    fn local(self, (x, y): Square) -> Square {
        (x - self.low.0, y - self.low.1)
    }

    /// Grown to hold a square, and then by a margin along each axis, within the board.
    pub(super) fn grown(self, (x, y): Square, margins: [u64; 2], board: &Board<i64>) -> Self {
        let Self { low, high } = Self::all_of(board);
        let down = |at: i64, margin, end: i64| at.saturating_sub_unsigned(margin).max(end);
        let up = |at: i64, margin, end: i64| at.saturating_add_unsigned(margin).min(end);
        Self {
            low: (
                down(self.low.0.min(x), margins[0], low.0),
                down(self.low.1.min(y), margins[1], low.1),
            ),
            high: (
                up(self.high.0.max(x), margins[0], high.0),
                up(self.high.1.max(y), margins[1], high.1),
            ),
        }
    }
}

impl Solver {
    /// The distance to each square, as a function. For the squares of the window it is quick.
    pub fn field(
        &mut self,
        from: Square,
        window: Window,
    ) -> impl FnMut(Square) -> Result<u64, Error> {
        let flooded = self.flood_around(from, window);
        move |to| flooded.certain(to).unwrap_or_else(|| self.distance(from, to))
    }

    /// It knows nothing if no flood is needed, or if that would be too large.
    pub fn flood_around(&mut self, from: Square, window: Window) -> Flooded {
        let is_worth_it = !self.is_exact_without_search() && self.board.contains(from);
        let nothing = Flooded { region: window, moves: Vec::new(), from_rim: None };
        is_worth_it.then(|| self.flood_with_rim(from, window).ok()).flatten().unwrap_or(nothing)
    }

    fn flood_with_rim(&mut self, from: Square, window: Window) -> Result<Flooded, Error> {
        let tight = window.grown(from, [0; 2], &self.board);
        let (long, extent) = (
            self.leaper.legs().1,
            tight.high.0.abs_diff(tight.low.0).max(tight.high.1.abs_diff(tight.low.1)),
        );
        let margin = if self.is_drawn {
            u64::MAX
        } else {
            extent.saturating_add(u64::from(long).saturating_pow(2).saturating_mul(4))
        };
        let region = tight.grown(from, [margin; 2], &self.board);
        let moves = self.flood(region, &[from])?;

        // The rim is where a move can leave the region, or come back.
        let outside = |(x, y): Square, by: i64| {
            let all = Window::all_of(&self.board);
            let clamp = |at: i64, low, high| at.saturating_add(by).clamp(low, high);
            !region.contains((clamp(x, all.low.0, all.high.0), clamp(y, all.low.1, all.high.1)))
        };
        let is_on_rim = |&at: &Square| outside(at, long.into()) || outside(at, -i64::from(long));
        let is_whole = Window::of(&self.board) == Some(region);
        let rim: Vec<Square> =
            if is_whole { Vec::new() } else { region.squares().filter(is_on_rim).collect() };
        let to_rim =
            rim.iter().map(|&at| if at == from { 0 } else { moves[region.index(at)] }).min();
        let from_rim = match to_rim.filter(|&moves| moves != u32::NO_ANSWER) {
            Some(to_rim) => Some((to_rim, self.flood(region, &rim)?)),
            None => None,
        };
        Ok(Flooded { region, moves, from_rim })
    }

    /// The distances from the nearest start, without leaving the region.
    pub(super) fn flood(&mut self, region: Window, starts: &[Square]) -> Result<Vec<u32>, Error> {
        let area = region.area().filter(|&area| self.is_drawn || area <= self.limits.area);
        let mut field = vec![0; area.ok_or(Error::WorkspaceFull)?];
        let starts: Vec<Square> = starts.iter().map(|&start| region.local(start)).collect();
        if Window::of(&self.board) == Some(region) {
            self.whole_maze()?.distance_field(&starts, &mut field)?;
        } else {
            self.maze_of(region)?.as_leaper(self.leaper).distance_field(&starts, &mut field)?;
        }
        Ok(field)
    }

    /// The listed walls of a region that is within the limit, with its lowest square at (0, 0).
    pub(super) fn maze_of(&self, region: Window) -> Result<Maze<i64, Vec<Tile>>, Error> {
        let far = region.local(region.high);
        let storage = vec![Tile::EMPTY; tiles(far.0 as usize + 1, far.1 as usize + 1)];
        let mut maze = Maze::new(&Board::with_far_corner(far), storage)?;
        for &wall in self.listed.iter().filter(|&&wall| region.contains(wall)) {
            maze.set_blocked(region.local(wall), true)?;
        }
        Ok(maze)
    }
}

/// A flood of a part of the board, and what it takes to tell where that is the whole truth.
pub struct Flooded {
    region: Window,
    moves: Vec<u32>,
    /// The moves from the start to the rim, and from the rim to each square.
    from_rim: Option<(u32, Vec<u32>)>,
}

impl Flooded {
    /// `None` if a route that leaves the region could be shorter.
    pub fn certain(&self, to: Square) -> Option<Result<u64, Error>> {
        let index =
            (!self.moves.is_empty() && self.region.contains(to)).then(|| self.region.index(to))?;
        let outside = self.from_rim.as_ref().map_or(u32::NO_ANSWER, |(out, back)| {
            out.saturating_add(back[index]).saturating_add(2)
        });
        match self.moves[index] {
            moves if moves > outside => None,
            u32::NO_ANSWER => Some(Err(Error::Unreachable)),
            moves => Some(Ok(moves.into())),
        }
    }
}
