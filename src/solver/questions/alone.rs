//! Each method by itself, for the tests and the fuzzer. These calls are no part of the crate's
//! interface, and change with the methods.

use super::Solver;
use crate::Error;
use crate::solver::point::narrow;
use crate::solver::{Count, CountMethod, Method, Route, Square, methods, tuning};

impl Solver {
    /// [`Solver::route`] by one method. If that gives up, it is [`Error::WorkspaceFull`].
    #[doc(hidden)]
    pub fn route_by(&mut self, method: Method, from: Square, to: Square) -> Result<Route, Error> {
        let mut inquiry = self.inquiry();
        let problem = inquiry.problem(from, to)?;
        Route::of(inquiry.way_by(|problem, it| methods::alone(method, problem, it), &problem)?)
    }

    /// [`Solver::count_routes`] by one method. If that gives up, it is [`Error::WorkspaceFull`].
    #[doc(hidden)]
    pub fn count_by(
        &mut self,
        method: CountMethod,
        from: Square,
        to: Square,
    ) -> Result<Count, Error> {
        let mut inquiry = self.inquiry_for(tuning::a_counting_question);
        let problem = inquiry.problem(from, to)?;
        let moves = narrow(inquiry.moves(&problem)?)?.into();
        method.run(&problem, moves, inquiry.budget)?.map(Count).ok_or(Error::WorkspaceFull)
    }
}
