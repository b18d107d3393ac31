//! The corners of huge boards against search on a small one, moved there.

#![no_main]

use checks::with_int;
use checks::{Int, board, square};
use oracle::{Area, Point};

const SMALL: i128 = 10;

/// Two squares near the origin, how far the far corner is from the type's end, and which corner.
type Input = (u8, [u8; 4], [u64; 2], [bool; 2]);

fn check<T: Int>(&(_, near, slack, mirrored): &Input) {
    let far = slack.map(|slack| T::RANGE.1 - i128::from(slack) % (T::RANGE.1 - SMALL));
    let [x1, y1, x2, y2] = near.map(|value| i128::from(value % 6));
    let expected = oracle::search(Area::board(SMALL, SMALL), (x1, y1), |_| false)((x2, y2));

    let place = |value, axis: usize| if mirrored[axis] { far[axis] - value } else { value };
    let moved = |(x, y): Point| square::<T>((place(x, 0), place(y, 1)));
    let huge = board::<T>(Area { low: (0, 0), high: far.into() });
    assert_eq!(huge.distance(moved((x1, y1)), moved((x2, y2))).ok(), expected, "{huge:?}");
}

libfuzzer_sys::fuzz_target!(|input: Input| with_int!(input.0 % 10, check(&input)));
