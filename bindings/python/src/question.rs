//! The squares of a question, as its arguments give them.

use knight_query::{Engine, Question};
use pyo3::prelude::*;

use crate::maze::Lines;
use crate::square::Style;
use crate::squares::{Doubt, Squares};

pub type Given<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// What the settings leave to be checked beside each question.
#[derive(Clone, Copy)]
pub struct Guard {
    pub walls: Doubt,
    pub lines: Lines,
}

impl Guard {
    /// For a question whose first square has this style.
    pub fn check(self, engine: &Engine, style: Style, doubts: &[Doubt]) -> PyResult<()> {
        let mut all = [&self.walls].into_iter().chain(doubts);
        all.try_for_each(|it| it.check(engine, style).and_then(|()| it.check_lines(self.lines)))
    }
}

pub struct Arguments {
    pub question: Question,
    /// The style of the first square, and so of the answer.
    pub style: Style,
    pub doubts: Vec<Doubt>,
    /// The start and the goal are both given, and not in one style.
    mixes_styles: bool,
}

impl Arguments {
    pub fn read([start, goal, visit, via]: [Given; 4]) -> PyResult<Self> {
        let starts = start.map(|it| Squares::ends(it, "start")).transpose()?;
        let goals = goal.map(|it| Squares::ends(it, "goal")).transpose()?;
        let visit = visit.map(|it| Squares::collection(it, "visit")).transpose()?;
        let via = via.map(|it| Squares::sequence(it, "via")).transpose()?;
        let mut mixes_styles = false;
        if let (Some(starts), Some(goals)) = (&starts, &goals) {
            goals.style.map_or(Ok(()), |style| starts.doubt.check_beside(style))?;
            mixes_styles = starts.style != goals.style;
        }
        let all = [&starts, &goals, &visit, &via].into_iter().flatten();
        let style = all.clone().find_map(|it| it.style).unwrap_or(Style::Pair);
        let doubts = all.map(|it| it.doubt).collect();
        let [starts, goals] = [starts, goals].map(|it| it.unwrap_or_default().written);
        let [visit, via] = [visit, via].map(|stops| stops.map(|it| it.written));
        let question = Question { starts, goals, visit, via };
        Ok(Self { question, style, doubts, mixes_styles })
    }

    /// Refuses what could mean two things under these settings.
    pub fn check(&self, engine: &Engine, guard: Guard) -> PyResult<()> {
        let axes = engine.axes_for(self.style.notation());
        // Otherwise the error would advise `board=`, with which a list is taken for a pair.
        if self.mixes_styles && !axes.has_board() {
            self.doubts.iter().try_for_each(|doubt| doubt.check_list())?;
        }
        guard.check(engine, self.style, &self.doubts)
    }
}
