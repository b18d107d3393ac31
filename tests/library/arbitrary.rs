use std::any::type_name;
use std::collections::HashSet;
use std::hash::Hash;

use arbitrary::{Arbitrary, Unstructured};
use checks::dice::{Dice, seeded};
use checks::{Int, point, range_of, with_int};
use knight_moves::chess::Square;
use knight_moves::methods::Reduction;
use knight_moves::{Board, BoardWithSquares, Error, Leaper};
use oracle::{Area, Point};

fn drawn<T: for<'a> Arbitrary<'a> + Eq + Hash>() -> HashSet<T> {
    let mut dice = seeded();
    let draw = |_| Unstructured::new(&[(); 64].map(|()| dice.byte())).arbitrary().unwrap();
    (0..5000).map(draw).collect()
}

#[test]
fn random_values_reach_every_kind() {
    let boards = drawn::<Board<i64>>();
    for board in [Board::plane(), Board::quadrant(), Board::new(0, 0), Board::new(3, 4)] {
        assert!(boards.contains(&board), "{board:?}");
    }
    assert!(boards.iter().any(|board| board.contains((1 << 40, 1 << 40)) && !board.is_endless()));
    let far_corners = || boards.iter().filter_map(Board::far_corner);
    assert!(far_corners().any(|(x, y)| x < 16 && y > 1 << 40));
    assert!(far_corners().any(|(x, y)| x > 1 << 40 && y < 16));
    let small = drawn::<Board<u8>>();
    assert!(small.iter().any(|it| it.far_corner().is_some_and(|(x, y)| x.max(y) == u8::MAX)));
    assert_eq!(drawn::<Square>().len(), 64);
    assert_eq!(drawn::<Error>().len(), 11);
    let leapers = drawn::<Leaper>();
    assert!(leapers.contains(&Leaper::KNIGHT) && leapers.len() > 2000);
    assert_eq!(drawn::<Reduction>().len(), 5000);
}

/// A name, the least and the most draws in a thousand, and the test of a board and two squares.
type Share<'a> = (&'a str, usize, usize, &'a dyn Fn(Area, Point, Point) -> bool);

fn shares<T: Int + for<'a> Arbitrary<'a>>() {
    let (mut dice, range) = (seeded(), range_of::<T>());
    let draw = |_| {
        let BoardWithSquares::<T, 2> { board, squares: [from, to] } =
            Unstructured::new(&[(); 64].map(|()| dice.byte())).arbitrary().unwrap();
        let area = match board.far_corner() {
            Some(far) => Area { low: (0, 0), high: point(far) },
            None if board == Board::plane() => Area::PLANE,
            None => Area::QUADRANT,
        };
        assert!(board.contains(from) && board.contains(to), "{board:?} {from:?} {to:?}");
        (area, point(from), point(to))
    };
    let draws: Vec<_> = (0..10_000).map(draw).collect();
    let shorter = |area: Area| area.sides().0.min(area.sides().1);
    let is_corner = |area: Area, (x, y): Point| {
        let Area { low, high } = area.within(range);
        (x == low.0 || x == high.0) && (y == low.1 || y == high.1)
    };
    let moves = oracle::distance;
    let shares: [Share; _] = [
        ("1×1", 0, 5, &|area, _, _| area == Area::board(1, 1)),
        ("3×3", 1, 20, &|area, _, _| area == Area::board(3, 3)),
        ("8×8", 110, 145, &|area, _, _| area == Area::board(8, 8)),
        ("up to 16×16", 530, 610, &|area, _, _| area.high.0.max(area.high.1) < 16),
        ("3 or 4 wide", 170, 250, &|area, _, _| (3..=4).contains(&shorter(area))),
        ("1 or 2 wide", 130, 220, &|area, _, _| shorter(area) < 3),
        ("a long strip", 50, 90, &|area, _, _| {
            shorter(area) < 5 && area.high.0.max(area.high.1) > 16
        }),
        ("the plane", 110, 140, &|area, _, _| area == Area::PLANE),
        ("the quadrant", 50, 75, &|area, _, _| area == Area::QUADRANT),
        ("the longest side", 60, 100, &|area, _, _| {
            area.high.0 == range.high.0 || area.high.1 == range.high.1
        }),
        ("one square twice", 25, 55, &|_, from, to| from == to),
        ("a corner", 200, 450, &|area, from, to| is_corner(area, from) || is_corner(area, to)),
        ("the type's highest", 25, 90, &|_, from, to| {
            [from.0, from.1, to.0, to.1].contains(&range.high.0)
        }),
        ("the type's lowest", 20, 700, &|_, from, to| {
            [from.0, from.1, to.0, to.1].contains(&range.low.0)
        }),
        ("no route", 80, 200, &|area, from, to| moves(area, from, to).is_none()),
        ("a detour", 15, 100, &|area, from, to| {
            moves(area, from, to) > moves(Area::PLANE, from, to)
        }),
        ("a far trip", 100, 300, &|area, from, to| moves(area, from, to) > Some(20)),
    ];
    for (name, least, most, test) in shares {
        let share = draws.iter().filter(|&&(area, from, to)| test(area, from, to)).count() / 10;
        assert!((least..=most).contains(&share), "{name}: {share} in {}", type_name::<T>());
    }
}

#[test]
fn boards_and_trips_come_in_the_shares_that_find_faults() {
    (0..10).for_each(|int| with_int!(int, shares()));
}

#[test]
fn no_bytes_give_a_trip_on_a_chessboard() {
    let BoardWithSquares::<u8, 2> { board, squares } = Unstructured::new(&[]).arbitrary().unwrap();
    assert_eq!((board, squares), (Board::new(8, 8), [(0, 0), (1, 1)]));
}
