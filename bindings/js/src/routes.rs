//! Routes that JavaScript reads a part at a time.

use knight_query::{self as query, Axes};
use wasm_bindgen::prelude::*;

use crate::squares::Writer;

#[wasm_bindgen]
pub struct Route {
    squares: query::Route,
    writer: Writer,
}

#[wasm_bindgen]
pub struct Routes {
    routes: query::Routes,
    axes: Axes,
}

impl Route {
    pub fn new(squares: query::Route, axes: Axes) -> Self {
        let by_name = squares.goes_by_name(axes);
        Self { squares, writer: Writer { axes, by_name } }
    }
}

#[wasm_bindgen]
impl Route {
    pub fn moves(&self) -> u64 {
        self.squares.moves()
    }

    /// The next squares; there are none after the last.
    pub fn take(&mut self, most: usize) -> String {
        self.writer.write(self.squares.by_ref().take(most))
    }
}

impl Routes {
    pub fn new(routes: query::Routes, axes: Axes) -> Self {
        Self { routes, axes }
    }
}

#[wasm_bindgen]
impl Routes {
    /// The route after so many others.
    pub fn after(&mut self, others: usize) -> Option<Route> {
        self.routes.nth(others).map(|route| Route::new(route, self.axes))
    }
}
