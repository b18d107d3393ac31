//! The distances of many pairs.

use super::vector::vectorised;
use crate::board::Shape;
use crate::coord::{Coord, gaps, words};
use crate::word::Word;
use crate::{Board, Error};

/// Sets `out[i]` to the [`distance`](crate::distance) from `from[i]` to `to[i]`, on the plane.
///
/// With the `std` feature the vector instructions are chosen at run time. Without it they are
/// those of the target that the crate is built for.
///
/// # Errors
///
/// [`Error::LengthMismatch`] unless all three slices have one length. `out` is then untouched.
///
/// ```
/// let mut out = [0_u32; 2];
/// knight_moves::distances(&[(0, 0), (5, 5)], &[(2, 2), (6, 7)], &mut out)?;
/// assert_eq!(out, [4, 1]);
/// # Ok::<(), knight_moves::Error>(())
/// ```
pub fn distances<T: Coord>(
    from: &[(T, T)],
    to: &[(T, T)],
    out: &mut [T::Distance],
) -> Result<(), Error> {
    let pairs = pairs(from, to, out.len())?;
    fill(pairs, out, |from, to| Some(Word::plane(gaps(from, to))))
}

impl<T: Coord> Board<T> {
    /// Sets `out[i]` to the distance from `from[i]` to `to[i]` on this board, or to the maximum of
    /// `T::Distance` if there is none. No real distance is that large.
    ///
    /// Boards of 5×5 or more use vector instructions, as [`distances`] does.
    ///
    /// # Errors
    ///
    /// - [`Error::LengthMismatch`] unless all three slices have one length. `out` is untouched.
    /// - [`Error::OffBoard`] if any square is off the board. Its pair gets the maximum, and every
    ///   other pair still gets its answer.
    ///
    /// ```
    /// let mut out = [0; 2];
    /// knight_moves::Board::<i16>::new(3, 3).distances(&[(0, 0); 2], &[(2, 2), (1, 1)], &mut out)?;
    /// assert_eq!(out, [4, u16::MAX]);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn distances(
        &self,
        from: &[(T, T)],
        to: &[(T, T)],
        out: &mut [T::Distance],
    ) -> Result<(), Error> {
        fill_on(self.shape(), pairs(from, to, out.len())?, out)
    }
}

type Trip<T> = ((T, T), (T, T));

fn pairs<'a, T: Coord>(
    from: &'a [(T, T)],
    to: &'a [(T, T)],
    count: usize,
) -> Result<impl Iterator<Item = Trip<T>> + 'a, Error> {
    if from.len() != count || to.len() != count {
        return Err(Error::LengthMismatch);
    }
    Ok(from.iter().copied().zip(to.iter().copied()))
}

/// Picks the loop for the shape once, so that the loop itself has no branch.
pub(crate) fn fill_on<T: Coord>(
    shape: Shape<T>,
    pairs: impl Iterator<Item = Trip<T>>,
    out: &mut [T::Distance],
) -> Result<(), Error> {
    match shape {
        Shape::Plane => fill(pairs, out, |from, to| Shape::Plane.distance(from, to).ok()),
        Shape::Quadrant => fill(pairs, out, |from, to| Shape::Quadrant.distance(from, to).ok()),
        Shape::Rectangle { far_corner } if !Word::is_narrow(words(far_corner)) => {
            fill(pairs, out, move |from, to| {
                let shape = Shape::Rectangle { far_corner };
                (shape.contains(from) && shape.contains(to))
                    .then(|| Word::wide(&[words(far_corner), words(from), words(to)]))
            })
        }
        _ => fill(pairs, out, move |from, to| match shape.distance(from, to) {
            Err(Error::Unreachable) => Some(Word::MAX),
            answer => answer.ok(),
        }),
    }
}

/// `answer` gives `None` for a pair that is off the board.
#[inline]
fn fill<T: Coord>(
    pairs: impl Iterator<Item = Trip<T>>,
    out: &mut [T::Distance],
    answer: impl Fn((T, T), (T, T)) -> Option<T::Distance>,
) -> Result<(), Error> {
    let all_on_board = vectorised(
        #[inline(always)]
        move || {
            let mut all_on_board = true;
            for (place, (from, to)) in out.iter_mut().zip(pairs) {
                let moves = answer(from, to);
                all_on_board &= moves.is_some();
                *place = moves.unwrap_or(Word::MAX);
            }
            all_on_board
        },
    );
    if all_on_board { Ok(()) } else { Err(Error::OffBoard) }
}
