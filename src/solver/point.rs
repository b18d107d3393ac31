//! Squares without the limit of 64 bits, so that the plane has no end.

use core::hash::{Hash, Hasher};
use core::ops::{Add, Mul, Neg, Sub};

use super::Square;
use crate::board::Shape;
use crate::{Board, Error};

/// A number of moves. It may pass 64 bits, and be subtracted from.
pub type Moves = i128;

/// Farther, and more moves, than any search gets: a trip is under 2⁶⁵, and a search adds less.
/// Times a jump of 2³² it still fits.
pub const ENDLESS: i128 = 2_i128.pow(80);

/// A square or an offset, ordered by x and then y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub x: i128,
    pub y: i128,
}

impl Point {
    pub const ZERO: Self = Self::both(0);

    pub const fn both(each: i128) -> Self {
        Self { x: each, y: each }
    }

    pub fn square(self) -> Option<Square> {
        Some((self.x.try_into().ok()?, self.y.try_into().ok()?))
    }

    pub fn cross(self, other: Self) -> i128 {
        self.x * other.y - self.y * other.x
    }

    pub fn dot(self, other: Self) -> i128 {
        self.x * other.x + self.y * other.y
    }

    pub fn turned_left(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// The larger coordinate, without its sign.
    pub fn size(self) -> i128 {
        self.x.abs().max(self.y.abs())
    }

    /// Combines the two coordinates each by itself.
    pub fn zip(self, other: Self, combine: impl Fn(i128, i128) -> i128) -> Self {
        Self { x: combine(self.x, other.x), y: combine(self.y, other.y) }
    }
}

impl From<Square> for Point {
    fn from((x, y): Square) -> Self {
        Self { x: x.into(), y: y.into() }
    }
}

// The squares of one search hardly ever differ in the high halves alone.
impl Hash for Point {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.x as u64, self.y as u64).hash(hasher);
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, i128::add)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, i128::sub)
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Mul<i128> for Point {
    type Output = Self;

    fn mul(self, times: i128) -> Self {
        self.zip(Self::both(times), i128::mul)
    }
}

/// The points from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub low: Point,
    pub high: Point,
}

impl Rect {
    pub const PLANE: Self = Self { low: Point::both(-ENDLESS), high: Point::both(ENDLESS) };
    /// What a [`Square`] can hold.
    pub const RANGE: Self =
        Self { low: Point::both(i64::MIN as i128), high: Point::both(i64::MAX as i128) };

    pub fn of(board: &Board<i64>) -> Self {
        match board.shape() {
            Shape::Plane => Self::PLANE,
            Shape::Quadrant => Self { low: Point::ZERO, ..Self::PLANE },
            Shape::Empty => Self { low: Point::ZERO, high: Point::both(-1) },
            Shape::Rectangle { far_corner } => Self { low: Point::ZERO, high: far_corner.into() },
        }
    }

    pub fn at(point: Point) -> Self {
        Self { low: point, high: point }
    }

    /// Grown just enough to hold a point.
    pub fn with(self, point: Point) -> Self {
        Self { low: self.low.zip(point, i128::min), high: self.high.zip(point, i128::max) }
    }

    /// Grown just enough to hold another.
    pub fn joined(self, other: Self) -> Self {
        self.with(other.low).with(other.high)
    }

    pub fn grown(self, margin: Point) -> Self {
        Self { low: self.low - margin, high: self.high + margin }
    }

    pub fn moved(self, shift: Point) -> Self {
        Self { low: self.low + shift, high: self.high + shift }
    }

    /// The part that lies in `other`.
    pub fn within(self, other: Self) -> Self {
        Self { low: self.low.zip(other.low, i128::max), high: self.high.zip(other.high, i128::min) }
    }

    pub fn contains(self, Point { x, y }: Point) -> bool {
        (self.low.x..=self.high.x).contains(&x) && (self.low.y..=self.high.y).contains(&y)
    }

    pub fn holds(self, other: Self) -> bool {
        self.contains(other.low) && self.contains(other.high)
    }

    /// The width and the height.
    pub fn sides(self) -> Point {
        self.high.zip(self.low, |high, low| (high - low + 1).max(0))
    }

    /// The product saturates, as an endless board has no area that fits.
    pub fn area(self) -> i128 {
        self.sides().x.saturating_mul(self.sides().y)
    }

    /// Row by row, from the lowest.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        let Self { low, high } = self;
        (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| Point { x, y }))
    }

    /// The points that are not in `inner`, which lies inside this unless it is empty.
    pub fn points_round(self, inner: Self) -> impl Iterator<Item = Point> + Clone {
        let Self { low, high } = self;
        (low.y..=high.y).flat_map(move |y| {
            let has_gap = inner.contains(Point { x: inner.low.x, y });
            let gap = if has_gap { inner.low.x..inner.high.x + 1 } else { low.x..low.x };
            (low.x..gap.start).chain(gap.end..high.x + 1).map(move |x| Point { x, y })
        })
    }
}

/// A number of moves, as users get it.
pub fn narrow(moves: Moves) -> Result<u64, Error> {
    moves.try_into().map_err(|_| Error::Overflow)
}

/// The greatest, of two numbers that are not negative.
pub fn common_factor(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { common_factor(b, a % b) }
}
