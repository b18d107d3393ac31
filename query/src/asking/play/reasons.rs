//! Why a position leaves no route.

use super::Play;
use crate::rules::{Spot, spot};
use crate::{Bar, NoRoute, Square};

impl Play<'_> {
    /// For a trip that has no route to any of the goals.
    pub fn reason(&self, goals: &[Square]) -> NoRoute {
        let bar = if let &[goal] = goals { self.bar_on(spot(goal)) } else { None };
        match (bar, self.king_reason()) {
            (Some(Bar::Attacked(_)) | None, Some(reason)) => reason,
            (Some(bar), _) => NoRoute::Goal(bar),
            (None, None) => NoRoute::Unexplained,
        }
    }

    /// What closes the square itself, before any capture. A threat to the king does not count.
    pub(super) fn bar_on(&self, square: Spot) -> Option<Bar> {
        let mut bars = self.rules.bars().into_iter().filter(|(_, squares)| squares.has(square));
        bars.find(|it| !matches!(it.0, Bar::Exposes(_))).map(|it| it.0)
    }

    /// A check comes before a pin.
    pub(super) fn king_reason(&self) -> Option<NoRoute> {
        let mut reason = None;
        for (bar, closed) in self.rules.bars() {
            match bar {
                Bar::Exposes(by) if closed.has(self.rules.start()) => {
                    return Some(NoRoute::InCheck { by });
                }
                Bar::Exposes(by) => {
                    reason = reason.or(Some(NoRoute::Pinned { piece: self.rules.traveller, by }));
                }
                _ => {}
            }
        }
        reason
    }
}
