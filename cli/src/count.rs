//! `knight count`.

use std::io::{self, Write};

use knight_moves::Error;
use knight_query::Refusal;
use serde_json::value::RawValue;

use crate::failure::Failure;
use crate::json::{self, Detail, Distance};
use crate::trip::Trip;
use crate::{args, setup};

pub fn run(args: &args::Count, out: &mut impl Write) -> Result<(), Failure> {
    let mut game = setup::game(&args.common)?;
    let trip = Trip::of(&mut game, &args.ends, &[])?;
    let solver = trip.solver(&mut game)?;
    let count = match solver.count_routes_to_any(trip.from, trip.goals()) {
        Ok(count) => Some(count),
        Err(Error::Unreachable) => None,
        Err(error) => return Err(Refusal::of_count(error, solver, trip.from, trip.goals()).into()),
    };
    let digits = count.as_ref().map_or("0".into(), ToString::to_string);
    if args.json {
        let moves = trip.moves(&mut game)?;
        let number = RawValue::from_string(digits).map_err(io::Error::from)?;
        json::write(&Distance::new(&game, &trip, moves).with(Detail::Count(number)), out)?;
    } else {
        writeln!(out, "{digits}")?;
    }
    count.map(drop).ok_or(Failure::Unreachable)
}
