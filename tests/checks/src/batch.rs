//! The batch calls, against the calls for one pair.

use knight_moves::{Error, distance, distances};

use super::case::Case;
use super::{Int, board, range_of, square};
use oracle::Area;

/// The cases must share a type and a board.
pub fn pairs<T: Int>(area: Area, cases: &[Case]) {
    let (from, to): (Vec<_>, Vec<_>) = cases.iter().map(Case::squares::<T>).unzip();
    let mut out = vec![T::Distance::default(); cases.len()];

    assert_eq!(distances(&from, &to, &mut out), Ok(()));
    for (i, &entry) in out.iter().enumerate() {
        assert_eq!(T::answer(entry), Some(distance(from[i], to[i])), "{:?}", cases[i]);
    }

    let board = board::<T>(area);
    let result = board.distances(&from, &to, &mut out);
    assert_eq!(
        result,
        on_board(cases.iter().all(|case| area.contains(case.from) && area.contains(case.to)))
    );
    for (i, &entry) in out.iter().enumerate() {
        assert_eq!(T::answer(entry), board.distance(from[i], to[i]).ok(), "{:?}", cases[i]);
    }
}

/// The field from `case.from`, over a few rows that reach this far to each side of `case.to`.
pub fn field<T: Int>(case: &Case, reach: (u8, u8)) {
    let (x, y) = case.to;
    let window = Area { low: (x - i128::from(reach.0), y - 1), high: (x + i128::from(reach.1), y) };
    let window = window.within(range_of::<T>());
    let (board, from) = (board::<T>(case.area), square(case.from));
    let (low, high) = (square::<T>(window.low), square::<T>(window.high));

    let mut out = vec![T::Distance::default(); window.points().count()];
    let result = board.distance_field(from, low.0..=high.0, low.1..=high.1, &mut out);
    assert_eq!(
        result,
        on_board([case.from, window.low, window.high].iter().all(|&at| case.area.contains(at)))
    );
    for (to, entry) in window.points().zip(out) {
        assert_eq!(T::answer(entry), board.distance(from, square(to)).ok(), "{case:?} {to:?}");
    }
}

fn on_board(all: bool) -> Result<(), Error> {
    if all { Ok(()) } else { Err(Error::OffBoard) }
}
