//! Python's `Solver`. `knight_moves/_solver.py` adds the methods that give arrays.

use std::sync::{Mutex, MutexGuard, TryLockError};
use std::thread;
use std::time::Duration;

use knight_query::{Answer, Area, Engine, NoRoute, Question, Refusal};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList};

use crate::errors::{invalid, mistyped, refused, warn};
use crate::field::Field;
use crate::pairs::{self, Origin, Plan};
use crate::question::{Arguments, Given, Guard};
use crate::routes::{RouteIterator, RoutesIterator, listed};
use crate::settings::Keywords;
use crate::square::{Style, amount, square};
use crate::squares::Doubt;
use crate::writer::Writer;
use crate::{puzzles, rings};

pub type List<'py> = Option<Bound<'py, PyList>>;

type Method<V> = fn(&mut Engine, &Question) -> Result<Answer<V>, Refusal>;

#[pyclass(frozen, subclass, module = "knight_moves._core")]
pub struct Solver {
    // Python's allocator does not align an object for 128-bit fields on every system.
    engine: Mutex<Box<Engine>>,
    guard: Guard,
}

impl Solver {
    pub fn with(py: Python, settings: Keywords) -> PyResult<Self> {
        let (engine, guard) = settings.into_engine(py)?;
        Ok(Self { engine: Mutex::new(Box::new(engine)), guard })
    }

