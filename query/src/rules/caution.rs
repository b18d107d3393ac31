//! What a chess player should be told beside an answer.

use std::fmt;

use crate::{Chessman, Notation, Square, Written};

/// `by` is the attacker's square, and `legal` holds those of the first moves that are allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caution {
    /// Neither a piece on the start nor the side to move tells the knight's colour.
    TakenForWhite,
    /// The piece on the start is another.
    MovedAsKnight(Chessman),
    Pinned {
        at: Square,
        by: Square,
        legal: Vec<Square>,
    },
    InCheck {
        by: Square,
        legal: Vec<Square>,
    },
    KingOnGoal(Square),
    /// The solver knows one kind of wall, which blocks both landings and legs.
    CapturesBlockNoLeg,
    AttacksBlockLegs,
    /// A tour's walls are the same from start to end.
    CapturedPiecesAttack,
}

impl fmt::Display for Caution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |&(x, y): &Square| Written { notation: Notation::Algebraic, x, y };
        let legal = match self {
            Self::TakenForWhite => return f.write_str(
                "the FEN has no side to move and no piece on the start, so the knight is taken for white",
            ),
            Self::CapturesBlockNoLeg => return f.write_str("a piece that is to be captured blocks no leg, even before that"),
            Self::AttacksBlockLegs => return f.write_str("an attacked square blocks a leg, as a piece does"),
            Self::CapturedPiecesAttack => return f.write_str("the attacked squares are those of the first position, even after a capture"),
            Self::MovedAsKnight(piece) => {
                return write!(f, "the `{}` on the start is moved as a knight", piece.letter());
            }
            Self::KingOnGoal(goal) => {
                return write!(f, "the goal {} holds a king, which cannot be captured", name(goal));
            }
            Self::Pinned { at, by, legal } => {
                write!(f, "the piece on {} is pinned to its king from {}", name(at), name(by))?;
                legal
            }
            Self::InCheck { by, legal } => {
                write!(f, "the king is in check from {}", name(by))?;
                legal
            }
        };
        let Some((first, others)) = legal.split_first() else {
            return f.write_str(", so the first move is illegal");
        };
        write!(f, ", so the first move is illegal unless it goes to {}", name(first))?;
        others.iter().try_for_each(|other| write!(f, " or {}", name(other)))
    }
}
