//! `knight count`.

use std::io::{self, Write};

use serde_json::value::RawValue;

use crate::failure::Failure;
use crate::json::{self, Detail, Distance};
use crate::{args, question, settings};

pub fn run(args: &args::Count, out: &mut impl Write) -> Result<(), Failure> {
    let mut engine = settings::engine(&args.common)?;
    let question = question::trip(&engine, &args.ends, &[])?;
    let answer = engine.count(&question)?;
    let status = question::status(&answer);
    let digits = answer.value.as_ref().map_or("0".into(), ToString::to_string);
    if args.json {
        let moves = engine.distance(&question)?.value.ok();
        let number = RawValue::from_string(digits).map_err(io::Error::from)?;
        json::write(
            &Distance::new(&engine, &question, &answer, moves).with(Detail::Count(number)),
            out,
        )?;
    } else {
        writeln!(out, "{digits}")?;
    }
    status
}
