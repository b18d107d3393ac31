//! The searches in a chess position. The solver cannot do them: its walls block landings and legs
//! alike, and never change on the way.

mod drill;
mod reasons;
mod routes;

use cozy_chess::BitBoard;

pub use self::drill::Drill;
pub use self::routes::{Choices, ListedRoutes};
use crate::rules::{Moves, Room, Rules, from_spot, spot};
use crate::{Bar, Cell, Square};

/// One piece's trips from one start. A trip captures only with its last move, so one flood that
/// stops on every piece serves all the goals.
pub struct Play<'a> {
    rules: Rules<'a>,
    moves: &'a Moves,
    /// Before any capture.
    room: Room,
    /// The squares at each distance.
    rings: Vec<BitBoard>,
}

impl<'a> Play<'a> {
    pub fn new(rules: Rules<'a>, moves: &'a Moves) -> Self {
        let (room, mut rings) = (rules.room(BitBoard::EMPTY), Vec::new());
        let (mut ring, mut unseen) = (rules.start().bitboard(), room.open);
        while !ring.is_empty() {
            rings.push(ring);
            unseen -= ring;
            ring = moves.reach(ring - room.pieces, room.blocked) & unseen;
        }
        Self { rules, moves, room, rings }
    }

    pub fn moved_to(&self, square: Square) -> Self {
        Self::new(self.rules.moved_to(square), self.moves)
    }

    pub fn distance(&self, to: Square) -> Option<u64> {
        let ring = self.rings.iter().position(|ring| ring.has(spot(to)));
        ring.filter(|_| !self.rules.is_wall(spot(to))).map(|moves| moves as u64)
    }

    /// The goals that take the fewest moves, each once and in their given order, and the moves.
    pub fn nearest(&self, goals: &[Square]) -> Option<(Vec<Square>, u64)> {
        let least = goals.iter().filter_map(|&to| self.distance(to)).min()?;
        let mut nearest = Vec::new();
        for &to in goals {
            if self.distance(to) == Some(least) && !nearest.contains(&to) {
                nearest.push(to);
            }
        }
        Some((nearest, least))
    }

    /// The goals that take so many moves, or those of them that have one shortest route.
    pub fn ring(&self, moves: u32, is_unique: bool) -> Vec<Square> {
        let ring =
            self.rings.get(moves as usize).into_iter().flat_map(|it| it.iter().map(from_spot));
        ring.filter(|&to| !is_unique || self.choices(to).is_some_and(|it| it.count == 1)).collect()
    }

    pub fn cell(&self, to: Square) -> Cell {
        match self.distance(to) {
            Some(moves) => Cell::Moves(moves),
            None if self.bar_on(spot(to)).is_some() => Cell::Blocked,
            None => Cell::Unreachable,
        }
    }

    /// What a safe route keeps off, before any capture. The squares are sorted.
    pub fn attacked(&self) -> Vec<Square> {
        let attacks = self.rules.bars().into_iter().filter(|it| matches!(it.0, Bar::Attacked(_)));
        let all = attacks.fold(BitBoard::EMPTY, |all, (_, squares)| all | squares);
        let mut squares = Vec::from_iter(all.into_iter().map(from_spot));
        squares.sort_unstable();
        squares
    }
}
