//! The same route as `maze`, by the solver.

#![no_std]
#![no_main]

use knight_moves::solver::{Solver, Window};
use knight_moves::{Board, Error, Leaper};
use programs::probe::{is_wall, long_way_round};

fn route() -> Result<u32, Error> {
    let [from, to] = long_way_round().map(|(x, y)| (x.into(), y.into()));
    let mut solver = Solver::new(Board::new(16, 16), Leaper::KNIGHT);
    let squares = Window { low: (0, 0), high: (15, 15) }.squares();
    let mut walls = squares.filter(|&(x, y)| is_wall((x as u8, y as u8)));
    walls.try_for_each(|wall| solver.set_blocked(wall, true))?;
    Ok(solver.route(from, to)?.map(|(x, y)| (x ^ y) as u32).sum())
}

programs::probe!(1 of Bits, |_, _, _| {
    programs::heap::start();
    route().unwrap_or_else(|_| programs::chip::exit())
});
