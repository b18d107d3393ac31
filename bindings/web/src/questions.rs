//! The questions. `set_scene` comes first, and each of the others returns a status.

use std::cell::RefCell;

use abi::{KNIGHT_OK, KNIGHT_OTHER_ERROR, KnightStatus, code, status};
use frontend::solver::{Limits, Solver};
use knight_moves::text::Square;
use knight_moves::{Error, Leaper, distance, methods};

use crate::{PUSHED, emit, emit_unsigned, picture};

/// Small enough for an answer to keep up with a finger.
pub const LIMITS: Limits = Limits { visits: 200_000, wall_checks: 50_000, area: 1 << 22 };

thread_local! {
    static SOLVER: RefCell<Option<Solver>> = RefCell::default();
}

pub fn ask(question: impl FnOnce(&mut Solver) -> Result<(), Error>) -> KnightStatus {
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
        picture::forget();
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
