//! A maze's unit of storage.

/// The storage for 8×8 squares of a [`Maze`](super::Maze), in 56 bytes.
///
/// ```
/// use knight_moves::maze::{Tile, tiles};
///
/// static mut STORAGE: [Tile; tiles(16, 16)] = [Tile::EMPTY; tiles(16, 16)];
/// assert_eq!(size_of::<[Tile; tiles(16, 16)]>(), 224);
/// ```
// Each `u64` is a bitboard, with bit 8y + x for a square.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tile {
    /// The walls, and what lies beyond the board's edge.
    pub(super) blocked: u64,
    /// What the flood may not enter: the blocked squares, and those that it has reached.
    pub(super) closed: u64,
    /// Bit 1 of each distance; or, in a search for several goals, the goals.
    pub(super) marks: u64,
    /// The squares reached by the latest even move, and by the latest odd one.
    pub(super) fronts: [u64; 2],
    /// For each of those fronts, the next tile that has one.
    pub(super) links: [u32; 2],
    /// Its place among the tiles, so that nothing needs to divide an index.
    pub(super) column: u32,
    pub(super) row: u32,
}

impl Tile {
    /// All zeros, so that a `static` of them takes no flash.
    pub const EMPTY: Self =
        Self { blocked: 0, closed: 0, marks: 0, fronts: [0; 2], links: [0; 2], column: 0, row: 0 };
}

/// The tiles that a board of this size needs; `usize::MAX` if that cannot count them.
///
/// ```
/// assert_eq!(knight_moves::maze::tiles(17, 8), 3);
/// ```
#[must_use]
pub const fn tiles(width: usize, height: usize) -> usize {
    width.div_ceil(8).saturating_mul(height.div_ceil(8))
}

// Indexing is a product: see the AVR rules in `docs/contributing.md`.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub(super) fn at(tiles: &[Tile], index: usize) -> Option<&Tile> {
    tiles.get(index)
}

#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub(super) fn at_mut(tiles: &mut [Tile], index: usize) -> Option<&mut Tile> {
    tiles.get_mut(index)
}

#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub(super) fn each_mut(tiles: &mut [Tile]) -> core::slice::IterMut<'_, Tile> {
    tiles.iter_mut()
}