    /// Waits for another thread's question to end, but not so that Ctrl-C must wait too.
    fn engine(&self, py: Python) -> PyResult<MutexGuard<'_, Box<Engine>>> {
        loop {
            match self.engine.try_lock() {
                Ok(engine) => return Ok(engine),
                Err(TryLockError::Poisoned(error)) => return Ok(error.into_inner()),
                Err(TryLockError::WouldBlock) => {
                    py.detach(|| thread::sleep(Duration::from_micros(200)))
                }
            }
            py.check_signals()?;
        }
    }

    /// Works with the GIL released.
    fn work<T: Send>(
        &self,
        py: Python,
        arguments: &Arguments,
        work: impl FnOnce(&mut Engine, &Question) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let mut lock = self.engine(py)?;
        let engine = &mut **lock;
        arguments.check(engine, self.guard)?;
        py.detach(|| work(engine, &arguments.question))
    }

    /// The answer, and the style that its squares are to be written in. `name` is the function's.
    fn ask<V: Send>(
        &self,
        py: Python,
        (name, method): (&str, Method<V>),
        given: [Given; 4],
    ) -> PyResult<(Answer<V>, Style)> {
        let arguments = Arguments::read(given)?;
        let Question { visit, via, .. } = &arguments.question;
        let (is_tour, has_stops) = (visit.is_some(), visit.is_some() || via.is_some());
        let worded = |refusal| match refusal {
            Refusal::SeveralStarts(_) | Refusal::SeveralEnds(_) if has_stops => {
                let keyword = if is_tour { "visit" } else { "via" };
                invalid(format!("{keyword}= needs one start, and one goal at most"))
            }
            Refusal::SeveralStarts(_) => {
                invalid(format!("{name} needs one start; route(...)[0] is the nearest one"))
            }
            _ => refused(refusal),
        };
        let answer = self.work(py, &arguments, |engine, it| method(engine, it).map_err(worded))?;
        match answer.value {
            Err(NoRoute::Stop(stop, Some(bar))) => {
                warn(py, format_args!("the tour cannot reach {stop}, which {bar}"))?
            }
            Err(NoRoute::Stop(stop, None) | NoRoute::DeadEnd(stop)) => {
                warn(py, format_args!("the tour cannot reach {stop}"))?
            }
            Err(reason @ (NoRoute::Pinned { .. } | NoRoute::InCheck { .. })) if is_tour => {
                warn(py, format_args!("the tour cannot reach its stops, as {reason}"))?
            }
            Err(reason @ NoRoute::Turn { .. }) => warn(py, reason)?,
            _ => {}
        }
        Ok((answer, arguments.style))
    }

    /// For an answer that holds squares. Their style is checked even if there is no route.
    fn ask_for_squares<V: Send>(
        &self,
        py: Python,
        function: (&str, Method<V>),
        given: [Given; 4],
    ) -> PyResult<(Option<V>, Writer)> {
        let (Answer { value, axes, .. }, style) = self.ask(py, function, given)?;
        let lines = self.guard.lines;
        lines.check(style).map(|()| (value.ok(), Writer { style, axes, lines }))
    }
}

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (**settings))]
    pub fn new(py: Python, settings: Option<&Bound<PyDict>>) -> PyResult<Self> {
        Self::with(py, Keywords::read(settings)?)
    }

    /// The least number of moves. See `knight_moves.distance`.
    #[pyo3(signature = (start=None, goal=None, *, visit=None, via=None))]
    pub fn distance(
        &self,
        py: Python,
        start: Given,
        goal: Given,
        visit: Given,
        via: Given,
    ) -> PyResult<Option<u64>> {
        Ok(self.ask(py, ("distance", Engine::distance), [start, goal, visit, via])?.0.value.ok())
    }

    /// A shortest route as a list of squares. See `knight_moves.route`.
    #[pyo3(signature = (start=None, goal=None, *, visit=None, via=None))]
    pub fn route<'py>(
        &self,
        py: Python<'py>,
        start: Given,
        goal: Given,
        visit: Given,
        via: Given,
    ) -> PyResult<List<'py>> {
        let (found, writer) =
            self.ask_for_squares(py, ("route", Engine::route), [start, goal, visit, via])?;
        found.map(|route| listed(py, route, writer)).transpose()
    }

    /// The same route, a square at a time. See `knight_moves.iter_route`.
    #[pyo3(signature = (start=None, goal=None, *, visit=None, via=None))]
    pub fn iter_route(
        &self,
        py: Python,
        start: Given,
        goal: Given,
        visit: Given,
        via: Given,
    ) -> PyResult<Option<RouteIterator>> {
        let (found, writer) =
            self.ask_for_squares(py, ("iter_route", Engine::route), [start, goal, visit, via])?;
        found.map(|route| RouteIterator::new(route, writer)).transpose()
    }

    /// Every square that starts a shortest route. See `knight_moves.best_moves`.
    #[pyo3(signature = (start=None, goal=None))]
    pub fn best_moves<'py>(
        &self,
        py: Python<'py>,
        start: Given,
        goal: Given,
    ) -> PyResult<List<'py>> {
        let (found, writer) = self.ask_for_squares(
            py,
            ("best_moves", Engine::best_moves),
            [start, goal, None, None],
        )?;
        found.map(|moves| writer.list(py, moves.iter().copied())).transpose()
    }

    /// The goals that take the fewest moves. See `knight_moves.nearest`.
    #[pyo3(signature = (start=None, goal=None))]
    pub fn nearest<'py>(&self, py: Python<'py>, start: Given, goal: Given) -> PyResult<List<'py>> {
        let (found, writer) =
            self.ask_for_squares(py, ("nearest", Engine::nearest), [start, goal, None, None])?;
        found.map(|goals| writer.list(py, goals.iter().copied())).transpose()
    }

    /// The number of shortest routes. See `knight_moves.count_routes`.
    #[pyo3(signature = (start=None, goal=None, *, via=None))]
    pub fn count_routes<'py>(
        &self,
        py: Python<'py>,
        start: Given,
        goal: Given,
        via: Given,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let (answer, _) =
            self.ask(py, ("count_routes", Engine::count), [start, goal, None, via])?;
        let whole = |bytes| py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"));
        answer.value.ok().map(|count| whole(count.to_bytes_le())).transpose()
    }

    /// An iterator over every shortest route. See `knight_moves.all_routes`.
    #[pyo3(signature = (start=None, goal=None, *, via=None))]
    pub fn all_routes(
        &self,
        py: Python,
        start: Given,
        goal: Given,
        via: Given,
    ) -> PyResult<RoutesIterator> {
        let (found, writer) =
            self.ask_for_squares(py, ("all_routes", Engine::all_routes), [start, goal, None, via])?;
        Ok(RoutesIterator::new(found, writer))
    }

    /// The number of squares at each distance. See `knight_moves.ring_sizes`.
    #[pyo3(signature = (start=None, *, up_to=None))]
    pub fn ring_sizes(&self, py: Python, start: Given, up_to: Given) -> PyResult<Vec<u64>> {
        let last = up_to.map(|it| amount(it, "up_to")).transpose()?;
        let arguments = Arguments::read([start, None, None, None])?;
        self.work(py, &arguments, |engine, question| rings::sizes(engine, question, last))
    }

    /// Random trips of one length. See `knight_moves.puzzles`.
    #[pyo3(signature = (length, *, count=None, unique=false, seed=None))]
    pub fn puzzles<'py>(
        &self,
        length: &Bound<'py, PyAny>,
        count: Given,
        unique: bool,
        seed: Given,
    ) -> PyResult<Bound<'py, PyList>> {
        let (py, draw) = (length.py(), puzzles::draw(length, count, unique, seed)?);
        let mut lock = self.engine(py)?;
        let engine = &mut **lock;
        let drawn = py.detach(|| engine.puzzles(draw)).map_err(refused)?;
        let style = if drawn.axes.is_algebraic() { Style::Name } else { Style::Pair };
        self.guard.check(engine, style, &[Doubt::of(style)])?;
        drop(lock);
        puzzles::listed(py, &drawn, Writer { style, axes: drawn.axes, lines: self.guard.lines })
    }

    /// The longest distance on the board. See `knight_moves.diameter`.
    pub fn diameter(&self, py: Python) -> PyResult<Option<u64>> {
        self.work(py, &Arguments::read([None; 4])?, |engine, _| {
            engine.diameter().map_err(|refusal| match refusal {
                Refusal::EndlessBoard => invalid("a diameter needs a board that ends: give board="),
                _ => refused(refusal),
            })
        })
    }

    /// Blocks or frees a square. Without `board`, its notation settles the board for good.
    #[pyo3(signature = (square, blocked=true))]
    fn set_blocked(&self, square: &Bound<PyAny>, blocked: bool) -> PyResult<()> {
        let (written, style) = crate::square::square(square)?;
        let mut engine = self.engine(square.py())?;
        self.guard.check(&engine, style, &[Doubt::of(style)])?;
        engine.set_blocked(written, blocked).map_err(refused)
    }

    /// There are no styles if the table has no squares.
    fn _plan(&self, py: Python, largest: u64, styles: Option<[Style; 2]>) -> PyResult<Plan> {
        let mut engine = self.engine(py)?;
        let axes = match styles {
            Some(styles) => pairs::begin(&mut engine, self.guard, styles)?,
            None => engine.begin_table(None).map_err(refused)?,
        };
        Ok(Plan::new(&engine, axes, largest))
    }

    /// Fills one block, whose squares count from 0. No entry exceeds the result.
    fn _distances(
        &self,
        starts: &Bound<PyAny>,
        goals: &Bound<PyAny>,
        out: &Bound<PyAny>,
        styles: [Style; 2],
        numbers: &Bound<PyAny>,
    ) -> PyResult<u64> {
        let mut engine = self.engine(out.py())?;
        let axes = pairs::begin(&mut engine, self.guard, styles)?;
        pairs::distances(&mut engine, [starts, goals], out, Origin { axes, styles, numbers })
    }

    fn _field(
        &self,
        py: Python,
        start: Given,
        window: Option<[Bound<PyAny>; 2]>,
    ) -> PyResult<Field> {
        let mut arguments = Arguments::read([start, None, None, None])?;
        // A field is indexed by pairs, however its start is written.
        self.guard.lines.check(Style::Pair)?;
        let mut area = Area::WholeBoard;
        if let Some([low, high]) = window {
            let [low, high] = [square(&low)?, square(&high)?];
            if (arguments.style, low.1) == (Style::Pair, Style::Number) {
                return Err(mistyped("a window is two squares: write ((x, y), (x, y))"));
            }
            arguments.doubts.extend([Doubt::of(low.1), Doubt::of(high.1)]);
            area = Area::Between([low.0, high.0]);
        }
        self.work(py, &arguments, |engine, question| Field::new(engine, question, area))
    }
}
