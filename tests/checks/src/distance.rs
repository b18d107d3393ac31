//! Distances.

use knight_moves::{Error, const_distance, distance, methods};

use super::case::Case;
use super::{Int, board, expected, point, try_square};
use oracle::{Area, Point};

/// Every method on the plane, whatever the case's board.
pub fn on_the_plane<T: Int>(case: &Case) {
    let moves = oracle::distance(Area::PLANE, case.from, case.to).unwrap();
    methods_give::<T>(case, moves);
}

pub fn methods_give<T: Int>(case: &Case, moves: u64) {
    let (from, to) = case.squares::<T>();
    assert_eq!(distance(from, to), moves, "{case:?}");
    assert_eq!(methods::far_field(from, to), oracle::textbook(case.from, case.to), "{case:?}");
    let walk = methods::reduction(from, to);
    assert_eq!(walk.distance(), moves, "{case:?}");
    if moves < 200 {
        assert_eq!(methods::greedy(from, to), moves, "{case:?}");
        let (taken, rest) = methods::greedy_walk(from, to).enumerate().last().unwrap();
        assert_eq!((walk.n_x() + walk.n_y(), walk.rest()), (taken as u64, rest), "{case:?}");
    }
    if let (Some(from), Some(to)) = (try_square(case.from), try_square(case.to)) {
        assert_eq!(const_distance(from, to), moves, "{case:?}");
    }
}

pub fn on_the_board<T: Int>(case: &Case) {
    let (from, to) = case.squares::<T>();
    let (board, answer) = (board::<T>(case.area), expected(case.area, case.from, case.to));
    assert_eq!(board.distance(from, to), answer, "{case:?}");
    assert_eq!(board.contains(from), case.area.contains(case.from), "{case:?}");

    let is_endless = matches!(case.area, Area::PLANE | Area::QUADRANT);
    let far_corner = Some(case.area.high).filter(|&far| !is_endless && case.area.contains(far));
    assert_eq!(board.far_corner().map(point), far_corner, "{case:?}");
    if let (Some(diameter), Ok(moves)) = (board.diameter(), answer) {
        assert!(moves <= diameter, "{case:?}");
    }
    if T::RANGE.1 <= i64::MAX.into() {
        let (from, to) = case.squares();
        assert_eq!(super::board(case.area).const_distance(from, to), answer, "{case:?}");
    }
}

/// Every pair of a board against a search of all of it, and the diameter with them.
pub fn whole_board<T: Int>(width: i128, height: i128) {
    let area = Area::board(width, height);
    let board = board::<T>(area);
    let squares: Vec<(Point, (T, T))> = area.points().map(|at| (at, super::square(at))).collect();
    let mut diameter = Some(0);
    for &(start, from) in &squares {
        let found = oracle::search(area, start, |_| false);
        for &(end, to) in &squares {
            let moves = found(end);
            assert_eq!(
                board.distance(from, to),
                moves.ok_or(Error::Unreachable),
                "{board:?} {from:?} {to:?}"
            );
            diameter = diameter.zip(moves).map(|(longest, moves)| moves.max(longest));
        }
    }
    assert_eq!(board.diameter(), diameter, "{board:?}");
}
