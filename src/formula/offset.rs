//! The offset between two squares, and its place in the dense tables.

use super::Word;

/// The near tables hold every offset with `x <= NEAR`.
pub const NEAR: Word = 2;

/// Each move changes the square's colour, so the shortest way round costs two moves more.
pub const DETOUR: Word = 2;

/// The bits in a detour table.
pub const DETOUR_SLOTS: Word = 8;

/// An offset with `x >= y >= 0`, which the knight's eight symmetries always allow.
#[derive(Clone, Copy)]
pub struct Offset {
    pub x: Word,
    pub y: Word,
}

impl Offset {
    #[inline]
    pub const fn folded(dx: Word, dy: Word) -> Self {
        // One comparison instead of a swap's two: whichever is not x is y.
        let x = if dx < dy { dy } else { dx };
        Self { x, y: dx ^ dy ^ x }
    }

    #[cfg_attr(optimised, inline(always))]
    pub const fn between(from: (Word, Word), to: (Word, Word)) -> Self {
        Self::folded(from.0.abs_diff(to.0), from.1.abs_diff(to.1))
    }

    /// Where a near table keeps this offset's hexadecimal digit.
    #[inline]
    pub const fn near_shift(self) -> u32 {
        4 * (self.x + 2 * self.y) as u32
    }

    /// This offset's bit in a detour table: 2x − y.
    ///
    /// ```text
    /// y = 2          2  4
    ///     1       1  3  5      Offsets that share a slot agree; the build script checks it.
    ///     0    0  2  4  6      Each table comes out as a single bit, so the compiler turns
    ///      x = 0  1  2  3      the lookup into one comparison, which vectorises.
    /// ```
    #[inline]
    pub const fn detour_slot(self) -> Word {
        self.x.saturating_add(self.x - self.y)
    }

    /// Reads a near table, for `x <= NEAR`.
    #[inline]
    pub const fn near_entry(self, table: u32) -> Word {
        ((table >> self.near_shift()) % 16) as Word
    }

    /// Reads a detour table.
    #[inline]
    pub const fn is_marked_in(self, table: u8) -> bool {
        let slot = self.detour_slot();
        slot < DETOUR_SLOTS && (table as Word >> slot) % 2 == 1
    }
}
