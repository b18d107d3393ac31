//! Floods a window and its sources with a margin, and tells where that is the whole truth.

use alloc::vec::Vec;

use super::Solver;
use super::field::{Bulk, Field};
use crate::Error;
use crate::solver::budget::{PROBE, VISIT, Work};
use crate::solver::flood::{self, Flood};
use crate::solver::ground::Heading;
use crate::solver::memory::{collect, push};
use crate::solver::point::{ENDLESS, Point, Rect};

/// What it usually takes to ask about one square.
const ASKING: Work = 8 * VISIT;
/// What a square of a flood takes, with the check that the region was large enough.
const FLOODING: Work = 8;

impl Solver {
    /// The next region to flood, if any is left that is not too large. The first margin is so wide
    /// that going round outside it hardly ever pays.
    pub(super) fn wider_region(&self, field: &Field) -> Option<Rect> {
        let span = field.sources.iter().copied().fold(field.window, Rect::with);
        let reach = field.ground.piece.reach;
        let margin = (span.sides().size() + 4 * reach * reach).saturating_mul(field.margins?);
        let region = span.grown(Point::both(margin.min(ENDLESS))).within(field.ground.bounds);
        flood::fits(region, &self.search.effort).then_some(region)
    }

    /// Whether that would be less work than to ask about the pending squares, at the rate so far.
    pub(super) fn is_wider_flood_due(&self, field: &Field) -> bool {
        let guess = ASKING + field.sources.len() as Work * PROBE;
        let each = (field.asking.work + guess) / (field.asking.squares + 1);
        let asking = each.saturating_mul(field.pending.len() as Work);
        self.wider_region(field).is_some_and(|region| region.area() as Work * FLOODING <= asking)
    }

    pub(super) fn flood_wider(&mut self, field: &mut Field) -> Result<(), Error> {
        loop {
            let region = self.wider_region(field).ok_or(Error::WorkspaceFull)?;
            let Field { ground, heading, sources, .. } = &*field;
            let flood =
                Flood::from_sources(ground, *heading, region, sources, &mut self.search.effort)?;
            let doubtful = self.in_doubt(field, &flood)?;
            field.margins = field.margins.map(|margins| 2 * margins + 1);
            if field.ask_about(doubtful.into_iter(), self.limits()).is_ok() {
                field.bulk = Bulk::Flood(flood);
                return Ok(());
            }
        }
    }

    /// The squares of the window to which a route that leaves the flooded region could be shorter.
    fn in_doubt(&mut self, field: &Field, flood: &Flood) -> Result<Vec<Point>, Error> {
        let Field { window, ground, heading, sources, .. } = field;
        let rim = ground.rim(flood.region);
        let Some(way_out) = rim.clone().filter_map(|at| flood.get(at)).min() else {
            return Ok(Vec::new());
        };
        let (mut entries, search) = (Vec::new(), &mut self.search);
        for at in rim.filter(|&at| ground.is_open(at)) {
            search.effort.note(PROBE)?;
            let sign = if *heading == Heading::Forward { 1 } else { -1 };
            let is_hopeless = |&source: &Point| {
                search.plane.distance((at - source) * sign, &mut search.effort) == Ok(None)
            };
            if flood.get(at).is_some() || sources.len() > 16 || !sources.iter().all(is_hopeless) {
                push(&mut entries, at)?;
            }
        }
        let way_in =
            Flood::from_sources(ground, *heading, flood.region, &entries, &mut search.effort)?;
        collect(window.points().filter(|&at| {
            way_in
                .get(at)
                .is_some_and(|back| flood.get(at).is_none_or(|it| it > way_out + back + 2))
        }))
    }
}
