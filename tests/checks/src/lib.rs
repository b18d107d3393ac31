//! Comparisons of the library with the oracle, shared by the tests and the fuzz targets.

pub mod allocator;
pub mod batch;
pub mod blocked;
pub mod case;
pub mod count;
pub mod dice;
pub mod distance;
pub mod leaper;
pub mod maze;
pub mod route;
pub mod rows;
pub mod solver;
pub mod table;

use knight_moves::{Board, Coord, Distance, Error};

use oracle::{Area, Point};

/// A coordinate type that converts to and from the oracle's `i128`.
pub trait Int: Coord + TryFrom<i128> {
    const RANGE: (i128, i128);

    fn wide(self) -> i128;

    /// `None` for the maximum, which marks a missing answer in a buffer.
    fn answer(entry: Self::Distance) -> Option<u64> {
        let moves = entry.as_u64();
        let is_maximum = i128::from(moves) == Self::RANGE.1 - Self::RANGE.0;
        assert_eq!(entry == Self::Distance::NO_ANSWER, is_maximum);
        (!is_maximum).then_some(moves)
    }
}

macro_rules! int {
    ($($int:ty)*) => {$(
        impl Int for $int {
            const RANGE: (i128, i128) = (Self::MIN as i128, Self::MAX as i128);

            fn wide(self) -> i128 {
                self as i128
            }
        }
    )*};
}

int!(i8 u8 i16 u16 i32 u32 i64 u64 isize usize);

/// Calls a generic function with the coordinate type that has this number, from 0 to 9.
#[macro_export]
macro_rules! with_int {
    ($number:expr, $function:ident $arguments:tt) => {
        match $number {
            0 => $function::<i8> $arguments,
            1 => $function::<u8> $arguments,
            2 => $function::<i16> $arguments,
            3 => $function::<u16> $arguments,
            4 => $function::<i32> $arguments,
            5 => $function::<u32> $arguments,
            6 => $function::<i64> $arguments,
            7 => $function::<u64> $arguments,
            8 => $function::<isize> $arguments,
            _ => $function::<usize> $arguments,
        }
    };
}

pub fn range_of<T: Int>() -> Area {
    Area { low: (T::RANGE.0, T::RANGE.0), high: (T::RANGE.1, T::RANGE.1) }
}

pub fn try_square<T: Int>((x, y): Point) -> Option<(T, T)> {
    Some((x.try_into().ok()?, y.try_into().ok()?))
}

pub fn square<T: Int>(point: Point) -> (T, T) {
    try_square(point).expect("the point fits the type")
}

pub fn point<T: Int>((x, y): (T, T)) -> Point {
    (x.wide(), y.wide())
}

/// The library's board for an area, by its sides if they fit the type.
pub fn board<T: Int>(area: Area) -> Board<T> {
    match (area, try_square(area.sides())) {
        (Area::PLANE, _) => Board::plane(),
        (Area::QUADRANT, _) => Board::quadrant(),
        (_, Some((width, height))) => Board::new(width, height),
        _ if !area.contains(area.high) => Board::new(square((0, 0)).0, square((0, 0)).1),
        _ => Board::with_far_corner(square(area.high)),
    }
}

/// What `Board::distance` must return.
pub fn expected(area: Area, from: Point, to: Point) -> Result<u64, Error> {
    if !area.contains(from) || !area.contains(to) {
        return Err(Error::OffBoard);
    }
    oracle::distance(area, from, to).ok_or(Error::Unreachable)
}
