//! The package's functions, each a `Solver` asked once. Their doc comments are Python's docstrings.

use knight_query::{Axes, BoardSpec, knight_distance};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::question::Given;
use crate::routes::{RouteIterator, RoutesIterator};
use crate::settings::Keywords;
use crate::solver::{List, Solver};
use crate::square::{Style, square};
use crate::squares::is_one_square;

/// The least number of moves from `start` to `goal`, or None if there is no route.
///
/// `visit` lists squares that the piece must land on, in the best order, and `via` lists them in the
/// order in which it must. With either, `goal` may be left out, or be `start` for a round trip. See
/// the package's help for the squares and the settings.
#[pyfunction]
#[pyo3(signature = (start=None, goal=None, *, visit=None, via=None, **settings))]
pub fn distance(
    py: Python,
    start: Given,
    goal: Given,
    visit: Given,
    via: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<Option<u64>> {
    let settings = Keywords::read(settings)?;
    if let (Some(start), Some(goal), None, true) = (start, goal, visit.or(via), settings.is_plain())
        && let Some(moves) =
            by_formula(start, goal, Axes::new(settings.board, settings.is_one_based))
    {
        return Ok(Some(moves));
    }
    Solver::with(py, settings)?.distance(py, start, goal, visit, via)
}

/// A short cut for the commonest question. All else, errors too, is left to a solver.
fn by_formula(start: &Bound<PyAny>, goal: &Bound<PyAny>, mut axes: Axes) -> Option<u64> {
    let read = |value| is_one_square(value).then(|| square(value).ok())?;
    let ((from, first), (to, second)) = (read(start)?, read(goal)?);
    let moves = knight_distance(&mut axes, from, to)?;
    let takes_numbers = || axes.board() == BoardSpec::CHESS && axes.counted(0) == 0;
    (![first, second].contains(&Style::Number) || takes_numbers()).then_some(moves)
}

/// A shortest route as a list of squares, both ends included, or None if there is none.
///
/// The squares are written as `start` is. `visit` and `via` are as in `distance`. A route too long
/// for a list raises OverflowError.
#[pyfunction]
#[pyo3(signature = (start=None, goal=None, *, visit=None, via=None, **settings))]
pub fn route<'py>(
    py: Python<'py>,
    start: Given,
    goal: Given,
    visit: Given,
    via: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<List<'py>> {
    Solver::new(py, settings)?.route(py, start, goal, visit, via)
}

/// The same route as `route`, a square at a time, so that it may have any length.
///
/// One too long for `route` comes in names only if the whole board has them.
#[pyfunction]
#[pyo3(signature = (start=None, goal=None, *, visit=None, via=None, **settings))]
pub fn iter_route(
    py: Python,
    start: Given,
    goal: Given,
    visit: Given,
    via: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<Option<RouteIterator>> {
    Solver::new(py, settings)?.iter_route(py, start, goal, visit, via)
}

/// Every square that starts a shortest route from one `start`, or None if there is no route.
#[pyfunction]
#[pyo3(signature = (start=None, goal=None, **settings))]
pub fn best_moves<'py>(
    py: Python<'py>,
    start: Given,
    goal: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<List<'py>> {
    Solver::new(py, settings)?.best_moves(py, start, goal)
}

/// All the goals that take the fewest moves from one `start`, or None if none can be reached.
#[pyfunction]
#[pyo3(signature = (start=None, goal=None, **settings))]
pub fn nearest<'py>(
    py: Python<'py>,
    start: Given,
    goal: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<List<'py>> {
    Solver::new(py, settings)?.nearest(py, start, goal)
}

/// The number of shortest routes, or None if there is none.
///
/// Past 100,000 digits it raises OverflowError. Python prints over 4,300 digits only after
/// `sys.set_int_max_str_digits(0)`.
#[pyfunction]
#[pyo3(signature = (start=None, goal=None, *, via=None, **settings))]
pub fn count_routes<'py>(
    py: Python<'py>,
    start: Given,
    goal: Given,
    via: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    Solver::new(py, settings)?.count_routes(py, start, goal, via)
}

/// An iterator over every shortest route, each a list of squares. It is empty if there is none.
#[pyfunction]
#[pyo3(signature = (start=None, goal=None, *, via=None, **settings))]
pub fn all_routes(
    py: Python,
    start: Given,
    goal: Given,
    via: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<RoutesIterator> {
    Solver::new(py, settings)?.all_routes(py, start, goal, via)
}

/// A list whose item n is the number of squares at distance n from one `start`.
///
/// It ends with the last distance that a square has, or with `up_to`, which an endless board needs.
/// Item 0 counts the start, even a blocked one.
#[pyfunction]
#[pyo3(signature = (start=None, *, up_to=None, **settings))]
pub fn ring_sizes(
    py: Python,
    start: Given,
    up_to: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<Vec<u64>> {
    Solver::new(py, settings)?.ring_sizes(py, start, up_to)
}

/// A list of distinct random (start, goal) whose distance is `length`: six, or `count`.
///
/// With `unique`, each has just one shortest route. A `seed` gives the puzzles that the command gives
/// for it. If fewer exist than `count`, it returns them all, with a warning. Without `board`, the
/// board is 8×8. With `fen`, each start is a knight of the side to move.
#[pyfunction]
#[pyo3(signature = (length, *, count=None, unique=false, seed=None, **settings))]
pub fn puzzles<'py>(
    length: &Bound<'py, PyAny>,
    count: Given,
    unique: bool,
    seed: Given,
    settings: Option<&Bound<PyDict>>,
) -> PyResult<Bound<'py, PyList>> {
    Solver::new(length.py(), settings)?.puzzles(length, count, unique, seed)
}

/// The longest distance between two free squares, or None if one cannot reach another.
///
/// For the knight on an empty board it takes constant time. Otherwise it takes a search from each
/// square, and the board may have up to 65,536.
#[pyfunction]
#[pyo3(signature = (**settings))]
pub fn diameter(py: Python, settings: Option<&Bound<PyDict>>) -> PyResult<Option<u64>> {
    Solver::new(py, settings)?.diameter(py)
}
