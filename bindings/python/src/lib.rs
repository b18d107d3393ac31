//! The compiled part of the Python package. It only converts; the library's solver does the rest.

// Each group uses only those above it.
mod errors;
mod signals;

mod maze;
mod settings;
mod square;
mod squares;
mod starts;

mod stage;

mod diameter;
mod field;
mod names;
mod pairs;
mod question;
mod routes;

mod solver;

mod functions;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use super::field::Field;
    #[pymodule_export]
    use super::functions::{
        all_routes, best_moves, count_routes, diameter, distance, iter_route, nearest, route,
    };
    #[pymodule_export]
    use super::names::read_squares;
    #[pymodule_export]
    use super::routes::{RouteIterator, RoutesIterator};
    #[pymodule_export]
    use super::solver::Solver;

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
