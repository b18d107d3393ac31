//! Shortest routes around blocked squares.

mod search;
mod visited;

use core::fmt;

use self::search::Search;
use self::visited::Visited;
use crate::coord::Coord;
use crate::route::frame::Frame;
use crate::word::Word;
use crate::{Board, Error};

/// By this factor the first attempt's room exceeds a free route, and each next one the last.
const GROWTH: usize = 4;

/// A workspace of `N` squares, for shortest routes around blocked ones.
///
/// It allocates nothing, can be reused, and can live in a `static`. A square takes 18 bytes with
/// 8-bit coordinates, 20 with 16-bit, 24 with 32-bit and 32 with 64-bit; two fewer on AVR. `N`
/// equal to the number of squares on the board is always enough.
///
/// ```
/// use knight_moves::{Board, Pathfinder};
///
/// let mut pathfinder = Pathfinder::<u8, 64>::new();
/// let blocked = [(2, 1)];
/// let route = pathfinder.route(&Board::new(8, 8), (0, 0), (4, 2), |at| blocked.contains(&at))?;
/// assert_eq!(route.len(), 5); // Four moves instead of two.
/// # Ok::<(), knight_moves::Error>(())
/// ```
pub struct Pathfinder<T, const N: usize> {
    visited: Visited<T, N>,
}

impl<T: Coord, const N: usize> Pathfinder<T, N> {
    /// An empty workspace. In a `static` it takes no flash.
    ///
    /// ```
    /// use knight_moves::Pathfinder;
    /// use std::sync::Mutex;
    ///
    /// static WORKSPACE: Mutex<Pathfinder<i32, 10_000>> = Mutex::new(Pathfinder::new());
    /// ```
    #[must_use]
    pub const fn new() -> Self {
        Self { visited: Visited::new() }
    }

    /// The squares of a shortest route that lands on no blocked square, both ends included.
    ///
    /// The knight may leave a blocked start, but a blocked goal is unreachable, even if it is the
    /// start. Squares that `T` cannot hold count as blocked. `is_blocked` is asked only about
    /// squares on the board, and may be asked twice.
    ///
    /// This is A* with the exact distance as its heuristic, from both ends in turn. With nothing
    /// in the way it returns [`Board::route`], in time and room linear in its length. Otherwise,
    /// which of the shortest routes it returns may change between versions.
    ///
    /// # Errors
    ///
    /// - [`Error::Unreachable`] if there is no route. A start or a goal that is walled in gives
    ///   this whenever its enclosure has at most `N` squares.
    /// - [`Error::WorkspaceFull`] if `N` squares were too few to tell.
    /// - The errors of [`Board::route`].
    ///
    /// ```
    /// use knight_moves::{Board, Error, Pathfinder, distance};
    ///
    /// let goal = (1_000_000, 0);
    /// let ring = |at| distance(at, goal) == 1;
    /// let mut pathfinder = Pathfinder::<i32, 100>::new();
    /// assert_eq!(pathfinder.route(&Board::plane(), (0, 0), goal, ring), Err(Error::Unreachable));
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn route(
        &mut self,
        board: &Board<T>,
        from: (T, T),
        to: (T, T),
        is_blocked: impl FnMut((T, T)) -> bool,
    ) -> Result<&[(T, T)], Error> {
        self.search(board, &[from, to], is_blocked)
    }

    fn search(
        &mut self,
        board: &Board<T>,
        &[from, to]: &[(T, T); 2],
        mut is_blocked: impl FnMut((T, T)) -> bool,
    ) -> Result<&[(T, T)], Error> {
        let free_trip = Frame::for_trip(board, &[from, to]);
        if free_trip.as_ref().err() != Some(&Error::OffBoard) && is_blocked(to) {
            return Err(Error::Unreachable);
        }
        let (frame, moves) = free_trip?;
        let mut is_blocked = |square| square != from && is_blocked(square);

        // A wall beside the goal costs a forward search far more than a backward one, and the
        // reverse. Taking turns with growing room costs a few times the cheaper of the two, and
        // lets each use the whole workspace in the end.
        let mut room = usize::try_from(moves.to_u64()).unwrap_or(usize::MAX).max(1);
        loop {
            room = room.saturating_mul(GROWTH).min(N);
            for (start, goal) in [(from, to), (to, from)] {
                self.visited.reset(room);
                let visited = &mut self.visited;
                match (Search { visited, frame, goal, is_blocked: &mut is_blocked }).run(start) {
                    Ok(()) => {
                        let route = self.visited.path_to_latest();
                        if start != from {
                            route.reverse();
                        }
                        return Ok(route);
                    }
                    Err(Error::WorkspaceFull) => {}
                    Err(error) => return Err(error),
                }
            }
            if room == N {
                return Err(Error::WorkspaceFull);
            }
        }
    }
}

impl<T: Coord, const N: usize> Default for Pathfinder<T, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T, const N: usize> fmt::Debug for Pathfinder<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pathfinder").field("capacity", &N).finish()
    }
}
