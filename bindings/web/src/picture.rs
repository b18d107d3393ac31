//! The distances of the squares in view.
//!
//! What is too large to flood is asked square by square. That can take seconds, so each call does
//! a part of the work, and keeps its answers for the next.

use std::cell::RefCell;
use std::collections::HashMap;

use abi::{KNIGHT_OK, KnightStatus, code};
use frontend::solver::{Limits, Solver, Window};
use knight_moves::text::Square;
use knight_moves::{Error, methods};

use crate::questions::{LIMITS, ask};
use crate::{PUSHED, emit, milliseconds};

/// What a square gets at most, and what it gets once the call's time is up.
const PATIENT: Limits = Limits { visits: 8192, ..LIMITS };
const HASTY: Limits = Limits { visits: 64, wall_checks: 16, ..LIMITS };
const MILLISECONDS: u32 = 60;

/// By start and goal. `None` where a hasty search was not enough.
type Answers = HashMap<[Square; 2], Option<Result<u64, Error>>>;

thread_local! {
    static LAST_ANSWERS: RefCell<Answers> = RefCell::default();
}

/// For when the board, the piece or the walls change.
pub fn forget() {
    LAST_ANSWERS.take();
}

/// Takes the pushed columns and then rows, each in rising order. Row by row, it emits each square's
/// moves and its status, or −1 where one of the knight's tables overrides the formula, or −2 where it is left
/// for the next call.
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
        let board = solver.board();
        let flooded =
            solver.flood_around(from, Window { low: (left.0, bottom.0), high: (right.0, top.0) });
        let mut shift = Shift { earlier: LAST_ANSWERS.take(), ..Shift::default() };
        for to in ys.iter().flat_map(|y| xs.iter().map(move |x| (x.0, y.0))) {
            let is_override = |moves| {
                is_knight
                    && board.distance(from, to) == Ok(moves)
                    && methods::far_field(from, to) != moves
            };
            match flooded.certain(to).or_else(|| shift.distance(solver, from, to)) {
                Some(Ok(moves)) => emit(moves as i64, -i64::from(is_override(moves))),
                Some(Err(error)) => emit(0, code(error).into()),
                None => emit(0, -2),
            }
        }
        LAST_ANSWERS.set(shift.answers);
        solver.limits = LIMITS;
        Ok(())
    })
}

/// One call's share of the searches.
#[derive(Default)]
struct Shift {
    earlier: Answers,
    answers: Answers,
    /// When the first search began, so that every call finishes at least one.
    start: Option<u32>,
}

impl Shift {
    fn distance(
        &mut self,
        solver: &mut Solver,
        from: Square,
        to: Square,
    ) -> Option<Result<u64, Error>> {
        let mut search = |limits| {
            solver.limits = limits;
            solver.distance(from, to)
        };
        let answer = match self.earlier.get(&[from, to]).copied() {
            Some(Some(moves)) => Some(moves),
            _ if self.has_time() => Some(search(PATIENT)),
            Some(None) => None,
            None => Some(search(HASTY)).filter(|&moves| moves != Err(Error::WorkspaceFull)),
        };
        self.answers.insert([from, to], answer);
        answer
    }

    fn has_time(&mut self) -> bool {
        let now = milliseconds();
        now.wrapping_sub(*self.start.get_or_insert(now)) <= MILLISECONDS
    }
}
