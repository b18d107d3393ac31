use std::collections::HashSet;
use std::hash::Hash;

use arbitrary::{Arbitrary, Unstructured};
use checks::dice::{Dice, seeded};
use knight_moves::chess::Square;
use knight_moves::methods::Reduction;
use knight_moves::{Board, BoardWithSquares, Coord, Error, Leaper, distance};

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

type TripTest<T> = fn(Board<T>, (T, T), (T, T)) -> bool;

/// Of 5,000 draws at most, the different trips that pass a test.
fn trips<T: Coord + for<'a> Arbitrary<'a>>() -> impl Fn(TripTest<T>) -> usize {
    let all = drawn::<BoardWithSquares<T, 2>>();
    move |test| all.iter().filter(|it| test(it.board, it.squares[0], it.squares[1])).count()
}

#[test]
fn a_board_comes_with_squares_that_are_on_it() {
    fn is_off<T: Coord>(board: Board<T>, from: (T, T), to: (T, T)) -> bool {
        !board.contains(from) || !board.contains(to)
    }
    assert_eq!([trips::<i8>()(is_off), trips::<u64>()(is_off), trips::<i64>()(is_off)], [0; 3]);
    let without_bytes: BoardWithSquares<u8, 1> = Unstructured::new(&[]).arbitrary().unwrap();
    assert!(without_bytes.board.contains(without_bytes.squares[0]));
}

#[test]
fn its_trips_are_often_the_hard_ones() {
    let count = trips::<i32>();
    assert!(count(|board, _, _| board.far_corner().is_some_and(|(x, y)| x.max(y) < 16)) > 2000);
    assert!(count(|board, from, to| board.distance(from, to) == Err(Error::Unreachable)) > 100);
    assert!(count(|board, from, to| board.is_endless() && distance(from, to) < 4) > 100);
    assert!(count(|board, from, _| board.far_corner() == Some(from) && from.0 > 99) > 2);
    assert!(count(|_, from, _| from.0 < i32::MIN + 3) > 20);
    assert!(count(|_, (x, y), _| (-1 << 30..-9).contains(&x) && (9..1 << 30).contains(&y)) > 2);
}
