//! `knight count`.

use std::io::Write;

use knight_moves::Error;

use crate::failure::{Failure, reachable};
use crate::scene::Scene;
use crate::{args, json};

pub fn run(args: &args::Count, out: &mut impl Write) -> Result<(), Failure> {
    let mut scene = Scene::of(&args.common)?;
    let trip = scene.trip(&args.ends)?;
    let solver = scene.last_solver();
    let moves = reachable(trip.to().and_then(|to| solver.distance(trip.from, to)))?;
    let add = |sum: u128, &to| sum.checked_add(solver.count(trip.from, to)?).ok_or(Error::Overflow);
    let count = match trip.goals.iter().filter(|_| moves.is_some()).try_fold(0, add) {
        Err(Error::Overflow) => {
            return Err("the number of routes does not fit in 128 bits".to_string().into());
        }
        count => count?,
    };
    if args.json {
        json::open_trip(&scene, &trip, moves, out)?;
        writeln!(out, r#","count":{count}}}"#)?;
    } else {
        writeln!(out, "{count}")?;
    }
    moves.map(drop).ok_or(Failure::Unreachable)
}
