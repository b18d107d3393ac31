//! The straight line that a route keeps near.

use core::hint::select_unpredictable;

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

    /// Takes the nearest step.
    #[inline]
    pub fn follow(&mut self, steps: Steps) -> Option<Step> {
        self.nearest(steps).inspect(|&step| self.drift = self.drift_after(step))
    }

    /// The two of some steps that swing least, for [`Line::follow_either`].
    pub fn favourites(&self, among: Steps) -> Option<Favourites<T>> {
        let mut rest = among;
        let mut straightest = || {
            let step = Self { drift: 0.into(), ..*self }.nearest(rest)?;
            rest.remove(step);
            Some((step, self.swing(step)))
        };
        let first = straightest()?;
        let second = straightest().unwrap_or(first);
        let clearance = straightest().map(|(_, swing)| swing.wrapping_abs());
        let pair = if second.0 < first.0 { [second, first] } else { [first, second] };
        Some(Favourites { among, pair, clearance })
    }

    /// Takes the nearest of all the steps that the favourites are among, if that is surely one of
    /// them and it passes the test.
    #[inline]
    pub fn follow_either(
        &mut self,
        favourites: &Favourites<T>,
        is_allowed: impl FnOnce(Step) -> bool,
    ) -> Option<Step> {
        let [first, second] =
            favourites.pair.map(|(step, swing)| (step, self.drift.wrapping_add(swing)));
        let is_second = second.1.wrapping_abs() < first.1.wrapping_abs();
        let (step, drift) = select_unpredictable(is_second, second, first);
        // Any other step ends at least the clearance, less the drift so far, from the line.
        let both = drift.wrapping_abs().wrapping_add(self.drift.wrapping_abs());
        if favourites.clearance.is_some_and(|clearance| both >= clearance) || !is_allowed(step) {
            return None;
        }
        self.drift = drift;
        Some(step)
    }

    #[cfg_attr(optimised, inline(always))]
    fn drift_after(&self, step: Step) -> Signed<T> {
        self.drift.wrapping_add(self.swing(step))
    }

    /// What a step adds to the drift.
    // Holds a product: see the AVR rules in `docs/contributing.md`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn swing(&self, step: Step) -> Signed<T> {
        let (dx, dy) = step.offset();
        self.direction.1 * dx.into() - self.direction.0 * dy.into()
    }
}

/// Nearly every step of a long route is one of the two that are nearest the line's direction.
#[derive(Clone, Copy)]
pub(crate) struct Favourites<T: Coord> {
    pub among: Steps,
    /// Each with its swing, in the order that breaks ties.
    pair: [(Step, Signed<T>); 2],
    /// The least swing of any other step.
    clearance: Option<Signed<T>>,
}
