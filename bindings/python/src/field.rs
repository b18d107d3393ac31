//! The distances to a window of squares, for `knight_moves/_solver.py` to copy into an array.

use knight_query::{Area, Engine, LARGEST_MAZE, Map, Question, Refusal, Square, Window};
use numpy::PyReadwriteArray1;
use pyo3::prelude::*;

use crate::errors::{invalid, refused};

#[pyclass(frozen, module = "knight_moves._core")]
pub struct Field {
    /// The height and the width.
    #[pyo3(get)]
    shape: (usize, usize),
    #[pyo3(get)]
    may_lack_routes: bool,
    map: Map,
}

impl Field {
    pub fn new(engine: &mut Engine, question: &Question, area: Area) -> PyResult<Self> {
        let window = engine.window(question, area).map_err(|refusal| match refusal {
            Refusal::EndlessBoard => invalid("an endless board needs window=(low, high)"),
            _ => refused(refusal),
        })?;
        if window.area().is_none_or(|area| area > LARGEST_MAZE) {
            return Err(invalid(format!("a field has at most {LARGEST_MAZE} squares")));
        }
        let Window { low, high } = window;
        let shape = ((high.1 - low.1) as usize + 1, (high.0 - low.0) as usize + 1);
        let map = engine.map(question, area).map_err(refused)?;
        Ok(Self { shape, may_lack_routes: engine.may_lack_routes(), map })
    }

    fn square(&self, index: usize) -> Square {
        let low = self.map.window.low;
        (low.0 + (index % self.shape.1) as i64, low.1 + (index / self.shape.1) as i64)
    }
}

#[pymethods]
impl Field {
    /// Writes the entries from `first` on, which are whole rows or a part of one.
    fn fill(&self, py: Python, mut out: PyReadwriteArray1<u64>, first: usize) -> PyResult<()> {
        let out = out.as_slice_mut()?;
        let (low, high) = (self.square(first), self.square(first + out.len().saturating_sub(1)));
        py.detach(|| self.map.fill(Window { low, high }, out)).map_err(refused)
    }
}
