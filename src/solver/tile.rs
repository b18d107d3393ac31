//! Squares in tiles of 8×8, so that one word holds a tile's walls, or its part of a flood.

use super::point::{Point, Rect};

/// A tile's column and row. In a word, bit 8y + x is for its square (x, y).
pub type Tile = (i64, i64);

/// The tile that holds a point, and the point's bit.
#[inline]
pub fn place(Point { x, y }: Point) -> (Tile, u64) {
    debug_assert!(x.abs().max(y.abs()) < 8 << 63, "every search ends long before a tile overflows");
    (((x >> 3) as i64, (y >> 3) as i64), 1 << (8 * (y & 7) + (x & 7)))
}

/// A tile's lowest point.
#[inline]
pub fn corner(tile: Tile) -> Point {
    Point::from(tile) * 8
}

/// The bits of a tile that lie in a rectangle.
#[inline]
pub fn mask(tile: Tile, rect: Rect) -> u64 {
    let Rect { low, high } = rect.moved(-corner(tile));
    let between = |low: i128, high: i128, unit: u32| {
        let from = |first: i128| u64::MAX.unbounded_shl(unit * first.clamp(0, 8) as u32);
        from(low) & !from(high + 1)
    };
    (between(low.x, high.x, 1) * 0x0101_0101_0101_0101) & between(low.y, high.y, 8)
}

/// Takes the lowest bit from a word, and gives its offset from the tile's corner.
#[inline]
pub fn pop(bits: &mut u64) -> Option<Point> {
    let bit = (*bits != 0).then(|| bits.trailing_zeros())?;
    *bits &= *bits - 1;
    Some(Point { x: (bit % 8).into(), y: (bit / 8).into() })
}

/// The points of a tile that have their bit set.
#[inline]
pub fn points(tile: Tile, mut bits: u64) -> impl Iterator<Item = Point> {
    core::iter::from_fn(move || Some(corner(tile) + pop(&mut bits)?))
}

/// Those of the bits whose points pass a test.
#[inline]
pub fn only(tile: Tile, bits: u64, mut test: impl FnMut(Point) -> bool) -> u64 {
    points(tile, bits).filter(|&at| test(at)).map(|at| place(at).1).sum()
}
