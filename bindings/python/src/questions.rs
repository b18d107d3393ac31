//! The questions about one trip. Their doc comments are Python's docstrings.

use frontend::solver::{Path, Routes, Solver};
use knight_moves::Error;
use knight_moves::text::{Square, Written};
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{Style, raised, reachable};
use crate::scene::{Given, Keywords};

/// The most squares that are put in one list.
const LONGEST_LIST: u64 = 1 << 22;

type Squares<'py> = Vec<Bound<'py, PyAny>>;

struct Trip {
    solver: Solver,
    style: Style,
    from: Square,
    /// The nearest of those given; none if none of several can be reached.
    goals: Vec<Square>,
}

impl Trip {
    fn of(py: Python, mut scene: Keywords, start: Given, goal: Given) -> PyResult<Self> {
        let (from, goals) = (scene.start(start)?, scene.goals(goal)?);
        let mut solver = scene.solver()?;
        let goals = reachable(py.detach(|| solver.nearest(from, &goals)))?.unwrap_or_default();
        Ok(Self { solver, style: scene.style(), from, goals })
    }

    fn path(&mut self, py: Python) -> PyResult<Option<Path>> {
        reachable(py.detach(|| {
            self.solver.route(self.from, *self.goals.first().ok_or(Error::Unreachable)?)
        }))
    }
}

/// By name only if every square has one, as in the command.
fn listed<'py>(
    py: Python<'py>,
    style: Style,
    moves: u64,
    squares: impl Iterator<Item = Result<Square, Error>>,
) -> PyResult<Squares<'py>> {
    if moves >= LONGEST_LIST {
        return Err(PyOverflowError::new_err(format!(
            "a route of {moves} moves is too long for a list; iter_route gives it lazily"
        )));
    }
    let squares: Vec<Square> = squares.collect::<Result<_, _>>().map_err(raised)?;
    let has_names = squares.iter().all(|&square| Written::named(square).is_some());
    let style = if style == Style::Name && !has_names { Style::Pair } else { style };
    squares.into_iter().map(|square| style.write(py, square)).collect()
}

/// The least number of moves from `start` to `goal`, or None if there is no route.
///
/// See the package's help for the squares and the settings.
#[pyfunction]
#[pyo3(signature = (start=None, goal=None, **settings))]
pub fn distance(
    py: Python,
    start: Given,
    goal: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<Option<u64>> {
    let mut scene = Keywords::of(settings)?;
    if let (true, Some(start), Some(goal)) = (scene.is_plain(), start, goal) {
        let (from, to) = (scene.place(start)?, scene.place(goal)?);
        return reachable(scene.shape().board().distance(from, to));
    }
    let Trip { mut solver, from, goals, .. } = Trip::of(py, scene, start, goal)?;
    reachable(py.detach(|| solver.distance(from, *goals.first().ok_or(Error::Unreachable)?)))
}

/// A shortest route as a list of squares, both ends included, or None if there is none.
///
/// The squares are written as `start` is. A route too long for a list raises OverflowError.
#[pyfunction]
#[pyo3(signature = (start=None, goal=None, **settings))]
pub fn route<'py>(
    py: Python<'py>,
    start: Given,
    goal: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<Option<Squares<'py>>> {
    let mut trip = Trip::of(py, Keywords::of(settings)?, start, goal)?;
    trip.path(py)?.map(|path| listed(py, trip.style, path.moves(), path)).transpose()
}

/// The same route as `route`, a square at a time, so that it may have any length.
#[pyfunction]
#[pyo3(signature = (start=None, goal=None, **settings))]
pub fn iter_route(
    py: Python,
    start: Given,
    goal: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<Option<RouteIterator>> {
    let mut trip = Trip::of(py, Keywords::of(settings)?, start, goal)?;
    Ok(trip.path(py)?.map(|path| RouteIterator { path: Box::new(path), style: trip.style }))
}

/// Every square that starts a shortest route, or None if there is no route.
#[pyfunction]
#[pyo3(signature = (start=None, goal=None, **settings))]
pub fn best_moves<'py>(
    py: Python<'py>,
    start: Given,
    goal: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<Option<Squares<'py>>> {
    let scene = Keywords::of(settings)?;
    let leaper = scene.leaper();
    let Trip { mut solver, style, from, goals } = Trip::of(py, scene, start, goal)?;
    let best = py.detach(|| {
        let moves = solver.distance(from, *goals.first().ok_or(Error::Unreachable)?)?;
        let mut best = Vec::new();
        for next in leaper.moves(from) {
            for &goal in &goals {
                match solver.distance(next, goal) {
                    Ok(left) if left < moves && !solver.is_blocked(next) => best.push(next),
                    Ok(_) | Err(Error::Unreachable | Error::OffBoard) => {}
                    Err(error) => return Err(error),
                }
            }
        }
        best.dedup();
        Ok(best)
    });
    reachable(best)?.map(|best| listed(py, style, 0, best.into_iter().map(Ok))).transpose()
}

/// The number of shortest routes, or None if there is none. Past 128 bits it raises OverflowError.
#[pyfunction]
#[pyo3(signature = (start=None, goal=None, **settings))]
pub fn count_routes(
    py: Python,
    start: Given,
    goal: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<Option<u128>> {
    let Trip { mut solver, from, goals, .. } = Trip::of(py, Keywords::of(settings)?, start, goal)?;
    reachable(py.detach(|| solver.count_to_any(from, &goals)))
}

/// An iterator over every shortest route, each a list of squares. It is empty if there is none.
#[pyfunction]
#[pyo3(signature = (start=None, goal=None, **settings))]
pub fn all_routes(
    py: Python,
    start: Given,
    goal: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<RoutesIterator> {
    let mut trip = Trip::of(py, Keywords::of(settings)?, start, goal)?;
    trip.goals.reverse();
    Ok(RoutesIterator { trip: Box::new(trip), routes: None })
}

/// The squares of one route, from `iter_route`.
#[pyclass(module = "knight_moves._core")]
pub struct RouteIterator {
    // Python's allocator does not align an object for 128-bit fields on every system.
    path: Box<Path>,
    style: Style,
}

#[pymethods]
impl RouteIterator {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        // `list()` of an endless route must stay open to Ctrl-C.
        py.check_signals()?;
        self.path.next().map(|square| self.style.write(py, square.map_err(raised)?)).transpose()
    }
}

/// The routes from `all_routes`.
#[pyclass(module = "knight_moves._core")]
pub struct RoutesIterator {
    /// With the goals still to come, the next one last.
    trip: Box<Trip>,
    routes: Option<Routes>,
}

#[pymethods]
impl RoutesIterator {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Squares<'py>>> {
        py.check_signals()?;
        let Self { trip, routes } = self;
        if routes.is_none()
            && let Some(goal) = trip.goals.pop()
        {
            *routes = reachable(py.detach(|| trip.solver.routes(trip.from, goal)))?;
        }
        let Some(current) = routes else { return Ok(None) };
        let route = listed(py, trip.style, current.moves(), current.squares())?;
        routes.take_if(|routes| !routes.advance());
        Ok(Some(route))
    }
}
