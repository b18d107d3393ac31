//! The distances of many pairs.

use super::lanes::{Ground, in_blocks};
use super::vector::vectorised;
use crate::board::Shape;
use crate::coord::{Coord, gaps, words};
use crate::word::Word;
use crate::word::bits32::formula::offset::DETOUR;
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
    check_lengths(from, to, out.len())?;
    in_blocks(from, to, out, Ground::Plane, |from, to, out| fill_plane(zipped(from, to), out))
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
        check_lengths(from, to, out.len())?;
        let shape = self.shape();
        let exact = |from: &[_], to: &[_], out: &mut [_]| fill_on(shape, zipped(from, to), out);
        match shape {
            Shape::Plane => distances(from, to, out),
            Shape::Quadrant => in_blocks(from, to, out, Ground::Board(u32::MAX, u32::MAX), exact),
            Shape::Rectangle { far_corner } if !Word::is_narrow(words(far_corner)) => {
                in_blocks(from, to, out, Ground::board(far_corner), exact)
            }
            _ => exact(from, to, out),
        }
    }
}

type Ends<T> = ((T, T), (T, T));

fn check_lengths<T>(from: &[(T, T)], to: &[(T, T)], count: usize) -> Result<(), Error> {
    if from.len() == count && to.len() == count { Ok(()) } else { Err(Error::LengthMismatch) }
}

fn zipped<'a, T: Coord>(from: &'a [(T, T)], to: &'a [(T, T)]) -> impl Iterator<Item = Ends<T>> {
    from.iter().copied().zip(to.iter().copied())
}

/// Picks the loop for the shape once, so that the loop itself has no branch.
pub(super) fn fill_on<T: Coord>(
    shape: Shape<T>,
    pairs: impl Iterator<Item = Ends<T>>,
    out: &mut [T::Distance],
) -> Result<(), Error> {
    match shape {
        Shape::Plane => fill_plane(pairs, out),
        Shape::Quadrant => fill_wide(pairs, out, (T::HIGHEST, T::HIGHEST), (T::ZERO, T::ZERO)),
        Shape::Rectangle { far_corner } if !Word::is_narrow(words(far_corner)) => {
            fill_wide(pairs, out, far_corner, far_corner)
        }
        _ => fill(pairs, out, move |from, to| match shape.distance(from, to) {
            Err(Error::Unreachable) => Some(Word::MAX),
            answer => answer.ok(),
        }),
    }
}

fn fill_plane<T: Coord>(
    pairs: impl Iterator<Item = Ends<T>>,
    out: &mut [T::Distance],
) -> Result<(), Error> {
    fill(pairs, out, |from, to| Some(in_own_width(gaps(from, to))))
}

/// `far_corner` bounds the board, and `corners` is where its corners are.
#[cfg_attr(optimised, inline(always))]
fn fill_wide<T: Coord>(
    pairs: impl Iterator<Item = Ends<T>>,
    out: &mut [T::Distance],
    far_corner: (T, T),
    corners: (T, T),
) -> Result<(), Error> {
    fill(pairs, out, move |from, to| {
        let shape = Shape::Rectangle { far_corner };
        let is_cornered = Word::is_cornered(&[words(corners), words(from), words(to)]);
        let detour = if is_cornered { DETOUR as u8 } else { 0 };
        (shape.contains(from) && shape.contains(to))
            .then(|| in_own_width(gaps(from, to)) + detour.into())
    })
}

/// Doubling the width would halve the pairs in a vector. 64-bit lanes cannot take a third anyway.
#[inline]
fn in_own_width<W: Word>(gaps: (W, W)) -> W {
    if size_of::<W>() == 8 { W::plane(gaps) } else { W::delta_form(gaps) }
}

/// `answer` gives `None` for a pair that is off the board.
#[inline]
fn fill<T: Coord>(
    pairs: impl Iterator<Item = Ends<T>>,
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
