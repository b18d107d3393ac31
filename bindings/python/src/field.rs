//! The distances to a window of squares, for `knight_moves/_solver.py` to copy into an array.

use knight_moves::Board;
use knight_moves::solver::{self, Window};
use knight_query::{LARGEST_MAZE, Square, Written};
use numpy::PyReadwriteArray1;
use pyo3::prelude::*;

use crate::errors::{invalid, mistyped, raised};
use crate::pairs::entry;
use crate::question::Question;
use crate::square::Style;
use crate::squares::Doubt;

#[pyclass(frozen, module = "knight_moves._core")]
pub struct Field {
    low: Square,
    /// The height and the width.
    #[pyo3(get)]
    shape: (usize, usize),
    source: Source,
}

enum Source {
    Formula(Board<i64>, Square),
    Search(Box<solver::Field>),
    Entries(Vec<u64>),
}

impl Field {
    pub fn new(question: &mut Question, corners: Option<[(Written, Style); 2]>) -> PyResult<Self> {
        let stage = &mut *question.stage;
        if matches!((stage.style, corners), (Style::Pair, Some([(_, Style::Number), _]))) {
            return Err(mistyped("a window is two squares: write ((x, y), (x, y))"));
        }
        let mut place = |(written, style)| stage.check(Doubt::of(style)).and(stage.place(written));
        let window = match corners {
            Some([low, high]) => Window { low: place(low)?, high: place(high)? },
            None => Window::of(&stage.spec().board())
                .ok_or_else(|| invalid("an endless board needs window=(low, high)"))?,
        };
        let Window { low, high } = window;
        if high.0 < low.0 || high.1 < low.1 {
            return Err(invalid("a window is its lowest square and then its highest"));
        }
        if window.area().is_none_or(|area| area > LARGEST_MAZE) {
            return Err(invalid(format!("a field has at most {LARGEST_MAZE} squares")));
        }
        let shape = ((high.1 - low.1) as usize + 1, (high.0 - low.0) as usize + 1);
        let source = match (stage.plain_board(), &question.starts[..]) {
            (Some(board), &[from]) => Source::Formula(board, from),
            _ if stage.game.scene.position().is_some() => {
                Source::Entries(question.field_of_trips(window)?)
            }
            _ => Source::Search(Box::new(question.field(window)?)),
        };
        Ok(Self { low, shape, source })
    }

    fn square(&self, index: usize) -> Square {
        (self.low.0 + (index % self.shape.1) as i64, self.low.1 + (index / self.shape.1) as i64)
    }
}

#[pymethods]
impl Field {
    /// Writes the entries from `first` on, which are whole rows or a part of one.
    fn fill(&self, py: Python, mut out: PyReadwriteArray1<u64>, first: usize) -> PyResult<()> {
        let out = out.as_slice_mut()?;
        let (low, high) = (self.square(first), self.square(first + out.len().saturating_sub(1)));
        let filled = py.detach(|| match &self.source {
            Source::Formula(board, from) => {
                board.distance_field(*from, low.0..=high.0, low.1..=high.1, out)
            }
            Source::Search(field) => Window { low, high }
                .squares()
                .zip(out)
                .try_for_each(|(to, place)| entry(field.distance(to)).map(|moves| *place = moves)),
            Source::Entries(entries) => {
                out.iter_mut().zip(entries.iter().skip(first)).for_each(|(place, &it)| *place = it);
                Ok(())
            }
        });
        filled.map_err(raised)
    }
}
