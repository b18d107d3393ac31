//! A pathfinder over borrowed storage of any size.

use core::fmt;
use core::iter::FusedIterator;
use core::slice;

use super::search;
use super::slot::Slot;
use crate::route::buffer;
use crate::{Board, Coord, Error, Leaper};

/// A [`Pathfinder`](crate::Pathfinder) whose workspace is a slice, so that its size can be chosen
/// at run time.
///
/// ```
/// use knight_moves::{Board, PathfinderView, Slot};
///
/// let mut slots = vec![Slot::EMPTY; 65_536];
/// let mut pathfinder = PathfinderView::new(&mut slots);
/// let route = pathfinder.route(&Board::plane(), (0, 0), (1000, 500), |at| at == (2, 1))?;
/// assert_eq!(route.len(), 503);
/// # Ok::<(), knight_moves::Error>(())
/// ```
pub struct PathfinderView<'a, T> {
    pub(crate) slots: &'a mut [Slot<T>],
}

impl<'a, T: Coord> PathfinderView<'a, T> {
    /// A workspace of one square for each slot, whatever they hold.
    ///
    /// ```
    /// let mut slots = [knight_moves::Slot::<u8>::EMPTY; 64];
    /// let pathfinder = knight_moves::PathfinderView::new(&mut slots);
    /// ```
    #[must_use]
    pub const fn new(slots: &'a mut [Slot<T>]) -> Self {
        Self { slots }
    }

    /// [`Pathfinder::route`](crate::Pathfinder::route), as an iterator.
    ///
    /// # Errors
    ///
    /// The same.
    ///
    /// ```
    /// # use knight_moves::{Board, PathfinderView, Slot};
    /// let mut slots = [Slot::EMPTY; 64];
    /// let mut pathfinder = PathfinderView::new(&mut slots);
    /// let route = pathfinder.route(&Board::new(8, 8), (0, 0), (3, 3), |at| at == (2, 1))?;
    /// assert!(route.eq([(0, 0), (1, 2), (3, 3)]));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn route(
        &mut self,
        board: &Board<T>,
        from: (T, T),
        to: (T, T),
        is_blocked: impl FnMut((T, T)) -> bool,
    ) -> Result<Detour<'_, T>, Error> {
        let found = search::for_knight(&mut self.slots, board, &[from, to], is_blocked)?;
        Ok(Detour { slots: found.among(self.slots).iter(), has_begun: false })
    }

    /// [`Pathfinder::leaper_route`](crate::Pathfinder::leaper_route), as an iterator.
    ///
    /// # Errors
    ///
    /// The same.
    ///
    /// ```
    /// # use knight_moves::{Board, Leaper, PathfinderView, Slot};
    /// let mut slots = [Slot::EMPTY; 64];
    /// let mut pathfinder = PathfinderView::new(&mut slots);
    /// let route = pathfinder.leaper_route(&Leaper::ZEBRA, &Board::new(8, 8), (0, 0), (6, 0), |_| false)?;
    /// assert!(route.eq([(0, 0), (3, 2), (6, 0)]));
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
    ) -> Result<Detour<'_, T>, Error> {
        let found = search::for_leaper(&mut self.slots, leaper, board, &[from, to], is_blocked)?;
        Ok(Detour { slots: found.among(self.slots).iter(), has_begun: false })
    }
}

/// An iterator over the squares of a route, both ends included, from a [`PathfinderView`].
///
/// ```
/// # use knight_moves::{Board, PathfinderView, Slot};
/// let mut slots = [Slot::EMPTY; 64];
/// let mut pathfinder = PathfinderView::new(&mut slots);
/// assert_eq!(pathfinder.route(&Board::new(8, 8), (0, 0), (7, 7), |_| false)?.len(), 7);
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Detour<'a, T> {
    slots: slice::Iter<'a, Slot<T>>,
    has_begun: bool,
}

impl<T: Coord> Detour<'_, T> {
    /// The moves from the square last yielded to the goal; before the first, the whole distance.
    ///
    /// ```
    /// # use knight_moves::{Board, PathfinderView, Slot};
    /// let mut slots = [Slot::EMPTY; 64];
    /// let mut pathfinder = PathfinderView::new(&mut slots);
    /// let route = pathfinder.route(&Board::new(8, 8), (0, 0), (7, 7), |_| false)?;
    /// assert_eq!(route.remaining_moves(), 6);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[must_use]
    pub fn remaining_moves(&self) -> u64 {
        self.len().saturating_sub(usize::from(!self.has_begun)) as u64
    }

    /// Writes the squares not yet yielded to the front of `buffer`, and returns that part.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`] if they do not all fit. The buffer is then untouched.
    ///
    /// ```
    /// # use knight_moves::{Board, PathfinderView, Slot};
    /// let (mut slots, mut buffer) = ([Slot::EMPTY; 64], [(0, 0); 7]);
    /// let mut pathfinder = PathfinderView::new(&mut slots);
    /// let route = pathfinder.route(&Board::new(8, 8), (0, 0), (4, 2), |_| false)?;
    /// assert_eq!(route.write_to(&mut buffer)?, [(0, 0), (2, 1), (4, 2)]);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn write_to(self, buffer: &mut [(T, T)]) -> Result<&[(T, T)], Error> {
        buffer::write(self, buffer)
    }
}

impl<T: Coord> Iterator for Detour<'_, T> {
    type Item = (T, T);

    fn next(&mut self) -> Option<(T, T)> {
        self.has_begun = true;
        self.slots.next().map(|slot| slot.square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.slots.size_hint()
    }
}

impl<T: Coord> ExactSizeIterator for Detour<'_, T> {}

impl<T: Coord> FusedIterator for Detour<'_, T> {}

impl<T: Coord> fmt::Debug for Detour<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl<T> fmt::Debug for PathfinderView<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PathfinderView").field("capacity", &self.slots.len()).finish()
    }
}
