//! Each allocation of a question is refused in turn. An unchecked one would abort the tests.

use std::fmt::Debug;

use checks::allocator::{Refusing, refusing_after};
use knight_moves::solver::{Solver, Square, TourEnd, Window};
use knight_moves::{Board, Error};

use crate::solver_far::solver;

#[global_allocator]
static ALLOCATOR: Refusing = Refusing;

const G: i64 = 1_000_000_000;

/// Every refusal is `OutOfMemory`, and leaves the solver able to answer. It returns how many
/// allocations the question makes.
fn refuse_each<T: Debug + PartialEq>(
    make: impl Fn() -> Solver,
    ask: impl Fn(&mut Solver) -> Result<T, Error>,
) -> usize {
    let expected = ask(&mut make());
    assert!(matches!(expected, Ok(_) | Err(Error::Unreachable)), "{expected:?}");
    let is_granted_all = |&calls: &usize| {
        let mut solver = make();
        let (answer, is_refused) = refusing_after(calls, || ask(&mut solver));
        if is_refused {
            assert_eq!(answer, Err(Error::OutOfMemory), "call {calls} of {solver:?}");
        }
        assert_eq!(if is_refused { ask(&mut solver) } else { answer }, expected);
        !is_refused
    };
    (0..).find(is_granted_all).unwrap()
}

/// Trips that between them need every method.
fn trips() -> Vec<(Board<i64>, &'static str, Vec<Square>, Square)> {
    let wall = |x, y: i64| (y - 3..y + 3).flat_map(|y| [(x, y), (x + 1, y)]).collect::<Vec<_>>();
    vec![
        (Board::new(9, 10), "horse", vec![(1, 0), (4, 4)], (8, 9)),
        (Board::plane(), "knight", vec![(50, 50)], (9, 4)),
        (Board::plane(), "knight", wall(2, 0), (G, 0)),
        (Board::plane(), "knight", vec![(2 * G, G)], (4 * G, 2 * G)),
        (Board::quadrant(), "2,1 1,2 -1,0 0,-1", vec![(2, 1)], (40, 3)),
        (Board::new(G, 3), "knight", wall(G / 2, 0), (G - 1, 0)),
        (Board::plane(), "1,0 -1,0 9,4 -9,-4", vec![(9, 4)], (90, 40)),
    ]
}

#[test]
fn a_question_about_one_trip_reports_every_refused_allocation() {
    let mut calls = 0;
    for (board, piece, walls, to) in trips() {
        let walls: Vec<_> = walls.into_iter().filter(|&wall| board.contains(wall)).collect();
        let make = || solver(board, piece, &walls);
        calls += refuse_each(make, |it| Ok(it.route((0, 0), to)?.nth(3).is_some()));
        if to.0 < G - 1 {
            calls += refuse_each(make, |it| it.distance((0, 0), to));
            calls += refuse_each(make, |it| Ok(it.best_moves((0, 0), to)?.next()));
        }
        if to != (G, 0) {
            calls += refuse_each(make, |it| Ok(it.all_routes((0, 0), to)?.moves()));
        }
    }
    assert!(calls > 1000, "{calls}");
}

#[test]
fn a_question_about_many_squares_reports_every_refused_allocation() {
    let stops = [(3, 3), (7, 1), (0, 6), (5, 5)];
    let crowd: Vec<_> = Window { low: (3, 3), high: (7, 7) }.squares().collect();
    let mut calls = 0;
    for (board, piece) in [(Board::new(9, 10), "horse"), (Board::plane(), "knight")] {
        let make = || solver(board, piece, &[(1, 0), (2, 1)]);
        calls += refuse_each(make, |it| it.nearest((0, 0), &stops));
        calls += refuse_each(make, |it| it.nearest((0, 0), &crowd));
        calls += refuse_each(make, |it| {
            let mut rings = it.rings((0, 0))?;
            (0..9).try_for_each(|_| rings.advance()).map(|()| rings.size())
        });
        calls += refuse_each(make, |it| {
            let tour = it.tour((0, 0), &stops, TourEnd::At((0, 0))).map_err(|it| it.error)?;
            Ok(it.tour_route(&tour)?.count())
        });
        calls += refuse_each(make, |it| {
            let field = it.field_to(&stops, Window { low: (0, 0), high: (8, 8) })?;
            Ok(field.walk((8, 8))?.count())
        });
    }
    let far = Window { low: (G, G), high: (G + 4, G + 4) };
    let make = || solver(Board::plane(), "knight", &[(2, 1)]);
    calls += refuse_each(make, |it| Ok(it.field(&[(0, 0)], far)?.walk(far.high)?.moves()));
    assert!(calls > 500, "{calls}");
}

#[test]
fn a_refused_wall_is_not_half_set() {
    let calls = refuse_each(
        || solver(Board::plane(), "knight", &[]),
        |it| {
            (1..40).try_for_each(|n| it.set_blocked((n << n, n), true))?;
            it.set_blocked((2, 1), false)?;
            let walls = (1..40).filter(|&n| it.is_blocked((n << n, n))).count();
            it.clear();
            Ok(walls)
        },
    );
    assert!(calls > 3, "{calls}");
}
