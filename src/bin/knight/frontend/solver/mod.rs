//! Any question, for any leaper, round any walls. It picks the search, so that no user has to.
//!
//! Every answer is exact. A search that would pass the limits gives [`Error::WorkspaceFull`].

mod field;
mod free;
mod routes;
mod search;

use std::collections::HashSet;

use knight_moves::maze::{Maze, Tile};
use knight_moves::{Board, Error, Leaper, Slot};

pub use self::field::Window;
pub use self::free::Path;
pub use self::routes::Routes;
use knight_moves::text::{LARGEST_MAZE, Square};

#[derive(Clone, Copy)]
pub struct Limits {
    /// The squares that a search may visit one by one.
    pub visits: usize,
    /// The walls that a look for a way out of them may check, counting each at each square.
    pub wall_checks: usize,
    /// The squares that a flood may cover.
    pub area: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { visits: 1 << 21, wall_checks: 1 << 19, area: LARGEST_MAZE }
    }
}

impl Limits {
    /// What [`Error::WorkspaceFull`] means to a user.
    pub fn exceeded(self) -> String {
        let Self { visits, area, .. } = self;
        format!(
            "the search is too large: it may visit {visits} squares, or flood a board of {area}"
        )
    }
}

pub struct Solver {
    pub limits: Limits,
    board: Board<i64>,
    leaper: Leaper,
    /// All the walls, unless they came drawn.
    listed: HashSet<Square>,
    is_drawn: bool,
    /// The drawn walls; or the listed ones, once a flood has needed them.
    maze: Option<Maze<i64, Vec<Tile>>>,
    slots: Vec<Slot<i64>>,
    /// The start of the last flood, and its whole field if it has been asked for twice.
    last_flood: Option<(Square, Vec<u32>)>,
}

impl Solver {
    /// Walls that are off the board block nothing.
    pub fn new(board: Board<i64>, leaper: Leaper, walls: impl IntoIterator<Item = Square>) -> Self {
        let listed = walls.into_iter().filter(|&wall| board.contains(wall)).collect();
        let (limits, slots) = (Limits::default(), Vec::new());
        Self { limits, board, leaper, listed, is_drawn: false, maze: None, slots, last_flood: None }
    }

    pub fn in_maze(
        mut maze: Maze<i64, Vec<Tile>>,
        leaper: Leaper,
        walls: impl IntoIterator<Item = Square>,
    ) -> Result<Self, Error> {
        walls.into_iter().try_for_each(|wall| maze.set_blocked(wall, true))?;
        let bare = Self::new(maze.board(), leaper, []);
        Ok(Self { is_drawn: true, maze: Some(maze), ..bare })
    }

    pub fn board(&self) -> Board<i64> {
        self.board
    }

    pub fn has_walls(&self) -> bool {
        self.is_drawn || !self.listed.is_empty()
    }

    /// Whether the knight's own constant-time calls answer everything.
    pub fn is_plain(&self) -> bool {
        self.leaper == Leaper::KNIGHT && !self.has_walls()
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.maze
            .as_ref()
            .map_or_else(|| self.listed.contains(&square), |maze| maze.is_blocked(square))
    }

    pub fn distance(&mut self, from: Square, to: Square) -> Result<u64, Error> {
        if self.is_exact_without_search() {
            return self.estimate(from, to);
        }
        if let Some(path) = self.route_without_flood(from, to)? {
            return Ok(path.moves());
        }
        self.flood_distance(from, to)
    }

    /// With nothing in the way, the knight's is [`Board::route`].
    pub fn route(&mut self, from: Square, to: Square) -> Result<Path, Error> {
        if self.is_plain() {
            return self.free_route(from, to);
        }
        match self.route_without_flood(from, to)? {
            Some(path) => Ok(path),
            None => Ok(Path::of(self.whole_maze()?.route(from, to)?.collect())),
        }
    }

    /// Those of the goals that take the fewest moves.
    pub fn nearest(&mut self, from: Square, goals: &[Square]) -> Result<Vec<Square>, Error> {
        if goals.len() == 1 {
            return Ok(goals.into());
        }
        let mut found = Vec::new();
        for &goal in goals {
            match self.distance(from, goal) {
                Err(Error::Unreachable) => {}
                moves => found.push((moves?, goal)),
            }
        }
        let least = found.iter().min().ok_or(Error::Unreachable)?.0;
        Ok(found.into_iter().filter(|&(moves, _)| moves == least).map(|(_, goal)| goal).collect())
    }

    fn is_exact_without_search(&self) -> bool {
        !self.has_walls() && (self.leaper == Leaper::KNIGHT || self.board == Board::plane())
    }

    /// The distance with no walls, and for a leaper with no edges either. None is shorter.
    fn estimate(&self, from: Square, to: Square) -> Result<u64, Error> {
        match self.leaper {
            Leaper::KNIGHT => self.board.distance(from, to),
            _ if !self.board.contains(from) || !self.board.contains(to) => Err(Error::OffBoard),
            leaper => leaper.distance(from, to),
        }
    }
}
