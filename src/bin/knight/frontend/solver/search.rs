//! The searches for one route, from the cheapest to the dearest.

use knight_moves::maze::{Maze, Tile};
use knight_moves::{Distance, Error, Leaper, PathfinderView, Slot};

use super::{Path, Solver, Square, Window};

/// A flood covers about this many squares in the time that a search visits one.
const SQUARES_PER_VISIT: usize = 128;

/// On a shorter trip, searching all the way is cheaper than looking for a way out of the walls.
const LONG_TRIP: u64 = 64;

/// That look gives up after so many squares, however few the walls are.
const MOST_ESCAPE_VISITS: usize = 4096;

impl Solver {
    /// `None` if it is time to flood the board.
    pub(super) fn route_without_flood(
        &mut self,
        from: Square,
        to: Square,
    ) -> Result<Option<Path>, Error> {
        let moves = self.estimate(from, to)?;
        if self.is_blocked(to) {
            return Err(Error::Unreachable);
        }
        if let Some(path) = self.clear_route(from, to) {
            return Ok(Some(path));
        }
        if moves > LONG_TRIP && !self.is_drawn {
            let visits =
                (self.limits.wall_checks / (self.listed.len() + 1)).min(MOST_ESCAPE_VISITS);
            if let Some(path) = self.escape(from, to, visits)? {
                return Ok(Some(path));
            }
        }
        let area = Window::of(&self.board)
            .and_then(Window::area)
            .filter(|&area| self.is_drawn || area <= self.limits.area);
        let has_field = self
            .last_flood
            .as_ref()
            .is_some_and(|(start, field)| *start == from && !field.is_empty());
        let visits =
            area.map_or(usize::MAX, |area| if has_field { 0 } else { area / SQUARES_PER_VISIT });
        match self.search(from, to, moves, visits.min(self.limits.visits)) {
            Err(Error::WorkspaceFull) if area.is_some() => Ok(None),
            found => found.map(Some),
        }
    }

    /// The storage grows as it is needed.
    fn search(
        &mut self,
        from: Square,
        to: Square,
        moves: u64,
        visits: usize,
    ) -> Result<Path, Error> {
        // A route that cannot fit is known at once, and then only a small enclosure is looked for.
        let visits = if moves < visits as u64 { visits } else { visits / 64 };
        let mut slots = std::mem::take(&mut self.slots);
        let mut room =
            (moves.saturating_mul(4).min(visits as u64) as usize).max(slots.len()).max(1024);
        let found = loop {
            room = room.min(visits);
            slots.resize(room.max(slots.len()), Slot::EMPTY);
            let mut pathfinder = PathfinderView::new(&mut slots[..room]);
            match pathfinder
                .leaper_route(&self.leaper, &self.board, from, to, |at| self.is_blocked(at))
            {
                Err(Error::WorkspaceFull) if room < visits => room *= 16,
                found => break found.map(|route| Path::of(route.collect())),
            }
        };
        self.slots = slots;
        found
    }

    /// A start that comes twice running, as in a batch, gets its whole field worked out.
    pub(super) fn flood_distance(&mut self, from: Square, to: Square) -> Result<u64, Error> {
        let whole = Window::of(&self.board).ok_or(Error::WorkspaceFull)?;
        let field = match self.last_flood.take() {
            Some((start, field)) if start == from && !field.is_empty() => field,
            Some((start, _)) if start == from => self.flood(whole, &[from])?,
            _ => {
                self.last_flood = Some((from, Vec::new()));
                return self.whole_maze()?.distance(from, to);
            }
        };
        let moves = field[whole.index(to)];
        self.last_flood = Some((from, field));
        if moves == u32::NO_ANSWER { Err(Error::Unreachable) } else { Ok(moves.into()) }
    }

    pub(super) fn whole_maze(&mut self) -> Result<Maze<i64, &mut [Tile], Leaper>, Error> {
        let maze = match self.maze.take() {
            Some(maze) => maze,
            None => self.maze_of(Window::of(&self.board).ok_or(Error::WorkspaceFull)?)?,
        };
        Ok(self.maze.insert(maze).as_leaper(self.leaper))
    }
}
