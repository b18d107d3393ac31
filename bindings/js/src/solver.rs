//! The questions about one trip. `undefined` stands for no route.

use knight_query::{self as query, Answer, Square};
use wasm_bindgen::prelude::*;

use crate::fault::Fault;
use crate::routes::{Route, Routes};
use crate::setup::{Asked, Setup};
use crate::squares::{Writer, unpacked};

#[wasm_bindgen]
pub struct Engine {
    pub(crate) engine: query::Engine,
    /// Only the page has one.
    pub(crate) view: Option<query::View>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &Setup) -> Result<Self, Fault> {
        Ok(Self { engine: query::Engine::new(setup.settings()?)?, view: None })
    }

    #[wasm_bindgen(js_name = setBlocked)]
    pub fn set_blocked(&mut self, square: &[i64], is_blocked: bool) -> Result<(), Fault> {
        Ok(unpacked(square)
            .into_iter()
            .try_for_each(|it| self.engine.set_blocked(it, is_blocked))?)
    }

    pub fn distance(&mut self, asked: &Asked) -> Result<Option<u64>, Fault> {
        Ok(self.engine.distance(&asked.question())?.value.ok())
    }

    /// Why there is no route, if there is none.
    pub fn reason(&mut self, asked: &Asked) -> Result<Option<String>, Fault> {
        Ok(self.engine.why_unreachable(&asked.question())?.map(|it| it.to_string()))
    }

    pub fn route(&mut self, asked: &Asked) -> Result<Option<Route>, Fault> {
        let Answer { value, axes, .. } = self.engine.route(&asked.question())?;
        Ok(value.ok().map(|route| Route::new(route, axes)))
    }

    #[wasm_bindgen(js_name = allRoutes)]
    pub fn all_routes(&mut self, asked: &Asked) -> Result<Option<Routes>, Fault> {
        let Answer { value, axes, .. } = self.engine.all_routes(&asked.question())?;
        Ok(value.ok().map(|routes| Routes::new(routes, axes)))
    }

    /// The count's digits.
    pub fn count(&mut self, asked: &Asked) -> Result<Option<String>, Fault> {
        Ok(self.engine.count(&asked.question())?.value.ok().map(|count| count.to_string()))
    }

    #[wasm_bindgen(js_name = bestMoves)]
    pub fn best_moves(&mut self, asked: &Asked) -> Result<Option<String>, Fault> {
        Ok(written(self.engine.best_moves(&asked.question())?))
    }

    pub fn nearest(&mut self, asked: &Asked) -> Result<Option<String>, Fault> {
        Ok(written(self.engine.nearest(&asked.question())?))
    }

    pub fn diameter(&mut self) -> Result<Option<u64>, Fault> {
        Ok(self.engine.diameter()?)
    }
}

fn written(Answer { value, axes, .. }: Answer<Vec<Square>>) -> Option<String> {
    value.ok().map(|squares| Writer::for_all(axes, &squares).write(squares))
}
