use std::hash::{BuildHasher, RandomState};

use knight_moves::{Board, Error};

use checks::case::Case;
use checks::distance::{on_the_board, whole_board};
use checks::with_int;
use checks::{Int, board, square};
use oracle::Area;

#[test]
fn every_pair_on_every_board_to_12x12() {
    Area { low: (1, 1), high: (12, 12) }.points().for_each(|(w, h)| whole_board::<i32>(w, h));
}

#[test]
fn every_pair_on_narrow_boards_to_4x40() {
    for (short, long) in (Area { low: (1, 13), high: (4, 40) }).points() {
        if long % 2 == 0 { whole_board::<u8>(short, long) } else { whole_board::<u8>(long, short) }
    }
}

#[test]
fn the_const_form_agrees_on_and_around_small_boards() {
    let endless = [Board::plane(), Board::quadrant()];
    let bounded = Area { low: (0, 0), high: (6, 6) }.points().map(square::<i64>);
    let bounded = bounded.flat_map(|(x, y)| [Board::new(x, y), Board::with_far_corner((x - 1, y))]);
    let squares: Vec<_> = Area { low: (-1, -1), high: (6, 6) }.points().map(square).collect();
    for board in bounded.chain(endless) {
        for (&from, &to) in squares.iter().flat_map(|a| squares.iter().map(move |b| (a, b))) {
            assert_eq!(
                board.const_distance(from, to),
                board.distance(from, to),
                "{board:?} {from:?} {to:?}"
            );
        }
    }
}

#[test]
fn all_four_corners_of_the_largest_boards() {
    fn check<T: Int>(int: u8) {
        let top = T::RANGE.1;
        for area in [(top + 1, top + 1), (top, 4), (3, top + 1)].map(|(w, h)| Area::board(w, h)) {
            for corner in [(0, 0), (area.high.0, 0), (0, area.high.1), area.high] {
                let found =
                    oracle::search(Area::around(corner, corner, 9).within(area), corner, |_| false);
                for near in Area::around(corner, corner, 3).within(area).points() {
                    assert_eq!(
                        board::<T>(area).distance(square(near), square(corner)).ok(),
                        found(near)
                    );
                }
                on_the_board::<T>(&Case { int, area, from: corner, to: area.high });
            }
        }
    }
    (0..10).for_each(|int| with_int!(int, check(int)));
}

/// The oracle's short cut for huge boards must give what a full search gives.
#[test]
fn the_oracle_agrees_with_itself() {
    for area in
        [(1, 20), (20, 2), (3, 20), (20, 4), (5, 20), (20, 20)].map(|(w, h)| Area::board(w, h))
    {
        for from in [(0, 0), (1, 1), (2, 1), (9, 9)].into_iter().filter(|&at| area.contains(at)) {
            let found = oracle::search(area, from, |_| false);
            area.points().for_each(|to| assert_eq!(oracle::distance(area, from, to), found(to)));
        }
    }
}

#[test]
fn boards_of_one_shape_are_equal() {
    let (by_sides, by_corner) = (Board::new(8, 5), Board::with_far_corner((7, 4)));
    let hash = RandomState::new();
    assert_eq!(by_sides, by_corner);
    assert_eq!(hash.hash_one(by_sides), hash.hash_one(by_corner));
    assert_ne!(by_sides, Board::new(5, 8));
    assert_ne!(hash.hash_one(by_sides), hash.hash_one(Board::new(5, 8)));
    assert_ne!(Board::quadrant(), Board::with_far_corner((u8::MAX, u8::MAX)));
    assert_eq!(format!("{by_sides:?}"), "Rectangle { far_corner: (7, 4) }");
}

#[test]
fn a_board_without_a_side_has_no_squares() {
    let by_sides = [(0, 5), (5, 0), (-1, 5), (i8::MIN, i8::MIN)].map(|(w, h)| Board::new(w, h));
    for board in by_sides.into_iter().chain([(-1, 5), (5, -1)].map(Board::with_far_corner)) {
        assert_eq!(board, Board::new(0, 0));
        assert_eq!(
            (board.far_corner(), board.diameter(), board.contains((0, 0))),
            (None, None, false)
        );
        assert_eq!(board.distance((0, 0), (0, 0)), Err(Error::OffBoard));
        assert_eq!(board.moves((0, 0)).len(), 0);
    }
    assert_eq!(Board::new(i64::MIN, 1).const_distance((0, 0), (0, 0)), Err(Error::OffBoard));
}

#[test]
fn diameters_of_large_and_endless_boards() {
    for side in [5, 8, 1000, u64::MAX] {
        let published = (2 * u128::from(side)).div_ceil(3);
        assert_eq!(Board::new(side, side).diameter().map(u128::from), Some(published));
    }
    assert_eq!(Board::<i8>::plane().diameter(), None);
    assert_eq!(Board::<i8>::quadrant().diameter(), None);
    assert_eq!(Board::new(2, u64::MAX).diameter(), None);
}

#[test]
fn errors_name_their_cause() {
    for (error, cause) in [
        (Error::OffBoard, "off the board"),
        (Error::Unreachable, "cannot reach"),
        (Error::OutOfRange, "range of the coordinate type"),
        (Error::LengthMismatch, "differ in length"),
        (Error::BufferTooSmall, "buffer is too small"),
        (Error::WorkspaceFull, "workspace"),
        (Error::Overflow, "too large"),
    ] {
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_board_lists_its_squares_and_knows_whether_it_ends() {
    let range = checks::range_of::<i8>();
    let areas = [(0, 3), (1, 1), (3, 2), (128, 128)].map(|(w, h)| Area::board(w, h));
    for area in areas.into_iter().chain([Area::PLANE, Area::QUADRANT]) {
        let board = board::<i8>(area);
        assert!(board.squares().map(checks::point).eq(area.within(range).points()), "{area:?}");
        assert_eq!(board.is_empty(), !area.contains((0, 0)));
        assert_eq!(board.is_endless(), area.contains((1000, 1000)));
    }
}
