//! `proof FORMULA TABLES [TITLE]` proves the formula in that folder with the tables in that file.
//! It stops at the first claim that fails. With a title, it takes only the claims that contain it.

mod arithmetic;
mod claims;
mod hints;
mod leapers;
mod machine;
mod samples;
mod sets;
mod source;
mod value;
mod vetting;

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::claims::Claim;
use crate::samples::Samples;
use crate::source::Source;

const CONDITIONS: &str = include_str!("../conditions.smt2");

/// With every input known, z3 only has to work the terms out, which is far quicker than a search.
const EVALUATE: &str = "(check-sat-using (then simplify propagate-values solve-eqs simplify smt))";

/// For each `(check-sat)` in the script, whether the assertions can all hold.
fn ask_z3(script: &str) -> io::Result<Vec<bool>> {
    let mut z3 = Command::new("z3")
        .args(["-in", "-T:600"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    z3.stdin.take().expect("it is piped").write_all(format!("{CONDITIONS}{script}").as_bytes())?;
    let said = String::from_utf8_lossy(&z3.wait_with_output()?.stdout).into_owned();
    let verdicts: Vec<&str> = said.lines().collect();
    if verdicts.len() != script.matches("(check-sat").count()
        || verdicts.iter().any(|verdict| !matches!(*verdict, "sat" | "unsat"))
    {
        return Err(io::Error::other(format!("z3 said: {said}")));
    }
    Ok(verdicts.into_iter().map(|verdict| verdict == "sat").collect())
}

fn is_satisfiable(script: &str, assertion: &str) -> io::Result<bool> {
    Ok(ask_z3(&format!("{script}(assert {assertion})\n(check-sat)\n"))?[0])
}

fn agree(samples: &Samples) -> io::Result<bool> {
    let question = |mismatch| format!("(push) (assert {mismatch}) {EVALUATE} (pop)\n");
    let questions: String = samples.mismatches.iter().map(question).collect();
    Ok(is_satisfiable(&samples.script, "true")?
        && !ask_z3(&format!("{}{questions}", samples.script))?.contains(&true))
}

/// Prints the verdict, and ends the program unless it is the one that is due.
fn settle(title: &str, is_true: bool, work: impl FnOnce() -> io::Result<bool>) -> io::Result<()> {
    let (start, holds) = (Instant::now(), work()?);
    let verdict = if holds { "proved " } else { "refuted" };
    println!("{verdict} {:5.1} s  {title}", start.elapsed().as_secs_f64());
    if holds != is_true {
        std::process::exit(1);
    }
    Ok(())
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
    let is_wanted = |name: &str| title.iter().all(|title| name.contains(title));
    let (mut claims, mut samples) = (claims::all(&source), samples::all(&source));
    claims.extend(hints::claims(&source));
    claims.extend(leapers::claims());
    claims.retain(|claim| is_wanted(&claim.title));
    samples.retain(|samples| is_wanted(&samples.title));
    if claims.is_empty() && samples.is_empty() {
        return Err(io::Error::other(format!("no claim has the title {title:?}")));
    }

    for claim in &claims {
        settle(&claim.title, claim.is_true, || holds(claim))?;
    }
    for samples in &samples {
        settle(&samples.title, true, || agree(samples))?;
    }
    let questions: usize = samples.iter().map(|samples| samples.mismatches.len()).sum();
    println!(
        "{} claims came out as they must, and {questions} compiled answers agree",
        claims.len()
    );
    Ok(())
}
