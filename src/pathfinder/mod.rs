//! Shortest routes around blocked squares.

mod estimator;
mod search;
mod slot;
mod store;
mod view;
mod visit;
mod visited;

use core::fmt;

use self::search::Found;
pub use self::slot::Slot;
use self::store::Lists;
pub use self::view::{Detour, PathfinderView};
use crate::{Board, Coord, Error, Leaper};

/// A workspace of `N` squares, for shortest routes around blocked ones.
///
/// It allocates nothing, can be reused, and can live in a `static`. A square takes 18 bytes with
/// 8-bit coordinates, 20 with 16-bit, 24 with 32-bit and 32 with 64-bit; two fewer on AVR. `N`
/// equal to the number of squares on the board is always enough.
///
/// It suits few walls on a huge or endless board. On a small or crowded one, a
/// [`Maze`](crate::maze::Maze) is faster and far smaller. For a workspace on the heap, use a
/// [`PathfinderView`]: `Box::new` would build this one on the stack first.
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
    lists: Lists<T, N>,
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
        Self { lists: Lists::new() }
    }

    /// The squares of a shortest route that lands on no blocked square, both ends included.
    ///
    /// The knight may leave a blocked start, but a blocked goal is unreachable, even if it is the
    /// start. Squares that `T` cannot hold count as blocked. `is_blocked` is asked only about
    /// squares on the board, but many times about the same one, and must answer alike.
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
    /// - [`Error::OffBoard`] if the start or the goal is.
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
        search::for_knight(&mut self.lists, board, &[from, to], is_blocked)
            .map(|found| self.squares(found))
    }

    /// [`Pathfinder::route`] for any leaper. The heuristic is its distance on the plane, so on a
    /// huge empty board the time grows with the route and not with the area.
    ///
    /// # Errors
    ///
    /// The same as [`Pathfinder::route`].
    ///
    /// ```
    /// use knight_moves::{Board, Leaper, Pathfinder};
    ///
    /// let mut pathfinder = Pathfinder::<u8, 25>::new();
    /// let route = pathfinder.leaper_route(&Leaper::GIRAFFE, &Board::new(5, 5), (0, 0), (4, 4), |_| false);
    /// assert_eq!(route?.len(), 9);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn leaper_route(
        &mut self,
        leaper: &Leaper,
        board: &Board<T>,
        from: (T, T),
        to: (T, T),
        is_blocked: impl FnMut((T, T)) -> bool,
    ) -> Result<&[(T, T)], Error> {
        search::for_leaper(&mut self.lists, leaper, board, &[from, to], is_blocked)
            .map(|found| self.squares(found))
    }

    fn squares(&mut self, found: Found) -> &[(T, T)] {
        found.among(&mut self.lists.squares)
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
