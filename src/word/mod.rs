//! The formula in each width, and the trait through which generic code reaches it.

use core::ops::{Add, Mul, Neg, Sub};

/// A square or an offset in unsigned words.
pub(crate) type Pair<W> = (W, W);

/// An unsigned integer that has a copy of `formula`. Offsets may come in either order.
///
/// For the arrays of squares and the forced inlining, see the AVR rules in `docs/contributing.md`.
pub(crate) trait Word:
    Copy + Ord + Add<Output = Self> + Sub<Output = Self> + From<u8>
{
    const MAX: Self;

    /// No detour table has an entry for squares this far apart along an axis.
    const BEYOND_TABLES: Self;

    /// A signed type with room for many times `MAX`.
    type Wide: Wide;

    /// Keeps the low bits.
    fn from_u64(value: u64) -> Self;
    fn to_u64(self) -> u64;
    fn to_wide(self) -> Self::Wide;

    fn far_field(offset: Pair<Self>) -> Self;
    fn plane(offset: Pair<Self>) -> Self;
    fn delta_form(offset: Pair<Self>) -> Self;
    fn quadrant(from_to: &[Pair<Self>; 2]) -> Self;
    fn is_narrow(far: Pair<Self>) -> bool;
    fn is_cornered(far_from_to: &[Pair<Self>; 3]) -> bool;
    fn rectangle(far: Pair<Self>, from: Pair<Self>, to: Pair<Self>) -> Option<Self>;

    fn legal(far: Pair<Self>, at: Pair<Self>) -> u8;
    fn best(far_from_to: &[Pair<Self>; 3], moves: Self) -> u8;
    fn best_in_the_open(far_from_to: &[Pair<Self>; 3]) -> Option<u8>;
    fn is_exact(far: Pair<Self>, moves: Self) -> bool;
    fn in_octagon(from_to: &[Pair<Self>; 2], moves: Self) -> u8;

    fn greedy_step(offset: Pair<Self>) -> Option<Pair<Self>>;
    fn reduce(offset: Pair<Self>) -> (Self, Self, Pair<Self>);
    fn finish(moves: Self, rest: Pair<Self>) -> Self;
}

/// A signed integer wider than a `Word`.
pub(crate) trait Wide:
    Copy + Ord + From<i8> + Sub<Output = Self> + Mul<Output = Self> + Neg<Output = Self>
{
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_abs(self) -> Self;
}

macro_rules! wide {
    ($($wide:ty)*) => {$(
        impl Wide for $wide {
            #[inline]
            fn wrapping_add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
            #[inline]
            fn wrapping_abs(self) -> Self {
                self.wrapping_abs()
            }
        }
    )*};
}

wide!(i16 i32 i64 i128);

#[cfg(target_pointer_width = "16")]
use {i32 as WideSize, u32 as DoubleSize};
#[cfg(target_pointer_width = "32")]
use {i64 as WideSize, u64 as DoubleSize};
#[cfg(target_pointer_width = "64")]
use {i128 as WideSize, u128 as DoubleSize};

/// Declares `Word` and implements the trait with the `formula` module beside the call.
macro_rules! word {
    ($word:ty, $double:ty, $wide:ty) => {
        use formula::{board, far_field, octagon, offset::Offset, plane, shape, walk};
        use $crate::word::Pair;

        type Word = $word;
        type Double = $double;

        impl $crate::word::Word for Word {
            const MAX: Self = Self::MAX;
            const BEYOND_TABLES: Self = formula::offset::DETOUR_SLOTS;

            type Wide = $wide;

            #[inline]
            fn from_u64(value: u64) -> Self {
                value as Self
            }
            #[inline]
            fn to_u64(self) -> u64 {
                self as u64
            }
            #[inline]
            fn to_wide(self) -> $wide {
                self as $wide
            }
            #[inline]
            fn far_field((dx, dy): Pair<Self>) -> Self {
                far_field::far_field(Offset::folded(dx, dy))
            }
            #[inline]
            fn plane((dx, dy): Pair<Self>) -> Self {
                plane::plane(dx, dy)
            }
            #[inline]
            fn delta_form((dx, dy): Pair<Self>) -> Self {
                plane::delta_form(Offset::folded(dx, dy))
            }
            #[inline]
            fn quadrant(&[from, to]: &[Pair<Self>; 2]) -> Self {
                board::quadrant(from, to)
            }
            #[cfg_attr(optimised, inline(always))]
            fn is_narrow(far: Pair<Self>) -> bool {
                board::is_narrow(far)
            }
            #[inline]
            fn is_cornered(&[far, from, to]: &[Pair<Self>; 3]) -> bool {
                board::is_cornered(far, from, to)
            }
            #[cfg_attr(optimised, inline(always))]
            fn rectangle(far: Pair<Self>, from: Pair<Self>, to: Pair<Self>) -> Option<Self> {
                shape::rectangle(far, from, to)
            }
            #[cfg_attr(optimised, inline(always))]
            fn legal(far: Pair<Self>, at: Pair<Self>) -> u8 {
                octagon::legal(far, at)
            }
            // Forced on AVR, it can take the caller beyond the reach of a jump.
            #[cfg_attr(all(optimised, not(target_arch = "avr")), inline(always))]
            #[cfg_attr(target_arch = "avr", inline)]
            fn best(&[far, from, to]: &[Pair<Self>; 3], moves: Self) -> u8 {
                octagon::best(far, from, to, moves)
            }
            #[cfg_attr(optimised, inline(always))]
            fn best_in_the_open(&[far, from, to]: &[Pair<Self>; 3]) -> Option<u8> {
                octagon::is_in_the_open(far, from, to).then(|| octagon::best_in_the_open(from, to))
            }
            #[cfg_attr(optimised, inline(always))]
            fn is_exact(far: Pair<Self>, moves: Self) -> bool {
                octagon::is_exact(far, moves)
            }
            #[inline]
            fn in_octagon(&[from, to]: &[Pair<Self>; 2], moves: Self) -> u8 {
                octagon::closer(from, to, moves, false)
            }
            #[inline]
            fn greedy_step((dx, dy): Pair<Self>) -> Option<Pair<Self>> {
                walk::greedy_step(Offset::folded(dx, dy)).map(|next| (next.x, next.y))
            }
            #[inline]
            fn reduce((dx, dy): Pair<Self>) -> (Self, Self, Pair<Self>) {
                let (n_x, n_y, rest) = walk::reduce(Offset::folded(dx, dy));
                (n_x, n_y, (rest.x, rest.y))
            }
            #[inline]
            fn finish(moves: Self, (dx, dy): Pair<Self>) -> Self {
                walk::finish(moves, Offset::folded(dx, dy))
            }
        }
    };
}

// The other widths hide in a macro, so that tools which follow `mod` see each file only once.
#[path = ".."]
pub(crate) mod bits64 {
    pub mod formula;
    word!(u64, u128, i128);
}

macro_rules! other_widths {
    ($($module:ident: $word:ty, $double:ty, $wide:ty;)*) => {$(
        #[path = ".."]
        pub(crate) mod $module {
            #[allow(clippy::duplicate_mod)]
            pub mod formula;
            word!($word, $double, $wide);
        }
    )*};
}

other_widths! {
    bits8: u8, u16, i16;
    bits16: u16, u32, i32;
    bits32: u32, u64, i64;
    native: usize, super::DoubleSize, super::WideSize;
}
