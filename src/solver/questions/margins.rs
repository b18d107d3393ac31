//! Floods a window and its sources with a margin, and tells where that is the whole truth.

use alloc::vec::Vec;

use super::Inquiry;
use super::field::{Bulk, Field};
use crate::solver::budget::{Halt, PROBE, Work};
use crate::solver::flood::{self, Flood};
use crate::solver::memory::{collect, push};
use crate::solver::point::{ENDLESS, Point, Rect};
use crate::solver::tuning;

/// With more sources, no square of a rim is tested against each.
const FEW_SOURCES: usize = 16;

impl Field {
    /// The next region to flood, if any is left that is not too large.
    pub(super) fn wider_region(&self) -> Option<Rect> {
        let (ground, floods) = (self.terrain.ground(), self.floods?);
        let span = self.sources.iter().copied().fold(self.window, Rect::with);
        let margin = tuning::margin(span.sides().size(), ground.piece.reach, floods).min(ENDLESS);
        Some(span.grown(Point::both(margin)).within(ground.bounds))
            .filter(|&region| flood::fits(region, self.limits))
    }

    /// That region, if its flood is less work than to ask about the pending squares.
    pub(super) fn due_flood(&self) -> Option<Rect> {
        let (pending, sources) = (self.pending.len(), self.sources.len());
        let is_cheaper =
            |it: &Rect| tuning::is_flood_cheaper(it.area(), pending, sources, self.asking);
        self.wider_region().filter(is_cheaper)
    }

    pub(super) fn is_flood_quicker_than_formula(&self) -> bool {
        tuning::are_many_sources(self.sources.len()) && self.wider_region().is_some()
    }

    pub(super) fn note_asking(&mut self, work: Work) {
        self.asking = (self.asking.0 + work, self.asking.1 + 1);
    }
}

impl Inquiry<'_> {
    /// Makes pending the squares that the flood leaves in doubt. If they are too many, it changes
    /// nothing but the next margin.
    pub fn flood_wider(&mut self, field: &mut Field, region: Rect) -> Result<(), Halt> {
        let Field { heading, sources, .. } = &*field;
        let flood =
            Flood::from_sources(field.ground().within(region), *heading, sources, self.budget)?;
        let doubtful = self.in_doubt(field, &flood)?;
        field.floods = field.floods.map(|floods| floods + 1);
        match field.ask_about(doubtful.into_iter()) {
            Ok(()) => field.bulk = Bulk::Flood(flood),
            Err(Halt::PastLimit) => {}
            Err(halt) => return Err(halt),
        }
        Ok(())
    }

    /// The squares of the window to which a route that leaves the flooded region could be shorter.
    /// It goes to the rim, takes at least two moves to leave and come back, and goes on from the rim.
    fn in_doubt(&mut self, field: &Field, flood: &Flood) -> Result<Vec<Point>, Halt> {
        let (ground, Field { window, heading, sources, .. }) = (field.ground(), field);
        let rim = ground.rim(flood.region);
        let Some(way_out) = rim.clone().filter_map(|at| flood.get(at)).min() else {
            return Ok(Vec::new());
        };
        let mut entries = Vec::new();
        for at in rim.filter(|&at| ground.is_open(at)) {
            self.budget.note(PROBE)?;
            // No route enters by a square that the piece cannot reach even on the plane.
            let mut may_enter = flood.get(at).is_some() || sources.get(FEW_SOURCES).is_some();
            for &source in sources.iter().take(if may_enter { 0 } else { FEW_SOURCES }) {
                let floor = |it: &mut _| self.plane.distance(heading.turn(at - source), it);
                may_enter |= self.budget.allowing(Work::MAX, floor)? != Some(None);
            }
            if may_enter {
                push(&mut entries, at)?;
            }
        }
        let way_in =
            Flood::from_sources(ground.within(flood.region), *heading, &entries, self.budget)?;
        let round_about = |at| Some(way_out + 2 + way_in.get(at)?);
        let is_shorter = |at, moves| flood.get(at).is_none_or(|inside| moves < inside);
        collect(window.points().filter(|&at| round_about(at).is_some_and(|it| is_shorter(at, it))))
    }
}
