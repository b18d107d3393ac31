//! Where the oracle cannot follow, the solver's questions must agree with each other.

use knight_moves::solver::{Limits, Move, MoveSet, Solver, Square, Window};
use knight_moves::{Board, Error, Leaper};

use super::{METHODS, Shares, draw_piece};
use crate::dice::Dice;

pub fn any_size(dice: &mut impl Dice, shares: &mut Shares) {
    let piece: MoveSet = match dice.below(8) {
        0 => Leaper::new(number(dice) as u32, number(dice) as u32).into(),
        1 => {
            let offsets: Vec<_> =
                (0..4).map(|_| (dice.below(65) as i64 - 32, 1 + dice.below(32) as i64)).collect();
            MoveSet::new(offsets.into_iter().zip([1, -1, 1, -1]).map(|((x, y), up)| (x, y * up)))
                .unwrap()
        }
        _ => draw_piece(dice),
    };
    let corner = (number(dice), number(dice));
    let board = dice.pick(&[Board::plane(), Board::quadrant(), Board::with_far_corner(corner)]);
    let mut end =
        || if dice.one_in(3) { dice.pick(&[(0, 0), corner]) } else { (number(dice), number(dice)) };
    let (from, to) = (end(), end());
    let mut solver = Solver::new(board, piece.clone());
    let mut limits = Limits::default();
    (limits.visits, limits.area, limits.digits) = (1 << 10, 1 << 14, 500);
    solver.set_limits(limits);
    for _ in 0..dice.below(6) {
        let (x, y) = dice.pick(&[from, to, (from.0.midpoint(to.0), from.1.midpoint(to.1))]);
        let mut aside = |at: i64| at.saturating_add(dice.below(7) as i64 - 3);
        let wall = (aside(x), aside(y));
        assert_eq!(solver.set_blocked(wall, true).is_ok(), board.contains(wall));
    }

    let moves = solver.distance(from, to);
    // The questions that have no trip to search would hide the refusals of the others.
    let is_real = ![Err(Error::OffBoard), Err(Error::Unreachable), Ok(0)].contains(&moves);
    let mut agrees = |name, other: Result<u64, Error>, own: &[Error]| {
        let is_refused = [other, moves].contains(&Err(Error::WorkspaceFull));
        let is_own = other.is_err_and(|error| own.contains(&error));
        assert!(other == moves || is_own || is_refused, "{name}: {other:?}, not {moves:?}");
        if is_real {
            shares.entry(name).or_default().note(!is_refused);
        }
    };
    let route = solver.route(from, to);
    agrees("route", route.clone().map(|it| it.moves()), &[Error::OutOfRange]);
    agrees("nearest", solver.nearest(from, &[to, to]).map(|it| it.1), &[]);
    agrees("all routes", solver.all_routes(from, to).map(|it| it.moves()), &[Error::OutOfRange]);
    let field = solver.field(&[from], Window { low: to, high: to });
    agrees("field", field.and_then(|it| it.distance(to)), &[]);
    agrees("digits", solver.count_digits(from, to).and(moves), &[]);
    if piece.is_reversible() && !solver.is_blocked(from) && !solver.is_blocked(to) {
        agrees("way back", solver.distance(to, from), &[]);
    }
    for method in METHODS {
        let alone = solver.route_by(method, from, to).map(|it| it.moves());
        agrees("a method alone", alone, &[Error::OutOfRange]);
    }
    let Ok(route) = route else { return };
    let squares: Vec<Square> = route.clone().take(12).collect();
    assert_eq!(squares.len() as u64, route.moves().min(11) + 1);
    for pair in squares.windows(2) {
        let offset = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
        assert!(piece.moves().iter().map(Move::offset).any(|it| it == offset));
        assert!(board.contains(pair[1]) && !solver.is_blocked(pair[1]));
    }
    if let (Ok(mut best), Some(next)) = (solver.best_moves(from, to), squares.get(1)) {
        assert!(best.any(|it| it == *next));
    }
}

/// Near 0, a power of two or an end of the range; or anywhere.
fn number(dice: &mut impl Dice) -> i64 {
    let (near, power) = (dice.below(24) as i64, 1 << dice.below(63));
    let any = dice.word() as i64;
    dice.pick(&[
        near,
        near,
        power + near,
        i64::MAX - near,
        i64::MIN + near,
        any,
        any.rem_euclid(power),
    ])
}
