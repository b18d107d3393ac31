//! The straight line that a route keeps near.

use crate::coord::Coord;
use crate::route::step::{Step, Steps};
use crate::word::{Wide, Word};

type Signed<T> = <<T as Coord>::Distance as Word>::Wide;

/// As in Bresenham's algorithm, the drift is updated move by move, and so stays small.
#[derive(Clone, Copy)]
pub(crate) struct Line<T: Coord> {
    direction: (Signed<T>, Signed<T>),
    /// The cross product of the way gone and `direction`: a multiple of the distance to the line.
    drift: Signed<T>,
}

impl<T: Coord> Line<T> {
    #[cfg_attr(optimised, inline(always))]
    pub fn between(from: (T, T), to: (T, T)) -> Self {
        let difference = |from: T, to: T| {
            let gap = from.gap_to(to).to_wide();
            if to < from { -gap } else { gap }
        };
        Self { direction: (difference(from.0, to.0), difference(from.1, to.1)), drift: 0.into() }
    }

    /// The step that ends nearest the line; of equals, the first.
    #[inline]
    pub fn nearest(&self, mut steps: Steps) -> Option<Step> {
        // Not `min_by_key`, which keeps its pairs in memory and takes twice as long.
        let mut nearest = steps.next()?;
        let mut least = self.drift_after(nearest).wrapping_abs();
        for step in steps {
            let drift = self.drift_after(step).wrapping_abs();
            if drift < least {
                (nearest, least) = (step, drift);
            }
        }
        Some(nearest)
    }

    #[inline]
    pub fn take(&mut self, step: Step) {
        self.drift = self.drift_after(step);
    }

    /// Takes the nearest step.
    #[inline]
    pub fn follow(&mut self, steps: Steps) -> Option<Step> {
        self.nearest(steps).inspect(|&step| self.take(step))
    }

    // Holds a product: see the AVR rules in `docs/contributing.md`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn drift_after(&self, step: Step) -> Signed<T> {
        let (dx, dy) = step.offset();
        self.drift.wrapping_add(self.direction.1 * dx.into() - self.direction.0 * dy.into())
    }
}
