//! `knight count`.

use std::io::Write;

use knight_moves::Error;

use crate::failure::{Failure, reachable};
use crate::scene::Game;
use crate::{args, json};

pub fn run(args: &args::Count, out: &mut impl Write) -> Result<(), Failure> {
    let mut game = Game::of(&args.common)?;
    let trip = game.trip(&args.ends)?;
    let solver = game.last_solver();
    let moves = reachable(trip.to().and_then(|to| solver.distance(trip.from, to)))?;
    let count = match solver.count_to_any(trip.from, &trip.goals) {
        Err(Error::Overflow) => {
            return Err(Failure::CountTooLarge);
        }
        count => reachable(count)?.unwrap_or(0),
    };
    if args.json {
        json::write(
            &json::Distance::new(&game, &trip, moves).with(json::Detail::Count(count)),
            out,
        )?;
    } else {
        writeln!(out, "{count}")?;
    }
    moves.map(drop).ok_or(Failure::Unreachable)
}
