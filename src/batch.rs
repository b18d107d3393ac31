//! Many distances in one call, with vector instructions.

use core::ops::RangeInclusive;

use crate::board::Shape;
use crate::coord::{Coord, gaps, words};
use crate::vector::vectorised;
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

    /// Writes the distance from one square to each square of the window `xs` × `ys`, row by row:
    /// x changes fastest, and the lowest y comes first. An unreachable square gets the maximum of
    /// `T::Distance`. The window need not contain `from`.
    ///
    /// # Errors
    ///
    /// - [`Error::LengthMismatch`] unless `out` has one place a square. `out` is untouched.
    /// - [`Error::OffBoard`] if `from` or a part of the window is off the board. Squares without
    ///   an answer get the maximum, and the others still get theirs.
    ///
    /// ```
    /// let mut out = [0_u32; 6];
    /// knight_moves::Board::new(8, 8).distance_field((0, 0), 0..=2, 0..=1, &mut out)?;
    /// assert_eq!(out, [0, 3, 2,
    ///                  3, 4, 1]);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn distance_field(
        &self,
        from: (T, T),
        xs: RangeInclusive<T>,
        ys: RangeInclusive<T>,
        out: &mut [T::Distance],
    ) -> Result<(), Error> {
        let width = match (length(&xs), length(&ys)) {
            (Some(0), _) | (_, Some(0)) if out.is_empty() => 0,
            (Some(width), Some(height)) if width.checked_mul(height) == Some(out.len()) => width,
            _ => return Err(Error::LengthMismatch),
        };
        let mut result = if self.contains(from) { Ok(()) } else { Err(Error::OffBoard) };
        let (left, mut y, mut rows) = (*xs.start(), *ys.start(), out);
        // Rows far from the source then need no test for an edge or a corner.
        let is_wide_inside = !self.far_corner().is_some_and(|far| Word::is_narrow(words(far)))
            && [from, (left, y), (*xs.end(), *ys.end())].iter().all(|&at| self.contains(at));
        while let Some((row, rest)) = rows.split_at_mut_checked(width).filter(|_| width > 0) {
            let pairs = (0..width).map(move |column| (from, (left.wrapping_advance(column), y)));
            let is_like_plane = is_wide_inside && from.1.gap_to(y) >= Word::BEYOND_CORNERS;
            let shape = if is_like_plane { Shape::Plane } else { self.shape() };
            result = result.and(fill_on(shape, pairs, row));
            (y, rows) = (y.wrapping_step(1), rest);
        }
        result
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

/// `None` if `usize` cannot count it.
fn length<T: Coord>(range: &RangeInclusive<T>) -> Option<usize> {
    if range.is_empty() {
        return Some(0);
    }
    usize::try_from(range.start().gap_to(*range.end()).to_u64()).ok()?.checked_add(1)
}

/// Picks the loop for the shape once, so that the loop itself has no branch.
fn fill_on<T: Coord>(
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
