//! Python's `Solver`. `knight_moves/_solver.py` adds the methods that give arrays.

use std::sync::{Mutex, MutexGuard, TryLockError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList};

use crate::errors::{raised, warn};
use crate::field::Field;
use crate::question::{Arguments, Given, Question};
use crate::routes::{RouteIterator, RoutesIterator, listed};
use crate::settings::Settings;
use crate::square::{Style, square};
use crate::squares::Doubt;
use crate::stage::Stage;
use crate::{diameter, pairs};

pub type List<'py> = Option<Bound<'py, PyList>>;

#[pyclass(frozen, subclass, module = "knight_moves._core")]
pub struct Solver(Mutex<Stage>);

impl Solver {
    /// Waits for another thread's question to end, but not so that Ctrl-C must wait too.
    fn stage(&self, py: Python) -> PyResult<MutexGuard<'_, Stage>> {
        loop {
            match self.0.try_lock() {
                Ok(stage) => return Ok(stage),
                Err(TryLockError::Poisoned(error)) => return Ok(error.into_inner()),
                Err(TryLockError::WouldBlock) => {
                    py.detach(|| thread::sleep(Duration::from_micros(200)))
                }
            }
            py.check_signals()?;
        }
    }

    /// Answers with the GIL released, and gives the style that squares are to be written in.
    fn ask<T: Send>(
        &self,
        py: Python,
        arguments: Arguments,
        answer: impl FnOnce(&mut Question) -> PyResult<T> + Send,
    ) -> PyResult<(T, Style)> {
        let mut stage = self.stage(py)?;
        let mut question = arguments.place(&mut stage)?;
        let answer = py.detach(|| answer(&mut question))?;
        let (cautions, style) = (question.cautions, stage.style);
        drop(stage);
        cautions.into_iter().try_for_each(|caution| warn(py, caution))?;
        Ok((answer, style))
    }

    pub fn with(py: Python, settings: Settings) -> PyResult<Self> {
        Ok(Self(Mutex::new(Stage::new(py, settings)?)))
    }
}

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (**settings))]
    pub fn new(py: Python, settings: Option<&Bound<PyDict>>) -> PyResult<Self> {
        Self::with(py, Settings::of(settings)?)
    }

    /// The least number of moves. See `knight_moves.distance`.
    #[pyo3(signature = (start=None, goal=None, *, visit=None))]
    pub fn distance(
        &self,
        py: Python,
        start: Given,
        goal: Given,
        visit: Given,
    ) -> PyResult<Option<u64>> {
        Ok(self.ask(py, Arguments::read(start, goal, visit)?, |it| it.distance())?.0)
    }

    /// A shortest route as a list of squares. See `knight_moves.route`.
    #[pyo3(signature = (start=None, goal=None, *, visit=None))]
    pub fn route<'py>(
        &self,
        py: Python<'py>,
        start: Given,
        goal: Given,
        visit: Given,
    ) -> PyResult<List<'py>> {
        let (route, style) = self.ask(py, Arguments::read(start, goal, visit)?, |it| it.route())?;
        route.map(|route| listed(py, route, style)).transpose()
    }

    /// The same route, a square at a time. See `knight_moves.iter_route`.
    #[pyo3(signature = (start=None, goal=None, *, visit=None))]
    pub fn iter_route(
        &self,
        py: Python,
        start: Given,
        goal: Given,
        visit: Given,
    ) -> PyResult<Option<RouteIterator>> {
        let lazily = |it: &mut Question| {
            Ok(it.route()?.map(|route| RouteIterator::new(route, it.stage.style, it.stage.spec())))
        };
        Ok(self.ask(py, Arguments::read(start, goal, visit)?, lazily)?.0)
    }

    /// Every square that starts a shortest route. See `knight_moves.best_moves`.
    #[pyo3(signature = (start=None, goal=None))]
    pub fn best_moves<'py>(
        &self,
        py: Python<'py>,
        start: Given,
        goal: Given,
    ) -> PyResult<List<'py>> {
        let (best, style) =
            self.ask(py, Arguments::read(start, goal, None)?, |it| it.best_moves())?;
        best.map(|best| style.list(py, best.iter().copied())).transpose()
    }

    /// The goals that take the fewest moves. See `knight_moves.nearest`.
    #[pyo3(signature = (start=None, goal=None))]
    pub fn nearest<'py>(&self, py: Python<'py>, start: Given, goal: Given) -> PyResult<List<'py>> {
        let (goals, style) =
            self.ask(py, Arguments::read(start, goal, None)?, |it| it.nearest())?;
        goals.map(|goals| style.list(py, goals.iter().copied())).transpose()
    }

    /// The number of shortest routes. See `knight_moves.count_routes`.
    #[pyo3(signature = (start=None, goal=None))]
    pub fn count_routes<'py>(
        &self,
        py: Python<'py>,
        start: Given,
        goal: Given,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let (counts, _) = self.ask(py, Arguments::read(start, goal, None)?, |it| it.counts())?;
        let whole = |bytes| py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"));
        let counts = counts.iter().map(|count| whole(count.to_le_bytes()));
        counts.reduce(|sum, count| sum?.add(count?)).transpose()
    }

    /// An iterator over every shortest route. See `knight_moves.all_routes`.
    #[pyo3(signature = (start=None, goal=None))]
    pub fn all_routes(&self, py: Python, start: Given, goal: Given) -> PyResult<RoutesIterator> {
        let (lists, style) =
            self.ask(py, Arguments::read(start, goal, None)?, |it| it.all_routes())?;
        Ok(RoutesIterator::new(lists, style))
    }

    /// The longest distance on the board. See `knight_moves.diameter`.
    pub fn diameter(&self, py: Python) -> PyResult<Option<u64>> {
        let stage = &mut *self.stage(py)?;
        py.detach(|| diameter::of(stage))
    }

    /// Blocks or frees a square. Without `board`, its notation settles the board for good.
    #[pyo3(signature = (square, blocked=true))]
    fn set_blocked(&self, square: &Bound<PyAny>, blocked: bool) -> PyResult<()> {
        let (written, style) = crate::square::square(square)?;
        let mut stage = self.stage(square.py())?;
        stage.begin(style)?;
        stage.check(Doubt::of(style))?;
        let square = stage.place(written)?;
        stage.keeps_notation = true;
        stage.game.set_blocked(square, blocked).map_err(raised)
    }

    /// Whether `_distances` takes coordinates of a type whose maximum is `largest`. It takes int64.
    fn _takes(&self, py: Python, largest: u64, styles: [Style; 2]) -> PyResult<bool> {
        pairs::takes(&mut *self.stage(py)?, largest, styles)
    }

    fn _distances(
        &self,
        starts: &Bound<PyAny>,
        goals: &Bound<PyAny>,
        out: &Bound<PyAny>,
        styles: [Style; 2],
        first_row: usize,
    ) -> PyResult<bool> {
        pairs::distances(&mut *self.stage(out.py())?, [starts, goals], out, styles, first_row)
    }

    fn _field(
        &self,
        py: Python,
        start: Given,
        window: Option<[Bound<PyAny>; 2]>,
    ) -> PyResult<Field> {
        let corners = window.map(|[low, high]| PyResult::Ok([square(&low)?, square(&high)?]));
        let (arguments, corners) = (Arguments::starts(start)?, corners.transpose()?);
        Ok(self.ask(py, arguments, |it| Field::new(it, corners))?.0)
    }
}
