//! `proof FORMULA TABLES [TITLE]` proves the formula in that folder with the tables in that file.
//! It stops at the first claim that fails. With a title, it takes only the claims that contain it.

mod arithmetic;
mod claims;
mod machine;
mod samples;
mod source;
mod value;

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::claims::Claim;
use crate::source::Source;

const CONDITIONS: &str = include_str!("../conditions.smt2");

/// Whether the script's assertions and one more can all hold.
fn is_satisfiable(script: &str, assertion: &str) -> io::Result<bool> {
    let mut z3 = Command::new("z3")
        .args(["-in", "-T:600"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let question = format!("{CONDITIONS}{script}(assert {assertion})\n(check-sat)\n");
    z3.stdin.take().expect("it is piped").write_all(question.as_bytes())?;
    match &z3.wait_with_output()?.stdout[..] {
        b"sat\n" => Ok(true),
        b"unsat\n" => Ok(false),
        other => Err(io::Error::other(format!("z3 said: {}", String::from_utf8_lossy(other)))),
    }
}

fn holds(claim: &Claim) -> io::Result<bool> {
    if !is_satisfiable(&claim.script, "true")? {
        return Err(io::Error::other(
            "the assumptions contradict each other, and would prove anything",
        ));
    }
    for goal in &claim.goals {
        if is_satisfiable(&claim.script, &format!("(not {goal})"))? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [formula, tables, title @ ..] = &arguments[..] else {
        return Err(io::Error::other("usage: proof FORMULA TABLES [TITLE]"));
    };
    let source = Source::read(Path::new(formula), Path::new(tables));
    let mut claims = claims::all(&source);
    claims.extend(samples::claims(&source));
    claims.retain(|claim| title.iter().all(|title| claim.title.contains(title)));

    for claim in &claims {
        let (start, holds) = (Instant::now(), holds(claim)?);
        let verdict = if holds { "proved " } else { "refuted" };
        println!("{verdict} {:5.1} s  {}", start.elapsed().as_secs_f64(), claim.title);
        if holds != claim.is_true {
            std::process::exit(1);
        }
    }
    println!("{} claims came out as they must", claims.len());
    Ok(())
}
