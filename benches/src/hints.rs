//! Hints and routes on an empty board, beside the loops that a user would write.

use std::hint::black_box;

use knight_moves::Board;
use rivals::textbook_32;

use crate::lab::Lab;
use crate::search::{Square, jumps};

type Trip = (Square, Square);

pub fn measure(lab: &mut Lab) {
    for (column, side, is_bounded) in
        [("plane, 1000×1000", 1000, false), ("board 1000×1000", 1000, true), ("board 8×8", 8, true)]
    {
        if !lab.select("Hints", column) {
            return;
        }
        let mut rng = fastrand::Rng::with_seed(1);
        let mut square = || (rng.i32(0..side), rng.i32(0..side));
        let trips: Vec<Trip> = (0..1 << 15).map(|_| (square(), square())).collect();
        if is_bounded {
            compare(lab, &trips, Board::new(side, side), |at, to| on_board(side, at, to));
        } else {
            compare(lab, &trips, Board::plane(), textbook_32);
        }
    }
}

/// The textbook formula with a board's edges and corners.
#[inline(always)]
fn on_board(side: i32, at: Square, to: Square) -> u64 {
    let is_corner = |(x, y)| (x == 0 || x == side - 1) && (y == 0 || y == side - 1);
    let is_diagonal = at.0.abs_diff(to.0) == 1 && at.1.abs_diff(to.1) == 1;
    if !(0..side).contains(&at.0) || !(0..side).contains(&at.1) {
        u64::MAX
    } else if is_diagonal && (is_corner(at) || is_corner(to)) {
        4
    } else {
        textbook_32(at, to)
    }
}

fn compare(
    lab: &mut Lab,
    trips: &[Trip],
    board: Board<i32>,
    distance: impl Fn(Square, Square) -> u64 + Copy,
) {
    let closer = |at, to, moves| jumps(at).filter(move |&next| distance(next, to) < moves);
    let ours = run(lab, "`best_moves`", trips, trips.len(), |(from, to)| {
        board.best_moves(from, to).unwrap().map(digest).sum()
    });
    let theirs =
        run(lab, "the textbook, asked of each neighbour", trips, trips.len(), |(from, to)| {
            closer(from, to, distance(from, to)).map(digest).sum()
        });
    assert_eq!(ours, theirs);

    // Enough squares that the branch predictor cannot learn them.
    let mut squares = 0;
    let fits = |&&(from, to): &&Trip| {
        squares += distance(from, to) as usize + 1;
        squares < 1 << 17
    };
    let trips = &trips[..trips.iter().take_while(fits).count()];
    run(lab, "`route`, a square", trips, squares, |(from, to)| {
        board.route(from, to).unwrap().map(digest).sum()
    });
    run(lab, "a walk that takes the first closer move", trips, squares, |(mut at, to)| {
        let mut total = digest(at);
        for moves in (1..=distance(at, to)).rev() {
            at = closer(at, to, moves).next().unwrap();
            total += digest(at);
        }
        total
    });
}

fn digest((x, y): Square) -> i64 {
    (x ^ y).into()
}

#[inline(never)]
fn run(lab: &mut Lab, row: &str, trips: &[Trip], items: usize, job: impl Fn(Trip) -> i64) -> i64 {
    let all = || trips.iter().map(|&trip| job(black_box(trip))).sum();
    lab.time(row, items, || _ = black_box(all()));
    all()
}
