//! The distances from one square to all the squares of a window.

use core::ops::RangeInclusive;

use super::pairs::fill_on;
use super::vector::vectorised;
use crate::coord::{Coord, Integer, gaps, words};
use crate::word::Word;
use crate::{Board, Error};

impl<T: Coord> Board<T> {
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
        let width = row_length(&xs, &ys, out.len()).ok_or(Error::LengthMismatch)?;
        let mut result = if self.contains(from) { Ok(()) } else { Err(Error::OffBoard) };
        let (left, mut y, mut rows) = (*xs.start(), *ys.start(), out);
        let is_wide_inside = !self.far_corner().is_some_and(|far| Word::is_narrow(words(far)))
            && [from, (left, y), (*xs.end(), *ys.end())].iter().all(|&at| self.contains(at));
        while let Some((row, rest)) = rows.split_at_mut_checked(width).filter(|_| width > 0) {
            if is_wide_inside && from.1.gap_to(y) >= Word::BEYOND_TABLES {
                fill_far_row(&[from, (left, y)], row);
            } else {
                let pairs =
                    (0..width).map(move |column| (from, (left.wrapping_advance(column), y)));
                result = result.and(fill_on(self.shape(), pairs, row));
            }
            (y, rows) = (y.wrapping_step(1), rest);
        }
        result
    }
}

/// `None` unless the window has this many squares.
// Holds a product: see the AVR rules in `docs/contributing.md`.
#[cfg_attr(target_arch = "avr", inline(never))]
fn row_length<T: Coord>(
    xs: &RangeInclusive<T>,
    ys: &RangeInclusive<T>,
    squares: usize,
) -> Option<usize> {
    match (length(xs), length(ys)) {
        (Some(0), _) | (_, Some(0)) if squares == 0 => Some(0),
        (Some(width), Some(height)) if width.checked_mul(height) == Some(squares) => Some(width),
        _ => None,
    }
}

/// `None` if `usize` cannot count it.
fn length<T: Coord>(range: &RangeInclusive<T>) -> Option<usize> {
    if range.is_empty() {
        return Some(0);
    }
    usize::try_from(range.start().gap_to(*range.end()).to_u64()).ok()?.checked_add(1)
}

/// A row that needs no test for an edge, and no table.
fn fill_far_row<T: Coord>(&[from, (left, y)]: &[(T, T); 2], row: &mut [T::Distance]) {
    // A vector holds more squares in 16 bits, and most rows lie near enough for that.
    if size_of::<T>() > size_of::<i16>()
        && let (Some(dx), Some(dy)) = (short_offset(from.0, left), short_offset(from.1, y))
        && i16::try_from(row.len()).is_ok_and(|width| dx.checked_add(width).is_some())
    {
        fill_columns(row, move |column| {
            Word::from_u64(u16::far_field(gaps((0, 0), (dx.wrapping_advance(column), dy))).into())
        });
    } else {
        fill_columns(row, move |column| {
            Word::far_field(gaps(from, (left.wrapping_advance(column), y)))
        });
    }
}

#[inline]
fn fill_columns<W>(row: &mut [W], answer: impl Fn(usize) -> W) {
    vectorised(
        #[inline(always)]
        move || {
            for (column, place) in row.iter_mut().enumerate() {
                *place = answer(column);
            }
        },
    );
}

/// `to - from`, if 16 bits hold it.
fn short_offset<T: Coord>(from: T, to: T) -> Option<i16> {
    let gap = i16::try_from(from.gap_to(to).to_u64()).ok()?;
    Some(if to < from { -gap } else { gap })
}
