//! A question about a trip or a tour, and its answers as the library gives them.

use std::collections::HashSet;

use knight_moves::solver::{AllRoutes, Count, Field, Route, Solver, Tour, TourEnd, Window};
use knight_moves::{Distance, Error};
use knight_query::{Caution, Refusal, SceneError, Square};
use pyo3::prelude::*;

use crate::errors::{collect, invalid, push, raised, reachable, refused, unsettled};
use crate::signals::Signals;
use crate::square::Style;
use crate::squares::Squares;
use crate::stage::Stage;
use crate::starts::{self, Ties};

pub type Given<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// The squares of a question as they were given.
pub struct Arguments {
    starts: Option<Squares>,
    goals: Option<Squares>,
    stops: Option<Squares>,
    needs_a_goal: bool,
}

impl Arguments {
    pub fn read(start: Given, goal: Given, visit: Given) -> PyResult<Self> {
        Ok(Self {
            starts: start.map(|it| Squares::ends(it, "start")).transpose()?,
            goals: goal.map(|it| Squares::ends(it, "goal")).transpose()?,
            stops: visit.map(|it| Squares::collection(it, "visit")).transpose()?,
            needs_a_goal: visit.is_none(),
        })
    }

    /// For a question about every square.
    pub fn starts(start: Given) -> PyResult<Self> {
        Ok(Self { needs_a_goal: false, ..Self::read(start, None, None)? })
    }

    pub fn place(self, stage: &mut Stage) -> PyResult<Question<'_>> {
        let Self { starts, goals, stops, needs_a_goal } = self;
        if let (Some(starts), Some(goals)) = (&starts, &goals) {
            goals.style.map_or(Ok(()), |style| starts.doubt.check_beside(style))?;
            // Otherwise the error would advise `board=`, with which a list is taken for a pair.
            if starts.style != goals.style && !stage.has_board {
                starts.doubt.check_list().and(goals.doubt.check_list())?;
            }
        }
        let style = [&starts, &goals, &stops].into_iter().flatten().find_map(|it| it.style);
        stage.begin(style.unwrap_or(Style::Pair))?;
        let starts = match (starts, stage.game.scene.starts()) {
            (Some(given), _) => stage.place_all(&given)?,
            (None, []) => return Err(unsettled(SceneError::NoStart { marked: 0 })),
            (None, marked) => collect(marked.iter().copied().map(Ok))?,
        };
        let goals = match goals {
            Some(given) => stage.place_all(&given)?,
            None if needs_a_goal && stage.goals.is_empty() => {
                return Err(unsettled(SceneError::NoGoal));
            }
            None => collect(stage.goals.iter().copied().map(Ok))?,
        };
        let stops = stops.map(|given| stage.place_all(&given)).transpose()?;
        Ok(Question { stage, starts, goals, stops, cautions: Vec::new() })
    }
}

/// Its methods need no GIL, and give `None` where there is no route.
pub struct Question<'a> {
    pub stage: &'a mut Stage,
    pub starts: Vec<Square>,
    /// A tour may have none.
    goals: Vec<Square>,
    stops: Option<Vec<Square>>,
    /// What the user should be told beside the answer.
    pub cautions: Vec<String>,
}

/// From one start to those of the goals that are as near as any goal is to any start.
pub struct Trip {
    pub from: Square,
    pub goals: Vec<Square>,
}

