//! `knight puzzles`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use knight_query::Draw;

use crate::failure::{Failure, note};
use crate::{args, settings, sheet};

pub fn run(args: &args::Puzzles, out: &mut impl Write) -> Result<(), Failure> {
    let mut engine = settings::engine(&args.common)?;
    // A seed that is picked here is short, as someone may copy it from paper.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let draw = Draw { length: args.length, is_unique: args.unique, count: args.count, seed };
    let puzzles = engine.puzzles(draw)?;
    if args.seed.is_none() {
        note(format_args!("the seed is {seed}"));
    }
    if !args.sheet {
        for &(from, to) in &puzzles.trips {
            writeln!(out, "{} {}", puzzles.written(from), puzzles.written(to))?;
        }
    } else if !puzzles.trips.is_empty() {
        sheet::write(&mut engine, &puzzles, &args.common, out)?;
    }
    out.flush()?;
    puzzles.shortage().map(note).map_or(Ok(()), |()| Err(Failure::Unreachable))
}
