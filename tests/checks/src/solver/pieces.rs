//! Random pieces.

use knight_moves::Leaper;
use knight_moves::solver::{Move, MoveSet};
use oracle::survey::leaps;

use crate::dice::Dice;
use crate::square;

pub fn reach_of(piece: &MoveSet) -> i128 {
    let sizes = piece.moves().iter().map(|it| it.offset().0.abs().max(it.offset().1.abs()));
    sizes.max().unwrap_or(0).into()
}

/// Its moves are short.
pub fn draw_piece(dice: &mut impl Dice) -> MoveSet {
    match dice.below(10) {
        0 | 1 => Leaper::KNIGHT.into(),
        2..=4 => Leaper::new(dice.below(4) as u32, 1 + dice.below(4) as u32).into(),
        5 => MoveSet::horse(),
        6 => {
            let mut leaper = || leaps(dice.below(4), dice.below(4));
            MoveSet::new([leaper(), leaper()].concat().into_iter().map(square)).unwrap()
        }
        _ => draw_one_way(dice),
    }
}

/// Up to eight short moves, which may have legs.
pub fn draw_one_way(dice: &mut impl Dice) -> MoveSet {
    let has_legs = dice.one_in(3);
    let mut moves = Vec::new();
    for _ in 0..=dice.below(8) {
        let bare = Move::new(square((dice.below(7) - 3, dice.below(7) - 3)));
        let leg = square((dice.below(3) - 1, dice.below(3) - 1));
        moves.push(if has_legs && dice.one_in(2) { bare.through(leg) } else { bare });
    }
    MoveSet::new(moves.into_iter().filter(|it| it.offset() != (0, 0))).unwrap()
}

/// A piece whose moves leave its tile and the next.
pub fn draw_long_jumper(dice: &mut impl Dice) -> MoveSet {
    if dice.one_in(3) {
        return Leaper::new(dice.below(12) as u32, 9 + dice.below(4) as u32).into();
    }
    let (mut moves, can_go_back) = (vec![(1, 0)], !dice.one_in(3));
    moves.extend((0..=dice.below(3)).map(|_| (9 + dice.below(4), dice.below(25) - 12)));
    let back = moves.iter().map(|&(x, y)| (-x, -y)).take(if can_go_back { 5 } else { 2 });
    MoveSet::new(moves.iter().copied().chain(back).map(square)).unwrap()
}
