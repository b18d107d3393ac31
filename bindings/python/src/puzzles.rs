//! The arguments of `puzzles`, and its list.

use knight_query::{Draw, Puzzles};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::errors::warn;
use crate::question::Given;
use crate::square::amount;
use crate::writer::Writer;

/// Without a seed it takes one from `random`, so that `random.seed` fixes the puzzles too.
pub fn draw(length: &Bound<PyAny>, count: Given, is_unique: bool, seed: Given) -> PyResult<Draw> {
    let seed = match seed {
        Some(seed) => amount(seed, "seed")?,
        None => length.py().import("random")?.call_method1("getrandbits", (64,))?.extract()?,
    };
    let count = count.map_or(Ok(Draw::USUAL_COUNT), |it| amount(it, "count"))?;
    Ok(Draw { length: amount(length, "length")?, is_unique, count, seed })
}

pub fn listed<'py>(
    py: Python<'py>,
    drawn: &Puzzles,
    writer: Writer,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    for &(from, to) in &drawn.trips {
        py.check_signals()?;
        list.append((writer.write(py, from)?, writer.write(py, to)?))?;
    }
    drawn.shortage().map_or(Ok(()), |it| warn(py, it)).map(|()| list)
}
