//! The quick way through a batch of 32- or 64-bit pairs, whose values are nearly always small.
//!
//! A block is worked in 32-bit lanes with the short form, and the sizes of its values are ORed
//! together on the way. A square off the board counts as huge. If the result leaves the short form
//! no spare bits, the block is done again exactly.

use super::vector::vectorised;
use crate::Error;
use crate::coord::{Coord, gaps};
use crate::tables::CORNER_DETOURS;
use crate::word::Word;
use crate::word::bits32::formula::board::touches_a_corner;
use crate::word::bits32::formula::offset::DETOUR;
use crate::word::bits32::formula::short_form::{has_spare_bits, may_be_marked, short_form};

/// Few enough pairs to be still in the cache if they are needed again.
const BLOCK: usize = 512;

/// After a block that had to be done again, so many are done exactly at once, as large values
/// seldom come alone.
const EXACT_BLOCKS_AFTER: usize = 15;

/// The middle of the values that have spare bits.
const MIDDLE: u64 = 1 << 28;

/// The pairs that go through each pass together.
const CHUNK: usize = 64;

/// On the plane, few enough of them to stay in registers.
const GROUP: usize = 16;

/// Without those instructions the compiler puts no group in vectors.
const HAS_SSE4: bool =
    cfg!(all(target_arch = "x86_64", any(feature = "std", target_feature = "sse4.1")));

/// Squares cut down to 32 bits.
type Narrowed = [(u32, u32); 2];

#[derive(Clone, Copy)]
pub(super) enum Ground {
    Plane,
    /// A board of 5×5 or more, by its far corner. A side that lanes cannot hold is endless to them.
    Board(u32, u32),
}

impl Ground {
    pub fn board<T: Coord>(far_corner: (T, T)) -> Self {
        let side = |last: T| u32::try_from(last.to_word().to_u64()).unwrap_or(u32::MAX);
        Self::Board(side(far_corner.0), side(far_corner.1))
    }
}

/// The slices must have one length.
#[inline]
pub(super) fn in_blocks<T: Coord>(
    from: &[(T, T)],
    to: &[(T, T)],
    out: &mut [T::Distance],
    ground: Ground,
    exact: impl Fn(&[(T, T)], &[(T, T)], &mut [T::Distance]) -> Result<(), Error>,
) -> Result<(), Error> {
    // Narrower types fill a vector better as they are, and a chip has no vectors.
    if size_of::<T>() < 4 || usize::BITS != 64 {
        return exact(from, to, out);
    }
    let (mut result, mut exact_blocks_left) = (Ok(()), 0_usize);
    for ((from, to), out) in from.chunks(BLOCK).zip(to.chunks(BLOCK)).zip(out.chunks_mut(BLOCK)) {
        if exact_blocks_left > 0
            || !quickly(from, to, out, ground).try_into().is_ok_and(has_spare_bits)
        {
            result = result.and(exact(from, to, out));
            exact_blocks_left = exact_blocks_left.checked_sub(1).unwrap_or(EXACT_BLOCKS_AFTER);
        }
    }
    result
}

/// Fills `out` in 32-bit lanes, and gives the OR of the sizes.
fn quickly<T: Coord>(
    from: &[(T, T)],
    to: &[(T, T)],
    out: &mut [T::Distance],
    ground: Ground,
) -> u64 {
    match ground {
        Ground::Plane if size_of::<T>() == 4 => in_one_pass(from, to, out, |from, to| {
            let (a, b) = gaps(from, to);
            (short_form(low(a), low(b)), low(a).max(low(b)))
        }),
        Ground::Plane if HAS_SSE4 => by_gaps(from, to, out),
        Ground::Plane => in_passes(from, to, out, size_on_the_plane, |[from, to]| {
            let gap = |from: u32, to: u32| from.wrapping_sub(to).cast_signed().unsigned_abs();
            (short_form(gap(from.0, to.0), gap(from.1, to.1)), 0)
        }),
        Ground::Board(x, y) if size_of::<T>() == 4 => {
            in_one_pass(from, to, out, move |from, to| {
                on_board((x, y), &[narrowed(from), narrowed(to)])
            })
        }
        Ground::Board(x, y) => in_passes(
            from,
            to,
            out,
            |it| it.to_word().to_u64(),
            move |trip| on_board((x, y), &trip),
        ),
    }
}

/// The distance, and a size that is at least every coordinate's.
#[inline(always)]
fn on_board(far: (u32, u32), &[from, to]: &Narrowed) -> (u32, u32) {
    let (x, y) = (from.0.max(to.0), from.1.max(to.1));
    let (a, b) = (x - from.0.min(to.0), y - from.1.min(to.1));
    let is_cornered = may_be_marked(a, b, CORNER_DETOURS) & touches_a_corner(far, from, to);
    (
        short_form(a, b).wrapping_add(if is_cornered { DETOUR } else { 0 }),
        if (x > far.0) | (y > far.1) { u32::MAX } else { x | y },
    )
}

#[inline]
fn in_one_pass<T: Coord>(
    from: &[(T, T)],
    to: &[(T, T)],
    out: &mut [T::Distance],
    answer: impl Fn((T, T), (T, T)) -> (u32, u32),
) -> u64 {
    vectorised(
        #[inline(always)]
        move || {
            let mut sizes = 0;
            for (place, (&from, &to)) in out.iter_mut().zip(from.iter().zip(to)) {
                let (moves, size) = answer(from, to);
                (*place, sizes) = (Word::from_u64(moves.into()), sizes | size);
            }
            sizes.into()
        },
    )
}

