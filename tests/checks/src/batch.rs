//! The batch calls, against the calls for one pair.

use knight_moves::{Error, distance, distances};

use super::case::Case;
use super::dice::Dice;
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

/// Small squares, but for one coordinate on either side of a power of two. That is where a batch
/// must choose between the forms of the formula.
pub fn one_large_value<T: Int>(dice: &mut impl Dice, length: usize, place: usize) {
    let range = range_of::<T>();
    let sides = [(9, 9), (range.high.0, 1 << 30), ((1 << 32) + 9, range.high.1)]
        .map(|(w, h)| Area::board(w, h));
    let area = dice.pick(&[
        Area::PLANE,
        Area::PLANE,
        Area::QUADRANT,
        sides[0],
        sides[1].within(range),
        sides[2].within(range),
    ]);
    let small = |n: usize| Case {
        int: 0,
        area,
        from: (n as i128 % 2, n as i128 % 9),
        to: (n as i128 % 7, 1),
    };
    let mut cases: Vec<Case> = (0..length).map(small).collect();
    let power = dice.pick(&[28, 28, 29, 29, 30, 31, 32, 33, 60, 61, 62, 63]);
    let value =
        ((1 << power) * dice.pick(&[1, 1, -1]) + dice.below(5) - 2).clamp(T::RANGE.0, T::RANGE.1);
    let Case { from, to, .. } = &mut cases[place / 4];
    *[&mut from.0, &mut from.1, &mut to.0, &mut to.1][place % 4] = value;
    pairs::<T>(area, &cases);
    let Case { from, to, .. } = cases[place / 4];
    assert_eq!(
        Some(distance::<T>(square(from), square(to))),
        oracle::distance(Area::PLANE, from, to)
    );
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
