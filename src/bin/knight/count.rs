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
    let count = match solver.count_to_any(trip.from, &trip.goals) {
        Err(Error::Overflow) => {
            return Err("the number of routes does not fit in 128 bits".to_string().into());
        }
        count => reachable(count)?.unwrap_or(0),
    };
    if args.json {
        json::open_trip(&scene, &trip, moves, out)?;
        writeln!(out, r#","count":{count}}}"#)?;
    } else {
        writeln!(out, "{count}")?;
    }
    moves.map(drop).ok_or(Failure::Unreachable)
}
