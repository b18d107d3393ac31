//! Why a position leaves no route.

use super::Play;
use crate::rules::{Spot, spot};
use crate::{Bar, NoRoute, Square};

impl Play<'_> {
    /// For a trip that has no route to any of the goals.
    pub fn reason(&self, goals: &[Square]) -> NoRoute {
        let bar = if let &[goal] = goals { self.bar_on(spot(goal)) } else { None };
        match (bar, self.king_reason(goals)) {
            (Some(Bar::Attacked(_)) | None, Some(reason)) => reason,
            (Some(bar), _) => NoRoute::Goal(bar),
            _ if goals.iter().all(|&goal| self.bar_on(spot(goal)).is_some()) => NoRoute::EveryGoal,
            _ if self.rings.len() == 1 && self.rules.walls.is_empty() => {
                NoRoute::NoMove(self.rules.traveller.at)
            }
            _ => NoRoute::Unexplained,
        }
    }

    /// What closes the square itself, or else what would then threaten the king.
    pub fn any_bar_on(&self, square: Square) -> Option<Bar> {
        let any = || self.rules.bars().into_iter().find(|it| it.1.has(spot(square)));
        self.bar_on(spot(square)).or_else(|| Some(any()?.0))
    }

    /// What closes the square itself, before any capture. A threat to the king does not count.
    pub(super) fn bar_on(&self, square: Spot) -> Option<Bar> {
        let mut bars = self.rules.bars().into_iter().filter(|(_, squares)| squares.has(square));
        bars.find(|it| !matches!(it.0, Bar::Exposes(_))).map(|it| it.0)
    }

    /// A check comes before a pin. The piece may capture on the `targets`.
    pub(super) fn king_reason(&self, targets: &[Square]) -> Option<NoRoute> {
        let mut reason = None;
        for (bar, closed) in self.rules.bars() {
            match bar {
                Bar::Exposes(by) if closed.has(self.rules.start()) => {
                    let is_in_reach = self.distance(by.at) == Some(1) && !targets.contains(&by.at);
                    return Some(NoRoute::InCheck { by, is_in_reach });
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
