//! The ends and the stops of one question.

use knight_moves::Error;
use knight_moves::solver::{Route, Solver, Tour, TourEnd};
use knight_query::{Caution, Game, SceneError, Square, Written};

use crate::args::Ends;
use crate::failure::{Conflict, Failure, note, reachable};

pub struct Trip {
    pub from: Square,
    pub plan: Plan,
    /// Every goal and stop. In a position, those are where the piece may capture.
    targets: Vec<Square>,
}

pub enum Plan {
    To(Square),
    /// The nearest of several goals, and the moves to each.
    Nearest(Vec<Square>, u64),
    Tour(Tour, TourEnd),
    /// None of several goals can be reached, or no tour can be made.
    Impossible,
}

impl Trip {
    /// It also prints what a chess player should know of the trip.
    pub fn of(game: &mut Game, ends: &Ends, stops: &[Vec<Written>]) -> Result<Self, Failure> {
        let is_goal = ends.to.is_empty() && game.scene.marks_only_a_start();
        let (from, to) =
            if is_goal { (None, ends.from.as_slice()) } else { (ends.from, &*ends.to) };
        let from = game.scene.start(from)?;
        let goals = if to.is_empty() { game.scene.take_goals() } else { game.scene.goals(to)? };
        let trip = match stops {
            [] => Self::to_nearest(game, from, goals)?,
            _ => Self::tour(game, from, &stops.concat(), &goals)?,
        };
        game.cautions(from, &trip.targets, trip.first_targets())?.into_iter().for_each(note);
        Ok(trip)
    }

    fn to_nearest(game: &mut Game, from: Square, goals: Vec<Square>) -> Result<Self, Failure> {
        let plan = match goals[..] {
            [] => return Err(SceneError::NoGoal.into()),
            [to] => Plan::To(to),
            _ => reachable(game.solver(from, &goals)?.nearest(from, &goals))?
                .map_or(Plan::Impossible, |(nearest, moves)| Plan::Nearest(nearest, moves)),
        };
        Ok(Self { from, plan, targets: goals })
    }

    fn tour(
        game: &mut Game,
        from: Square,
        stops: &[Written],
        goals: &[Square],
    ) -> Result<Self, Failure> {
        let end = match *goals {
            [] => TourEnd::Anywhere,
            [goal] => TourEnd::At(goal),
            _ => return Err(Conflict::TourWithGoals(goals.len()).into()),
        };
        let placed = stops.iter().map(|&stop| game.scene.setting.place(stop));
        let placed = placed.collect::<Result<Vec<_>, _>>()?;
        let targets = [&placed, goals].concat();
        let ahead = game.tour_stops(from, &placed);
        let plan = match game.tour_solver(from, &targets)?.tour(from, &ahead, end) {
            Ok(tour) => Plan::Tour(tour, end),
            Err(failure) if failure.error == Error::Unreachable => {
                let solver = game.tour_solver(from, &targets)?;
                match placed.iter().zip(stops).find(|(stop, _)| Some(**stop) == failure.stop) {
                    Some((&stop, name)) if solver.distance(from, stop).is_ok() => {
                        note(format_args!(
                            "the stop {name} can be reached, but not the rest of the tour from there"
                        ))
                    }
                    Some((_, name)) => note(format_args!("no tour can take in the stop {name}")),
                    None => note("the goal cannot be reached"),
                }
                Plan::Impossible
            }
            Err(failure) => return Err(failure.error.into()),
        };
        let is_capture =
            |&at: &Square| game.scene.position().is_some_and(|it| it.is_capture(from, at));
        if game.scene.is_safe() && targets.len() > 1 && placed.iter().any(is_capture) {
            note(Caution::CapturedPiecesAttack);
        }
        Ok(Self { from, plan, targets })
    }

    pub fn solver<'a>(&self, game: &'a mut Game) -> Result<&'a mut Solver, Failure> {
        Ok(game.solver(self.from, &self.targets)?)
    }

    /// Where its shortest routes end.
    pub fn goals(&self) -> &[Square] {
        match &self.plan {
            Plan::To(goal) | Plan::Tour(_, TourEnd::At(goal)) => std::slice::from_ref(goal),
            Plan::Nearest(goals, _) => goals,
            Plan::Tour(tour, _) => &tour.order()[tour.order().len().saturating_sub(1)..],
            Plan::Impossible => &[],
        }
    }

    /// In the order of the visits.
    pub fn stops(&self) -> &[Square] {
        if let Plan::Tour(tour, _) = &self.plan { tour.order() } else { &[] }
    }

    /// Where the first move heads.
    fn first_targets(&self) -> &[Square] {
        let first_stop = self.stops().iter().find(|&&stop| stop != self.from);
        first_stop.map_or(self.goals(), std::slice::from_ref)
    }

    /// `None` if there is no route.
    pub fn moves(&self, game: &mut Game) -> Result<Option<u64>, Failure> {
        match &self.plan {
            Plan::To(to) => reachable(self.solver(game)?.distance(self.from, *to)),
            Plan::Nearest(_, moves) => Ok(Some(*moves)),
            Plan::Tour(tour, _) => Ok(Some(tour.moves())),
            Plan::Impossible => Ok(None),
        }
    }

    pub fn route(&self, game: &mut Game) -> Result<Option<Route>, Failure> {
        match (&self.plan, self.goals()) {
            (Plan::Tour(tour, _), _) => {
                reachable(game.tour_solver(self.from, &self.targets)?.tour_route(tour))
            }
            (_, [to, ..]) => reachable(self.solver(game)?.route(self.from, *to)),
            (_, []) => Ok(None),
        }
    }
}
