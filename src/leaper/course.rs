//! Which of its best moves a leaper takes.

use super::Leaper;
use crate::coord::{Coord, difference};
use crate::route::piece::Jumps;
use crate::route::step::{Step, Steps};

/// The straight line to the goal, and how far a route has drifted from it.
///
/// The moves still to come cancel the drift, and on the plane any of them can be played first. So
/// some best move always ends within one move's length of the line.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    pub leaper: Leaper,
    direction: (i128, i128),
    to_go: (i128, i128),
    /// The cross product of the way gone and `direction`.
    drift: i128,
}

impl Course {
    pub fn between<T: Coord>(leaper: &Leaper, &[from, to]: &[(T, T); 2]) -> Self {
        let direction = (difference(from.0, to.0), difference(from.1, to.1));
        Self { leaper: *leaper, direction, to_go: direction, drift: 0 }
    }

    /// Of the steps that stay near the line, takes the one that ends nearest the goal.
    pub fn follow(&mut self, steps: Steps) -> Option<Step> {
        let near = self.leaper.steps().map(|step| self.drift_of(step)).max()?;
        let after = |step| {
            let (dx, dy) = self.leaper.offset(step);
            let to_go = (self.to_go.0 - i128::from(dx), self.to_go.1 - i128::from(dy));
            (step, self.drift.saturating_add(self.drift_of(step)), to_go)
        };
        let (step, drift, to_go) = steps.map(after).min_by_key(|(_, drift, (x, y))| {
            (drift.saturating_abs().max(near), x.abs() + y.abs())
        })?;
        (self.drift, self.to_go) = (drift, to_go);
        Some(step)
    }

    fn drift_of(&self, step: Step) -> i128 {
        let (dx, dy) = self.leaper.offset(step);
        self.direction.1 * i128::from(dx) - self.direction.0 * i128::from(dy)
    }
}
