//! The blocked squares.

use alloc::vec::Vec;

use super::Square;
use super::budget::Effort;
use super::memory::{Set, filled, insert};
use super::point::{Point, Rect};
use crate::Error;

/// A listed wall takes the memory of this many squares of a bitmap.
const SQUARES_PER_WALL: i128 = 256;

#[derive(Clone)]
pub enum Walls {
    Listed(Set<Square>),
    /// For a rectangle with many walls.
    Bitmap(Bitmap),
}

#[derive(Clone)]
pub struct Bitmap {
    width: u64,
    height: u64,
    /// Row by row, with no gaps.
    bits: Vec<u64>,
    count: usize,
}

impl Walls {
    pub fn none() -> Self {
        Self::Listed(Set::default())
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Listed(squares) => squares.len(),
            Self::Bitmap(bitmap) => bitmap.count,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        point.square().is_some_and(|square| match self {
            Self::Listed(squares) => squares.contains(&square),
            Self::Bitmap(bitmap) => bitmap.get(square),
        })
    }

    /// In no particular order.
    pub fn iter(&self) -> impl Iterator<Item = Point> {
        let (listed, bitmap) = match self {
            Self::Listed(squares) => (Some(squares), None),
            Self::Bitmap(bitmap) => (None, Some(bitmap)),
        };
        let listed = listed.into_iter().flatten().copied();
        listed.chain(bitmap.into_iter().flat_map(Bitmap::squares)).map(Point::from)
    }

    /// Calls `visit` with the walls of a region, in a time that suits the smaller of the two.
    pub fn each_within(
        &self,
        region: Rect,
        effort: &mut Effort,
        mut visit: impl FnMut(Point),
    ) -> Result<(), Error> {
        let mut look = |point, is_wanted: bool| {
            if is_wanted {
                visit(point);
            }
            effort.note(4)
        };
        if region.area() < self.len() as i128 {
            region.points().try_for_each(|point| look(point, self.contains(point)))
        } else {
            self.iter().try_for_each(|wall| look(wall, region.contains(wall)))
        }
    }

    /// The square is one of the board's.
    pub fn set(&mut self, board: Rect, square: Square, is_blocked: bool) -> Result<(), Error> {
        match self {
            Self::Bitmap(bitmap) => bitmap.set(square, is_blocked),
            Self::Listed(squares) if !is_blocked => _ = squares.remove(&square),
            Self::Listed(squares) if board.area() / SQUARES_PER_WALL > squares.len() as i128 => {
                insert(squares, square)?;
            }
            Self::Listed(squares) => {
                let Point { x, y } = board.sides();
                let bits = filled(0, board.area() / 64 + 1, &mut Effort::default())?;
                let mut bitmap = Bitmap { width: x as u64, height: y as u64, bits, count: 0 };
                squares.iter().chain([&square]).for_each(|&wall| bitmap.set(wall, true));
                *self = Self::Bitmap(bitmap);
            }
        }
        Ok(())
    }
}

impl Bitmap {
    /// The word and the bit of a square.
    #[inline]
    fn place(&self, (x, y): Square) -> Option<(usize, u64)> {
        let (x, y) = (x as u64, y as u64);
        let index = (x < self.width && y < self.height).then(|| y * self.width + x)?;
        Some(((index / 64) as usize, 1 << (index % 64)))
    }

    #[inline]
    fn get(&self, square: Square) -> bool {
        self.place(square).is_some_and(|(word, bit)| self.bits[word] & bit != 0)
    }

    fn set(&mut self, square: Square, is_blocked: bool) {
        if let Some((word, bit)) = self.place(square).filter(|_| self.get(square) != is_blocked) {
            self.bits[word] ^= bit;
            self.count = if is_blocked { self.count + 1 } else { self.count - 1 };
        }
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        (0_u64..).step_by(64).zip(&self.bits).flat_map(move |(first, &(mut bits))| {
            let mut y = 0;
            core::iter::from_fn(move || {
                let index = (bits != 0).then(|| first + u64::from(bits.trailing_zeros()))?;
                bits &= bits - 1;
                // A word seldom goes on into the next row, and dividing is slow.
                if index >= (y + 1) * self.width {
                    y = index / self.width;
                }
                Some(((index - y * self.width) as i64, y as i64))
            })
        })
    }
}
