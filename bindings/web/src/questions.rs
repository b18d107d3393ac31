//! The questions. `set_scene` comes first, and each returns a status.

use abi::{KNIGHT_OK, KNIGHT_OUT_OF_RANGE, KNIGHT_UNREACHABLE, KnightStatus};
use knight_query::{Answer, BoardSpec, Notation, Question, Refusal, Square, Working, Written};

use crate::engine::{ask, code};
use crate::page::{emit, emit_square, emit_text, emit_unsigned, pushed};

/// In place of a square's status: one of the knight's tables overrides the formula there.
const OVERRIDE: i64 = -1;
/// In place of a square's status: it is left for a later call.
const PENDING: i64 = -2;

pub fn trip(from: Square, to: Square) -> Question {
    Question::trip(Written::numbers(from.0, from.1), Written::numbers(to.0, to.1))
}

fn value<V>(answer: Result<Answer<V>, Refusal>) -> Result<V, KnightStatus> {
    answer.map_err(code)?.value.map_err(|_| KNIGHT_UNREACHABLE)
}

#[unsafe(no_mangle)]
extern "C" fn measure(x1: i64, y1: i64, x2: i64, y2: i64) -> KnightStatus {
    let trip = trip((x1, y1), (x2, y2));
    ask(|engine, _| value(engine.distance(&trip)).map(|moves| emit_unsigned((moves, 0))))
}

/// Emits the count as text, or about how many digits it has if they are too many.
#[unsafe(no_mangle)]
extern "C" fn count(x1: i64, y1: i64, x2: i64, y2: i64) -> KnightStatus {
    ask(|engine, _| {
        match engine.count(&trip((x1, y1), (x2, y2))) {
            Err(Refusal::TooManyDigits { digits: Some(digits), .. }) => emit_unsigned((digits, 0)),
            answer => emit_text(value(answer)?),
        }
        Ok(())
    })
}

/// Emits the first squares of the route.
#[unsafe(no_mangle)]
extern "C" fn route(x1: i64, y1: i64, x2: i64, y2: i64, squares: usize) -> KnightStatus {
    let trip = trip((x1, y1), (x2, y2));
    ask(|engine, _| value(engine.route(&trip)).map(|it| it.take(squares).for_each(emit_square)))
}

/// Emits the last squares of a route, from the goal backwards. Where a wall can stop a move one
/// way only, that is just the goal.
#[unsafe(no_mangle)]
extern "C" fn route_back(x1: i64, y1: i64, x2: i64, y2: i64, squares: usize) -> KnightStatus {
    let (from, to) = ((x1, y1), (x2, y2));
    ask(|engine, _| {
        let is_reversible = !engine.has_walls() || engine.piece().is_reversible();
        let back = trip(to, if is_reversible { from } else { to });
        value(engine.route(&back)).map(|route| route.take(squares).for_each(emit_square))
    })
}

/// Emits the whole of one of the routes, counted from 0.
#[unsafe(no_mangle)]
extern "C" fn nth_route(x1: i64, y1: i64, x2: i64, y2: i64, place: usize) -> KnightStatus {
    ask(|engine, _| {
        let route = value(engine.all_routes(&trip((x1, y1), (x2, y2))))?.nth(place);
        route.map(|route| route.for_each(emit_square)).ok_or(KNIGHT_OUT_OF_RANGE)
    })
}

/// Takes the pushed columns and then rows, each in rising order. Row by row, it emits each square's
/// moves and its status.
#[unsafe(no_mangle)]
extern "C" fn picture(x: i64, y: i64, columns: usize) -> KnightStatus {
    let (from, lines) = ((x, y), pushed());
    let (xs, ys) = lines.split_at(columns);
    let squares: Vec<Square> = ys.iter().flat_map(|y| xs.iter().map(|x| (x.0, y.0))).collect();
    ask(|engine, view| {
        let board = engine.axes_for(Notation::Numbers).board();
        let has_formula = engine.is_knight() && engine.position().is_none();
        let is_override = |to, moves| {
            let working = Working { board, from, to };
            has_formula && working.on_board() == Some(moves) && working.far_field() != moves
        };
        let distances = view.distances(engine, from, &squares).map_err(code)?;
        for (&to, moves) in squares.iter().zip(distances) {
            match moves {
                Ok(Some(moves)) if is_override(to, moves) => emit(moves as i64, OVERRIDE),
                Ok(Some(moves)) => emit(moves as i64, KNIGHT_OK.into()),
                Ok(None) => emit(0, KNIGHT_UNREACHABLE.into()),
                Err(Refusal::Interrupted) => emit(0, PENDING),
                Err(refusal) => emit(0, code(refusal).into()),
            }
        }
        Ok(())
    })
}

/// Emits (n_x, n_y), the rest, the plane's distance with the closed form, and the greedy walk.
#[unsafe(no_mangle)]
extern "C" fn working(x1: i64, y1: i64, x2: i64, y2: i64, steps: usize) -> KnightStatus {
    let working = Working { board: BoardSpec::Plane, from: (x1, y1), to: (x2, y2) };
    let walk = working.reduction();
    let totals = [(walk.n_x(), walk.n_y()), walk.rest(), (walk.distance(), working.far_field())];
    totals.into_iter().chain(working.greedy_walk().take(steps)).for_each(emit_unsigned);
    KNIGHT_OK
}
