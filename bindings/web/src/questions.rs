//! The questions. `set_scene` comes first, and each returns a status.

use abi::{KNIGHT_OK, KnightStatus, code};
use knight_moves::solver::{Solver, Square};
use knight_moves::{Error, distance, methods};

use crate::page::{emit, emit_square, emit_text, emit_unsigned, pushed};
use crate::scene::ask;

/// In place of a square's status: one of the knight's tables overrides the formula there.
const OVERRIDE: i64 = -1;
/// In place of a square's status: it is left for a later call.
const PENDING: i64 = -2;

fn ask_of_trip(
    [x1, y1, x2, y2]: [i64; 4],
    question: impl FnOnce(&mut Solver, Square, Square) -> Result<(), Error>,
) -> KnightStatus {
    let (from, to) = ((x1, y1), (x2, y2));
    ask(|scene| question(scene.solver(from, to)?, from, to))
}

#[unsafe(no_mangle)]
extern "C" fn measure(x1: i64, y1: i64, x2: i64, y2: i64) -> KnightStatus {
    ask_of_trip([x1, y1, x2, y2], |solver, from, to| {
        solver.distance(from, to).map(|moves| emit_unsigned((moves, 0)))
    })
}

/// Emits the count as text, or about how many digits it has if they are too many.
#[unsafe(no_mangle)]
extern "C" fn count(x1: i64, y1: i64, x2: i64, y2: i64) -> KnightStatus {
    ask_of_trip([x1, y1, x2, y2], |solver, from, to| match solver.count_routes(from, to) {
        Err(Error::Overflow) => solver.count_digits(from, to).map(|it| emit_unsigned((it, 0))),
        count => count.map(emit_text),
    })
}

/// Emits the first squares of the route.
#[unsafe(no_mangle)]
extern "C" fn route(x1: i64, y1: i64, x2: i64, y2: i64, squares: usize) -> KnightStatus {
    ask_of_trip([x1, y1, x2, y2], |solver, from, to| {
        solver.route(from, to).map(|route| route.take(squares).for_each(emit_square))
    })
}

/// Emits the last squares of a route, from the goal backwards. Where a wall can stop a move one
/// way only, that is just the goal.
#[unsafe(no_mangle)]
extern "C" fn route_back(x1: i64, y1: i64, x2: i64, y2: i64, squares: usize) -> KnightStatus {
    ask_of_trip([x1, y1, x2, y2], |solver, from, to| {
        let is_reversible = !solver.has_walls() || solver.piece().is_reversible();
        let end = if is_reversible { from } else { to };
        solver.route(to, end).map(|route| route.take(squares).for_each(emit_square))
    })
}

/// Emits the whole of one of the routes, counted from 0.
#[unsafe(no_mangle)]
extern "C" fn nth_route(x1: i64, y1: i64, x2: i64, y2: i64, place: usize) -> KnightStatus {
    ask_of_trip([x1, y1, x2, y2], |solver, from, to| {
        let route = solver.all_routes(from, to)?.nth(place);
        route.map(|route| route.for_each(emit_square)).ok_or(Error::OutOfRange)
    })
}

/// Takes the pushed columns and then rows, each in rising order. Row by row, it emits each square's
/// moves and its status.
#[unsafe(no_mangle)]
extern "C" fn picture(x: i64, y: i64, columns: usize) -> KnightStatus {
    let (from, lines) = ((x, y), pushed());
    let (xs, ys) = lines.split_at(columns);
    let squares: Vec<Square> = ys.iter().flat_map(|y| xs.iter().map(|x| (x.0, y.0))).collect();
    ask(|scene| {
        let board = scene.solver(from, from)?.board();
        let has_formula = scene.game.is_knight() && scene.game.scene.position().is_none();
        let is_override = |to, moves| {
            let is_free = has_formula && board.distance(from, to) == Ok(moves);
            is_free && methods::far_field(from, to) != moves
        };
        for (&to, moves) in squares.iter().zip(scene.distances(from, &squares)?) {
            match moves {
                Ok(moves) if is_override(to, moves) => emit(moves as i64, OVERRIDE),
                Ok(moves) => emit(moves as i64, KNIGHT_OK.into()),
                Err(Error::Interrupted) => emit(0, PENDING),
                Err(error) => emit(0, code(error).into()),
            }
        }
        Ok(())
    })
}

/// Emits (n_x, n_y), the rest, the plane's distance with the closed form, and the greedy walk.
#[unsafe(no_mangle)]
extern "C" fn working(x1: i64, y1: i64, x2: i64, y2: i64, steps: usize) -> KnightStatus {
    let (from, to) = ((x1, y1), (x2, y2));
    let walk = methods::reduction(from, to);
    let totals =
        [(walk.n_x(), walk.n_y()), walk.rest(), (distance(from, to), methods::far_field(from, to))];
    totals.into_iter().chain(methods::greedy_walk(from, to).take(steps)).for_each(emit_unsigned);
    KNIGHT_OK
}
