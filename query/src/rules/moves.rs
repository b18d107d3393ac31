//! A piece's moves from each square of the chessboard.

use cozy_chess::BitBoard;
use knight_moves::solver::{Move, MoveSet};

use super::{Spot, from_spot, spot};
use crate::{BoardSpec, Square};

pub struct Moves {
    /// For each square, where each move lands and its legs, in the order of the piece's moves.
    lists: Vec<Vec<(Spot, BitBoard)>>,
    /// If no move has legs, all that each square reaches.
    jumps: Option<Vec<BitBoard>>,
}

impl Moves {
    pub fn of(piece: &MoveSet) -> Self {
        let list = |from: Spot| {
            let (x, y) = from_spot(from);
            let beside = move |(dx, dy): Square| {
                Some((x + dx, y + dy)).filter(|&at| BoardSpec::CHESS.contains(at)).map(spot)
            };
            let legs = move |it: &Move| it.legs().iter().filter_map(|&leg| beside(leg)).collect();
            Vec::from_iter(
                piece.moves().iter().filter_map(|it| Some((beside(it.offset())?, legs(it)))),
            )
        };
        let mut moves = Self { lists: Spot::ALL.into_iter().map(list).collect(), jumps: None };
        let all = |from| moves.in_order(from, BitBoard::EMPTY).collect();
        moves.jumps = (!piece.has_legs()).then(|| Spot::ALL.into_iter().map(all).collect());
        moves
    }

    /// Where the moves land whose legs are not `blocked`. A square with two ways to it comes twice.
    pub fn in_order(&self, from: Spot, blocked: BitBoard) -> impl Iterator<Item = Spot> {
        let free = self.lists[from as usize].iter().filter(move |it| it.1.is_disjoint(blocked));
        free.map(|it| it.0)
    }

    /// The same for all the squares of a front together.
    pub fn reach(&self, front: BitBoard, blocked: BitBoard) -> BitBoard {
        let reach = |from: Spot| match &self.jumps {
            Some(jumps) => jumps[from as usize],
            None => self.in_order(from, blocked).collect(),
        };
        front.into_iter().fold(BitBoard::EMPTY, |all, from| all | reach(from))
    }
}