impl Question<'_> {
    pub fn distance(&mut self) -> PyResult<Option<u64>> {
        if self.stops.is_some() {
            return Ok(self.tour()?.map(|tour| tour.moves()));
        }
        Ok(self.shortest_trips(Ties::First)?.map(|(_, moves)| moves))
    }

    pub fn route(&mut self) -> PyResult<Option<Route>> {
        if self.stops.is_some() {
            let Some(tour) = self.tour()? else { return Ok(None) };
            let (from, targets) = (self.starts[0], self.targets());
            return reachable(self.stage.tour_solver(from, &targets)?.tour_route(&tour));
        }
        let Some(Trip { from, goals }) = self.trips(Ties::First)?.into_iter().next() else {
            return Ok(None);
        };
        reachable(self.solver(from)?.route(from, goals[0]))
    }

    pub fn nearest(&mut self) -> PyResult<Option<Vec<Square>>> {
        self.need_one_start("nearest")?;
        Ok(self.trips(Ties::All)?.pop().map(|trip| trip.goals))
    }

    pub fn best_moves(&mut self) -> PyResult<Option<Vec<Square>>> {
        self.need_one_start("best_moves")?;
        let Some(trip) = self.trips(Ties::All)?.pop() else { return Ok(None) };
        let (best, is_complete) = best_moves(self.solver(trip.from)?, &trip)?;
        if !is_complete {
            self.cautions.push("moves that leave the 64-bit range are left out".into());
        }
        Ok(Some(best))
    }

    /// One for each start that is nearest.
    pub fn counts(&mut self) -> PyResult<Vec<Count>> {
        let mut counts = Vec::new();
        for Trip { from, goals } in self.trips(Ties::All)? {
            let solver = self.solver(from)?;
            let count = solver.count_routes_to_any(from, &goals);
            let count = count.map_err(|it| refused(Refusal::of_count(it, solver, from, &goals)))?;
            push(&mut counts, count)?;
        }
        Ok(counts)
    }

    /// One for each nearest pair of a start and a goal.
    pub fn all_routes(&mut self) -> PyResult<Vec<AllRoutes>> {
        let mut lists = Vec::new();
        for Trip { from, goals } in self.trips(Ties::All)? {
            let solver = self.solver(from)?;
            for to in goals {
                push(&mut lists, solver.all_routes(from, to).map_err(raised)?)?;
            }
        }
        if !lists.iter().all(AllRoutes::is_complete) {
            self.cautions.push("routes that leave the 64-bit range are left out".into());
        }
        Ok(lists)
    }

    pub fn field(&mut self, window: Window) -> PyResult<Field> {
        self.stage.solver(self.starts[0], &[])?.field(&self.starts, window).map_err(raised)
    }

    /// The same for a position, where each square is a trip with walls of its own.
    pub fn field_of_trips(&mut self, window: Window) -> PyResult<Vec<u64>> {
        let mut entries: Vec<_> = window.squares().map(|_| u64::NO_ANSWER).collect();
        for &from in &self.starts {
            self.cautions.extend(chess_cautions(self.stage, from, &[], &[])?);
            for (to, least) in window.squares().zip(&mut entries) {
                let moves = reachable(self.stage.solver(from, &[to])?.distance(from, to))?;
                *least = moves.map_or(*least, |moves| moves.min(*least));
            }
        }
        Ok(entries)
    }

    fn need_one_start(&self, function: &str) -> PyResult<()> {
        match self.starts.len() {
            1 => Ok(()),
            _ => Err(invalid(format!(
                "{function} needs one start; route(...)[0] is the nearest one"
            ))),
        }
    }

    fn solver(&mut self, from: Square) -> PyResult<&mut Solver> {
        self.stage.solver(from, &self.goals)
    }

    fn trips(&mut self, ties: Ties) -> PyResult<Vec<Trip>> {
        Ok(self.shortest_trips(ties)?.map(|(trips, _)| trips).unwrap_or_default())
    }

    fn shortest_trips(&mut self, ties: Ties) -> PyResult<Option<(Vec<Trip>, u64)>> {
        let hopeful = match self.stage.game.scene.position() {
            None if self.starts.len() > 1 => {
                let solver = self.stage.solver(self.starts[0], &[])?;
                starts::hopeful(solver, &self.starts, &self.goals, ties)?
            }
            _ => None,
        };
        let (mut trips, mut least, mut signals) = (Vec::new(), u64::MAX, Signals::new());
        for &from in hopeful.as_ref().unwrap_or(&self.starts) {
            signals.check()?;
            let nearest = self.stage.solver(from, &self.goals)?.nearest(from, &self.goals);
            let Some((goals, moves)) = reachable(nearest)? else { continue };
            if moves < least {
                (trips, least) = (Vec::new(), moves);
            }
            if moves == least {
                push(&mut trips, Trip { from, goals })?;
            }
        }
        let mut seen = HashSet::new();
        seen.try_reserve(trips.len()).map_err(|_| raised(Error::OutOfMemory))?;
        trips.retain(|trip| seen.insert(trip.from));
        for Trip { from, goals } in &trips {
            self.cautions.extend(chess_cautions(self.stage, *from, &self.goals, goals)?);
        }
        Ok((!trips.is_empty()).then_some((trips, least)))
    }

    /// Where a tour may capture.
    fn targets(&self) -> Vec<Square> {
        self.stops.iter().flatten().chain(&self.goals).copied().collect()
    }

    fn tour(&mut self) -> PyResult<Option<Tour>> {
        let (from, end) = match (&self.starts[..], &self.goals[..]) {
            (&[from], []) => (from, TourEnd::Anywhere),
            (&[from], &[to]) => (from, TourEnd::At(to)),
            _ => return Err(invalid("visit= needs one start, and one goal at most")),
        };
        let (stops, targets) = (self.stops.as_deref().unwrap_or_default(), self.targets());
        let ahead = self.stage.game.tour_stops(from, stops);
        match self.stage.tour_solver(from, &targets)?.tour(from, &ahead, end) {
            Ok(tour) => {
                let first = tour.order().first().or(self.goals.first()).copied();
                self.cautions = chess_cautions(self.stage, from, &targets, first.as_slice())?;
                let scene = &self.stage.game.scene;
                let is_capture =
                    |&at: &Square| scene.position().is_some_and(|it| it.is_capture(from, at));
                if scene.is_safe() && targets.len() > 1 && stops.iter().any(is_capture) {
                    self.cautions.push(Caution::CapturedPiecesAttack.to_string());
                }
                Ok(Some(tour))
            }
            Err(failure) if failure.error == Error::Unreachable => {
                let stop = failure.stop.map(|stop| self.stage.style.written(stop));
                self.cautions.extend(stop.map(|stop| format!("the tour cannot reach {stop}")));
                Ok(None)
            }
            Err(failure) => Err(raised(failure.error)),
        }
    }
}

/// See `Game::cautions`.
fn chess_cautions(
    stage: &mut Stage,
    from: Square,
    goals: &[Square],
    first: &[Square],
) -> PyResult<Vec<String>> {
    let cautions = stage.game.cautions(from, goals, first).map_err(raised)?;
    Ok(cautions.iter().map(Caution::to_string).collect())
}

/// In the order of the piece's moves, and whether none is left out.
fn best_moves(
    solver: &mut Solver,
    &Trip { from, ref goals }: &Trip,
) -> PyResult<(Vec<Square>, bool)> {
    let (mut best, mut is_complete) = (Vec::new(), true);
    for &to in goals {
        let moves = solver.best_moves(from, to).map_err(raised)?;
        is_complete &= moves.is_complete();
        best.extend(moves);
        best.sort_by_key(|next| {
            let offset = (next.0 - from.0, next.1 - from.1);
            solver.piece().moves().iter().position(|it| it.offset() == offset)
        });
        best.dedup();
    }
    Ok((best, is_complete))
}
