//! Routes as Python's lists and iterators.

use knight_query::{BoardSpec, Route, Routes};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::errors::too_large;
use crate::square::Style;

/// The most squares that are put in one list.
const LONGEST_LIST: u64 = 1 << 22;

pub fn listed(py: Python<'_>, route: Route, style: Style) -> PyResult<Bound<'_, PyList>> {
    match route.moves() {
        moves @ LONGEST_LIST.. => Err(too_large(format!(
            "a route of {moves} moves is too long for a list; iter_route gives it lazily"
        ))),
        _ => style.list(py, route),
    }
}

/// The squares of one route, from `iter_route`.
#[pyclass(module = "knight_moves._core")]
pub struct RouteIterator {
    // Python's allocator does not align an object for 128-bit fields on every system.
    route: Box<Route>,
    style: Style,
}

impl RouteIterator {
    pub fn new(route: Route, style: Style, board: BoardSpec) -> Self {
        let lacks_names = style == Style::Name && !route.has_names(board, LONGEST_LIST);
        let style = if lacks_names { Style::Pair } else { style };
        Self { route: Box::new(route), style }
    }
}

#[pymethods]
impl RouteIterator {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        // `list()` of an endless route must stay open to Ctrl-C.
        py.check_signals()?;
        self.route.next().map(|square| self.style.write(py, square)).transpose()
    }
}

/// The routes from `all_routes`.
#[pyclass(module = "knight_moves._core")]
pub struct RoutesIterator {
    routes: Option<Box<Routes>>,
    style: Style,
}

impl RoutesIterator {
    pub fn new(routes: Option<Routes>, style: Style) -> Self {
        Self { routes: routes.map(Box::new), style }
    }
}

#[pymethods]
impl RoutesIterator {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        self.routes
            .as_mut()
            .and_then(Iterator::next)
            .map(|route| listed(py, route, self.style))
            .transpose()
    }
}