/// In one loop, the 64-bit loads would hold the arithmetic to half as many lanes.
#[inline]
fn in_passes<T: Coord>(
    from: &[(T, T)],
    to: &[(T, T)],
    out: &mut [T::Distance],
    size: impl Fn(T) -> u64,
    answer: impl Fn(Narrowed) -> (u32, u32),
) -> u64 {
    vectorised(
        #[inline(always)]
        move || {
            let (mut wide_sizes, mut sizes) = (0, 0);
            let (mut lanes, mut answers) = ([[0; CHUNK]; 4], [0; CHUNK]);
            for ((from, to), out) in
                from.chunks(CHUNK).zip(to.chunks(CHUNK)).zip(out.chunks_mut(CHUNK))
            {
                for ((&from, &to), i) in from.iter().zip(to).zip(0..CHUNK) {
                    wide_sizes |= size(from.0) | size(from.1) | size(to.0) | size(to.1);
                    [(lanes[0][i], lanes[1][i]), (lanes[2][i], lanes[3][i])] =
                        [narrowed(from), narrowed(to)];
                }
                for (i, place) in answers.iter_mut().enumerate() {
                    let (moves, size) =
                        answer([(lanes[0][i], lanes[1][i]), (lanes[2][i], lanes[3][i])]);
                    (*place, sizes) = (moves, sizes | size);
                }
                widen(&answers, out);
            }
            wide_sizes | u64::from(sizes)
        },
    )
}

/// 64-bit pairs on the plane, where only their gaps need to be cut down.
#[inline]
fn by_gaps<T: Coord>(from: &[(T, T)], to: &[(T, T)], out: &mut [T::Distance]) -> u64 {
    let flat = |&[(a, b), (c, d)]: &[(T, T); 2]| [a, b, c, d];
    let ((from, last_from), (to, last_to)) = (from.as_chunks::<GROUP>(), to.as_chunks::<GROUP>());
    let (out, last_out) = out.as_chunks_mut::<GROUP>();
    for (place, (&from, &to)) in last_out.iter_mut().zip(last_from.iter().zip(last_to)) {
        *place = Word::plane(gaps(from, to));
    }
    vectorised(
        #[inline(always)]
        move || {
            let mut sizes = [0; 4];
            for ((from, to), out) in from.iter().zip(to).zip(out) {
                let (mut offsets, mut answers) = ([[0; 2]; GROUP], [0; GROUP]);
                let twos = from.as_chunks().0.iter().zip(to.as_chunks().0);
                for ((from, to), offsets) in twos.zip(offsets.as_chunks_mut::<2>().0) {
                    let (from, to) = (flat(from), flat(to));
                    for (i, offset) in offsets.as_flattened_mut().iter_mut().enumerate() {
                        sizes[i] |= size_on_the_plane(from[i]) | size_on_the_plane(to[i]);
                        *offset = from[i].low_i64().wrapping_sub(to[i].low_i64()) as i32;
                    }
                }
                for (answer, [dx, dy]) in answers.iter_mut().zip(&offsets) {
                    *answer = short_form(dx.unsigned_abs(), dy.unsigned_abs());
                }
                widen(&answers, out);
            }
            sizes[0] | sizes[1] | sizes[2] | sizes[3]
        },
    )
}

/// A coordinate is small if it has spare bits once the negative ones are shifted up.
#[inline(always)]
fn size_on_the_plane<T: Coord>(value: T) -> u64 {
    value.to_word().to_u64().wrapping_add(if T::LOWEST < T::ZERO { MIDDLE } else { 0 })
}

#[inline(always)]
fn widen<W: Word>(answers: &[u32], out: &mut [W]) {
    out.iter_mut().zip(answers).for_each(|(place, &moves)| *place = W::from_u64(moves.into()));
}

#[inline]
fn narrowed<T: Coord>((x, y): (T, T)) -> (u32, u32) {
    (low(x.to_word()), low(y.to_word()))
}

#[inline]
fn low(word: impl Word) -> u32 {
    word.to_u64() as u32
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use core::cell::Cell;

    use super::*;

    /// Of 20 blocks of one pair, with another pair in front, how many are done exactly.
    fn exact_blocks<T: Coord>(ground: Ground, first: (T, T), other: (T, T)) -> usize {
        let (mut from, to) = ([other; 20 * BLOCK], [(T::ZERO, T::ZERO); 20 * BLOCK]);
        from[0] = first;
        let count = Cell::new(0);
        let result = in_blocks(&from, &to, &mut [Word::MAX; 20 * BLOCK], ground, |_, _, _| {
            count.set(count.get() + 1);
            Ok(())
        });
        result.map_or(usize::MAX, |()| count.get())
    }

    #[test]
    fn small_values_stay_in_lanes() {
        let (low, high) = (-1 << 28, (1 << 28) - 1);
        assert_eq!(exact_blocks::<i32>(Ground::Plane, (low, high), (high, low)), 0);
        assert_eq!(exact_blocks::<i64>(Ground::Plane, (low.into(), high.into()), (-1, 1)), 0);
        assert_eq!(exact_blocks::<u64>(Ground::Plane, ((1 << 29) - 1, 0), (1, 1)), 0);
        assert_eq!(exact_blocks::<i32>(Ground::Board(7, 9), (7, 9), (1, 1)), 0);
    }

    #[test]
    fn a_large_value_costs_its_block_and_a_few_more() {
        assert_eq!(
            exact_blocks::<i64>(Ground::Plane, (1 << 28, 0), (1, 1)),
            1 + EXACT_BLOCKS_AFTER
        );
    }
}
