//! The questions. `set_scene` comes first, and each of the others returns a status.

use std::cell::RefCell;

use abi::{KNIGHT_OK, KNIGHT_OTHER_ERROR, KnightStatus, code, status};
use frontend::solver::{Limits, Solver, Window};
use frontend::text::Square;
use knight_moves::{Error, Leaper, distance, methods};

use crate::{PUSHED, emit, emit_unsigned, milliseconds};

/// Small enough for an answer to keep up with a finger.
const LIMITS: Limits = Limits { visits: 200_000, area: 1 << 22 };

/// A picture that is too large to flood asks for each square alone: with the first number of
/// visits, and once its time is up with the second.
const PICTURE_VISITS: [usize; 2] = [8192, 64];
const PICTURE_MILLISECONDS: u32 = 150;

thread_local! {
    static SOLVER: RefCell<Option<Solver>> = RefCell::default();
}

fn ask(question: impl FnOnce(&mut Solver) -> Result<(), Error>) -> KnightStatus {
    SOLVER.with_borrow_mut(|solver| {
        status(|| question(solver.as_mut().ok_or(KNIGHT_OTHER_ERROR)?).map_err(code))
    })
}

fn emit_all(mut squares: impl Iterator<Item = Result<Square, Error>>) -> Result<(), Error> {
    squares.try_for_each(|square| square.map(|(x, y)| emit(x, y)))
}

/// The walls are pushed.
#[unsafe(no_mangle)]
extern "C" fn set_scene(kind: i32, width: i64, height: i64, a: i64, b: i64) -> KnightStatus {
    let walls = PUSHED.take();
    status(|| {
        let mut solver =
            Solver::new(abi::board(kind, width, height)?, Leaper::new(a as u32, b as u32), walls);
        solver.limits = LIMITS;
        SOLVER.set(Some(solver));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn measure(x1: i64, y1: i64, x2: i64, y2: i64) -> KnightStatus {
    ask(|solver| solver.distance((x1, y1), (x2, y2)).map(|moves| emit_unsigned((moves, 0))))
}

/// Emits the low and the high half.
#[unsafe(no_mangle)]
extern "C" fn count(x1: i64, y1: i64, x2: i64, y2: i64) -> KnightStatus {
    ask(|solver| {
        solver
            .count((x1, y1), (x2, y2))
            .map(|count| emit_unsigned((count as u64, (count >> 64) as u64)))
    })
}

/// Emits the first squares of the route.
#[unsafe(no_mangle)]
extern "C" fn route(x1: i64, y1: i64, x2: i64, y2: i64, squares: usize) -> KnightStatus {
    ask(|solver| emit_all(solver.route((x1, y1), (x2, y2))?.take(squares)))
}

/// Emits the whole of one of the routes, counted from 0.
#[unsafe(no_mangle)]
extern "C" fn nth_route(x1: i64, y1: i64, x2: i64, y2: i64, place: usize) -> KnightStatus {
    ask(|solver| {
        let mut routes = solver.routes((x1, y1), (x2, y2))?;
        if !(0..place).all(|_| routes.advance()) {
            return Err(Error::Unreachable);
        }
        emit_all(routes.squares())
    })
}

/// Takes the pushed columns and then rows, each in rising order. Row by row, it emits each square's
/// moves and its status, or −1 where one of the knight's tables overrides the formula.
#[unsafe(no_mangle)]
extern "C" fn picture(x: i64, y: i64, columns: usize, is_knight: bool) -> KnightStatus {
    let (from, lines) = ((x, y), PUSHED.take());
    let (xs, ys) = lines.split_at(columns);
    let (Some(left), Some(right), Some(bottom), Some(top)) =
        (xs.first(), xs.last(), ys.first(), ys.last())
    else {
        return KNIGHT_OK;
    };
    ask(|solver| {
        let (board, start) = (solver.board(), milliseconds());
        let flooded =
            solver.flood_around(from, Window { low: (left.0, bottom.0), high: (right.0, top.0) });
        for to in ys.iter().flat_map(|y| xs.iter().map(move |x| (x.0, y.0))) {
            let moves = flooded.certain(to).unwrap_or_else(|| {
                solver.limits.visits =
                    PICTURE_VISITS[usize::from(milliseconds() - start > PICTURE_MILLISECONDS)];
                solver.distance(from, to)
            });
            let is_override = |moves| {
                is_knight
                    && board.distance(from, to) == Ok(moves)
                    && methods::far_field(from, to) != moves
            };
            match moves {
                Ok(moves) => emit(moves as i64, -i64::from(is_override(moves))),
                Err(error) => emit(0, code(error).into()),
            }
        }
        solver.limits = LIMITS;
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
