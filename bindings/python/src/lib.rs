//! The compiled part of the Python package. It only converts; `knight-query` does the rest.

// Each group uses only those above it.
mod errors;
mod signals;

mod labels;

mod square;

mod maze;
mod squares;

mod question;
mod writer;

mod field;
mod names;
mod pairs;
mod puzzles;
mod routes;
mod settings;

mod rings;

mod solver;

mod functions;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use super::field::Field;
    #[pymodule_export]
    use super::functions::{
        all_routes, best_moves, count_routes, diameter, distance, iter_route, nearest, puzzles,
        ring_sizes, route,
    };
    #[pymodule_export]
    use super::labels::{axis_order, is_column};
    #[pymodule_export]
    use super::names::{is_missing, read_squares};
    #[pymodule_export]
    use super::pairs::Plan;
    #[pymodule_export]
    use super::routes::{RouteIterator, RoutesIterator};
    #[pymodule_export]
    use super::solver::Solver;
    #[pymodule_export]
    use super::squares::check_tuple;

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
