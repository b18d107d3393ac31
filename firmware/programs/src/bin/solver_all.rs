//! Each kind of the solver's questions, for the horse on a small board with a wall.

#![no_std]
#![no_main]

use core::hint::black_box;

use knight_moves::solver::{MoveSet, Solver, TourEnd, Window};
use knight_moves::{Board, Error};

fn ask_all() -> Result<u64, Error> {
    let (from, to) = black_box(((0, 0), (6, 3)));
    let mut solver = Solver::new(black_box(Board::new(7, 4)), MoveSet::horse());
    solver.set_blocked((2, 1), true)?;
    let tour = solver.tour(from, &[to], TourEnd::Anywhere).map_err(|it| it.error)?;
    let field = solver.field_to(&[to], Window { low: from, high: (0, 1) })?;
    Ok(solver.tour_route(&tour)?.chain(field.walk(from)?).count() as u64
        + solver.all_routes(from, to)?.take(2).flatten().count() as u64
        + solver.best_moves(from, to)?.count() as u64
        + solver.nearest(from, &[to])?.1
        + solver.count_digits(from, to)?)
}

programs::probe!(1 of Bits, |_, _, _| {
    programs::heap::start();
    ask_all().unwrap_or_else(|_| programs::chip::exit()) as u32
});
