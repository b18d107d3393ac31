//! Every shortest route, one after another.

use core::fmt;

use super::frame::Frame;
use crate::word::Word;
use crate::{Board, Coord, Error};

impl<T: Coord> Board<T> {
    /// Every shortest route within the range of `T`, each written to the front of `buffer` in turn.
    ///
    /// They come in dictionary order, by the order of [`Moves`](crate::Moves): of two routes, the
    /// first is the one that takes the earlier move where they part. Each takes time at most in
    /// proportion to its length.
    ///
    /// # Errors
    ///
    /// Those of [`Board::route`], and [`Error::BufferTooSmall`] unless the buffer has room for one
    /// square more than the distance.
    ///
    /// ```
    /// let mut buffer = [(0, 0); 3];
    /// let mut routes = knight_moves::Board::new(4, 4).all_routes((0, 0), (3, 3), &mut buffer)?;
    /// assert_eq!(routes.next_route(), Some(&[(0, 0), (2, 1), (3, 3)][..]));
    /// assert_eq!(routes.next_route(), Some(&[(0, 0), (1, 2), (3, 3)][..]));
    /// assert_eq!(routes.next_route(), None);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn all_routes<'a>(
        &self,
        from: (T, T),
        to: (T, T),
        buffer: &'a mut [(T, T)],
    ) -> Result<AllRoutes<'a, T>, Error> {
        let (frame, moves) = Frame::for_trip(self, &[from, to])?;
        let squares = usize::try_from(moves.to_u64()).ok().and_then(|last| buffer.get_mut(..=last));
        let squares = squares.ok_or(Error::BufferTooSmall)?;
        squares.fill(from);
        Ok(AllRoutes { frame, to, squares, has_begun: false })
    }
}

/// The routes from [`Board::all_routes`]. It lends each from the one buffer, so it is no `Iterator`.
///
/// ```
/// let mut buffer = [(0, 0); 7];
/// let mut routes = knight_moves::Board::new(8, 8).all_routes((0, 0), (7, 7), &mut buffer)?;
/// let mut through_d4 = 0;
/// while let Some(route) = routes.next_route() {
///     through_d4 += usize::from(route.contains(&(3, 3)));
/// }
/// assert_eq!(through_d4, 36);
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[must_use = "it finds no route until it is asked"]
pub struct AllRoutes<'a, T> {
    frame: Frame<T>,
    pub(crate) to: (T, T),
    squares: &'a mut [(T, T)],
    has_begun: bool,
}

impl<T: Coord> AllRoutes<'_, T> {
    /// The next route's squares, both ends included, or `None` once all have been given.
    ///
    /// ```
    /// let mut buffer = [(0, 0)];
    /// let mut routes = knight_moves::Board::plane().all_routes((5, 5), (5, 5), &mut buffer)?;
    /// assert_eq!(routes.next_route(), Some(&[(5, 5)][..]));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn next_route(&mut self) -> Option<&[(T, T)]> {
        let (frame, to) = (self.frame, self.to);
        let best = |at| frame.closer_steps(&[at, to]);
        let (kept, mut at) = if self.has_begun {
            // Change the last move that has a later best move.
            let mut moves = self.squares.iter().zip(self.squares.get(1..)?).enumerate().rev();
            moves.find_map(|(place, (&at, &next))| {
                let mut later =
                    best(at).map(|step| step.taken_from(at)).skip_while(|&it| it != next);
                Some((place + 1, later.nth(1)?))
            })?
        } else {
            (0, *self.squares.first()?)
        };
        self.has_begun = true;
        for place in self.squares.get_mut(kept..)? {
            *place = at;
            at = best(at).next().map_or(at, |step| step.taken_from(at));
        }
        Some(self.squares)
    }
}

impl<T: Coord> fmt::Debug for AllRoutes<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AllRoutes").field("to", &self.to).finish_non_exhaustive()
    }
}
