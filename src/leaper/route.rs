//! A leaper's shortest route on the plane, a square at a time.

use core::fmt;
use core::iter::FusedIterator;

use super::Leaper;
use super::course::Course;
use crate::route::buffer;
use crate::route::piece::Jumps;
use crate::{Board, Coord, Error, Route};

impl Leaper {
    /// A shortest route on the plane, as a lazy iterator over its squares, both ends included.
    /// Each takes constant time.
    ///
    /// It keeps within a move's length of the straight line. The knight's is [`Board::route`];
    /// which one another leaper takes may change between versions.
    ///
    /// Near an end of the range of `T`, such as 0 in an unsigned type, the route can find that `T`
    /// holds none of its best moves. It then ends with [`Error::OutOfRange`], though another route
    /// may fit: [`Pathfinder::leaper_route`](crate::Pathfinder::leaper_route) would find it.
    ///
    /// # Errors
    ///
    /// Those of [`Leaper::distance`] and of [`Leaper::best_moves`].
    ///
    /// ```
    /// let route = knight_moves::Leaper::ZEBRA.route((0, 0), (6, 0))?;
    /// assert_eq!(route.collect::<Result<Vec<_>, _>>()?, [(0, 0), (3, 2), (6, 0)]);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn route<T: Coord>(&self, from: (T, T), to: (T, T)) -> Result<LeaperRoute<T>, Error> {
        let moves = self.distance(from, to)?;
        let _ = self.best_moves(from, to)?;
        let way = match self.is_knight() {
            true => Way::Knight(Board::plane().route(from, to)?),
            false => Way::Other(Course::between(self, &[from, to])),
        };
        Ok(LeaperRoute { way, next: Some(Ok(from)), to, moves, has_begun: false })
    }
}

/// An iterator over the squares of a shortest route, from [`Leaper::route`].
///
/// ```
/// let route = knight_moves::Leaper::GIRAFFE.route((0, 0), (1, 0))?;
/// assert_eq!(route.count(), 6);
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct LeaperRoute<T: Coord> {
    way: Way<T>,
    next: Option<Result<(T, T), Error>>,
    pub(crate) to: (T, T),
    moves: u64,
    has_begun: bool,
}

#[derive(Clone)]
enum Way<T: Coord> {
    Knight(Route<T>),
    Other(Course),
}

impl<T: Coord> LeaperRoute<T> {
    /// The moves from the square last yielded to the goal; before the first, the whole distance.
    ///
    /// ```
    /// assert_eq!(knight_moves::Leaper::ZEBRA.route((0, 0), (1, 0))?.remaining_moves(), 5);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[must_use]
    pub fn remaining_moves(&self) -> u64 {
        self.moves
    }

    /// Writes the squares not yet yielded to the front of `buffer`, and returns that part.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`] if they do not all fit. The buffer is then untouched.
    /// [`Error::OutOfRange`] if the route ends with it, after the squares before it are written.
    ///
    /// ```
    /// let mut buffer = [(0, 0); 7];
    /// let route = knight_moves::Leaper::ZEBRA.route((0, 0), (6, 0))?;
    /// assert_eq!(route.write_to(&mut buffer)?, [(0, 0), (3, 2), (6, 0)]);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn write_to(mut self, buffer: &mut [(T, T)]) -> Result<&[(T, T)], Error> {
        let squares = self.moves.saturating_add(u64::from(!self.has_begun));
        let room = buffer::front(buffer, usize::try_from(squares).ok())?;
        for place in &mut *room {
            // A route ends early only with this error, which the caller may have taken already.
            *place = self.next().unwrap_or(Err(Error::OutOfRange))?;
        }
        Ok(room)
    }
}

impl<T: Coord> Iterator for LeaperRoute<T> {
    type Item = Result<(T, T), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.next.take()?;
        let Ok(at) = item else { return Some(item) };
        let is_start = !core::mem::replace(&mut self.has_begun, true);
        self.moves -= u64::from(!is_start);
        self.next = match &mut self.way {
            _ if at == self.to => None,
            Way::Knight(route) => route.nth(is_start.into()).map(Ok),
            Way::Other(course) => {
                let leaper = course.leaper;
                let step =
                    course.follow(leaper.closer_steps(leaper.moves(at).steps, &[at, self.to]));
                Some(step.map(|step| leaper.taken(step, at)).ok_or(Error::OutOfRange))
            }
        };
        Some(item)
    }
}

impl<T: Coord> FusedIterator for LeaperRoute<T> {}

impl<T: Coord> fmt::Debug for LeaperRoute<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LeaperRoute")
            .field("to", &self.to)
            .field("remaining_moves", &self.moves)
            .finish()
    }
}
