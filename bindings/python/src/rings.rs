//! The sizes of the rings, as a list.

use knight_query::{Engine, Question, Refusal};
use pyo3::prelude::*;

use crate::errors::{invalid, refused, too_large};
use crate::routes::LONGEST_LIST;

pub fn sizes(engine: &mut Engine, question: &Question, last: Option<u64>) -> PyResult<Vec<u64>> {
    let rings = engine.ring_sizes(question, last).map_err(|refusal| match refusal {
        Refusal::EndlessRings => invalid(format!("{refusal}; give the last distance as up_to=")),
        _ => refused(refusal),
    })?;
    let sizes = rings.take(LONGEST_LIST as usize + 1).collect::<Result<Vec<_>, _>>();
    Some(sizes.map_err(refused)?).filter(|it| it.len() as u64 <= LONGEST_LIST).ok_or_else(|| {
        too_large(format!("over {LONGEST_LIST} rings are too many for a list; lower up_to="))
    })
}
