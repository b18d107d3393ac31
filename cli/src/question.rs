//! From FROM, TO and the stops to a question, and from its answer to the exit status.

use knight_query::{Answer, Engine, NoRoute, Question, Written};

use crate::args::Ends;
use crate::failure::{Failure, note};

pub fn trip(engine: &Engine, ends: &Ends, visit: &[Vec<Written>]) -> Result<Question, Failure> {
    let (from, marks_only_a_start) = (ends.start.from, matches!(engine.marks(), (1.., 0)));
    let (from, goals) = match ends.to[..] {
        [] if marks_only_a_start => (None, Vec::from_iter(from)),
        _ => (from, ends.to.clone()),
    };
    let joined = |lists: &[Vec<Written>]| (!lists.is_empty()).then(|| lists.concat());
    Ok(Question { goals, visit: joined(visit), via: joined(&ends.via), ..starting(engine, from)? })
}

/// The command's output has one start, so a maze that marks several needs FROM.
pub fn starting(engine: &Engine, from: Option<Written>) -> Result<Question, Failure> {
    match (from, engine.marks()) {
        (None, (starts @ 2.., _)) => Err(Failure::SeveralStarts(starts)),
        _ => Ok(Question { starts: Vec::from_iter(from), ..Question::default() }),
    }
}

/// How a run with this answer ends. If there is no route, it tells any reason.
pub fn status<V>(answer: &Answer<V>) -> Result<(), Failure> {
    let Err(reason) = &answer.value else { return Ok(()) };
    if *reason != NoRoute::Unexplained {
        note(reason);
    }
    Err(Failure::Unreachable)
}
