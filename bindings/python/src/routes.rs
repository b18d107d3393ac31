//! Routes as Python's lists and iterators.

use knight_query::{Route, Routes};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::errors::too_large;
use crate::writer::Writer;

/// The most items that are put in one list.
pub const LONGEST_LIST: u64 = 1 << 22;

pub fn listed(py: Python<'_>, route: Route, writer: Writer) -> PyResult<Bound<'_, PyList>> {
    match route.moves() {
        moves @ LONGEST_LIST.. => Err(too_large(format!(
            "a route of {moves} moves is too long for a list; iter_route gives it lazily"
        ))),
        _ => writer.list(py, route),
    }
}

/// The squares of one route, from `iter_route`.
#[pyclass(module = "knight_moves._core")]
pub struct RouteIterator {
    // Python's allocator does not align an object for 128-bit fields on every system.
    route: Box<Route>,
    writer: Writer,
}

impl RouteIterator {
    pub fn new(route: Route, writer: Writer) -> PyResult<Self> {
        let writer = writer.for_all(|| route.has_names(writer.axes.board(), LONGEST_LIST))?;
        Ok(Self { route: Box::new(route), writer })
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
        self.route.next().map(|square| self.writer.write(py, square)).transpose()
    }
}

/// The routes from `all_routes`.
#[pyclass(module = "knight_moves._core")]
pub struct RoutesIterator {
    routes: Option<Box<Routes>>,
    writer: Writer,
}

impl RoutesIterator {
    pub fn new(routes: Option<Routes>, writer: Writer) -> Self {
        Self { routes: routes.map(Box::new), writer }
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
            .map(|route| listed(py, route, self.writer))
            .transpose()
    }
}
