//! The compiled part of the Python package. It only converts; `frontend` does the rest.

mod arrays;
mod convert;
mod questions;
mod scene;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use super::arrays::{distance_field, distances};
    #[pymodule_export]
    use super::questions::{
        RouteIterator, RoutesIterator, all_routes, best_moves, count_routes, distance, iter_route,
        route,
    };
}
