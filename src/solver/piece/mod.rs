//! Any piece, as a list of moves.

mod error;
mod notation;

use alloc::vec::Vec;

pub use self::error::MoveSetError;
use super::Square;
use crate::Leaper;
use crate::route::piece::Jumps;

/// An offset, and perhaps some legs: squares that must not be blocked. Both are measured from the
/// square that the piece leaves.
///
/// ```
/// use knight_moves::solver::Move;
///
/// let elephant = Move::new((3, 2)).through((1, 0)).through((2, 1));
/// assert_eq!((elephant.offset(), elephant.legs()), ((3, 2), &[(1, 0), (2, 1)][..]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    offset: Square,
    legs: Vec<Square>,
}

impl Move {
    /// A jump that nothing in between can block.
    #[must_use]
    pub const fn new(offset: Square) -> Self {
        Self { offset, legs: Vec::new() }
    }

    /// The same move, with one more leg.
    #[must_use]
    pub fn through(mut self, leg: Square) -> Self {
        // The two ends are free whenever the move can be made at all.
        if let Err(place) = self.legs.binary_search(&leg)
            && ![(0, 0), self.offset].contains(&leg)
        {
            self.legs.insert(place, leg);
        }
        self
    }

    /// Where it lands.
    #[must_use]
    pub fn offset(&self) -> Square {
        self.offset
    }

    /// What must not be blocked, sorted.
    #[must_use]
    pub fn legs(&self) -> &[Square] {
        &self.legs
    }

    /// Its legs, and where it lands.
    pub(super) fn looks_at(&self) -> impl Iterator<Item = Square> {
        self.legs.iter().copied().chain([self.offset])
    }

    fn reach(&self) -> u64 {
        self.looks_at().map(|(x, y)| x.unsigned_abs().max(y.unsigned_abs())).fold(0, u64::max)
    }

    /// Whether it can stand in for `other`: it lands there too, and needs no more.
    fn covers(&self, other: &Self) -> bool {
        self.offset == other.offset && self.legs.iter().all(|leg| other.legs.contains(leg))
    }

    /// The same squares, crossed the other way.
    fn reversed(&self) -> Self {
        let from_end = |(x, y): Square| (x - self.offset.0, y - self.offset.1);
        self.legs.iter().map(|&leg| from_end(leg)).fold(Self::new(from_end((0, 0))), Self::through)
    }
}

impl From<Square> for Move {
    fn from(offset: Square) -> Self {
        Self::new(offset)
    }
}

/// The moves of a piece. Each goes one way only, so the way back may be longer, or missing.
///
/// A repeated move counts once. Two moves to one square by different legs are two ways to make
/// the same move. The order of the moves is that of [`Solver::best_moves`](super::Solver).
///
/// ```
/// use knight_moves::Leaper;
/// use knight_moves::solver::MoveSet;
///
/// let shogi_knight = MoveSet::new([(-1, 2), (1, 2)])?;
/// assert!(!shogi_knight.is_reversible());
/// let gnu = MoveSet::from(Leaper::KNIGHT).union(&Leaper::CAMEL.into())?;
/// assert_eq!(gnu, "knight+camel".parse()?);
/// # Ok::<(), knight_moves::solver::MoveSetError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveSet {
    /// Moves to one square stand together.
    moves: Vec<Move>,
    leaper: Option<Leaper>,
}

impl MoveSet {
    /// The most moves in a set. A queen on 16×16 has 120.
    pub const MOST_MOVES: usize = 256;
    /// The most squares along an axis to where a move lands, or to a leg. A set that is just a
    /// [`Leaper`] has no such limit.
    pub const LONGEST_MOVE: u64 = 32;

    /// Exactly these moves. If they are those of a [`Leaper`], they take its order and its speed.
    ///
    /// # Errors
    ///
    /// If a move is (0, 0), or the set is past a limit.
    pub fn new(moves: impl IntoIterator<Item = impl Into<Move>>) -> Result<Self, MoveSetError> {
        let mut kept: Vec<Move> = Vec::new();
        for new in moves.into_iter().map(Into::into) {
            if new.offset == (0, 0) {
                return Err(MoveSetError::StandsStill);
            }
            if !kept.iter().any(|old| old.covers(&new)) {
                let is_twin = |old: &Move| old.offset == new.offset;
                let first = kept.iter().position(is_twin).unwrap_or(kept.len());
                kept.retain(|old| !new.covers(old));
                kept.insert(first + kept.iter().filter(|old| is_twin(old)).count(), new);
            }
            if kept.len() > Self::MOST_MOVES {
                return Err(MoveSetError::TooManyMoves);
            }
        }
        if let Some(leaper) = leaper_with(&kept) {
            return Ok(leaper);
        }
        match kept.iter().find(|it| it.reach() > Self::LONGEST_MOVE) {
            Some(long) => Err(MoveSetError::TooLong(long.offset)),
            None => Ok(Self { moves: kept, leaper: None }),
        }
    }

    /// The horse of xiangqi: a knight that needs the square beside it free, on its longer leg.
    ///
    /// ```
    /// let horse = knight_moves::solver::MoveSet::horse();
    /// assert_eq!(horse.moves()[0].offset(), (2, 1));
    /// assert_eq!(horse.moves()[0].legs(), [(1, 0)]);
    /// ```
    #[must_use]
    pub fn horse() -> Self {
        let hobble = |it: Move| {
            let (x, y) = it.offset;
            it.through((x / 2, y / 2))
        };
        let knight = Self::from(Leaper::KNIGHT);
        Self { moves: knight.moves.into_iter().map(hobble).collect(), leaper: None }
    }

    /// The piece that has the moves of both.
    ///
    /// # Errors
    ///
    /// If it is past a limit.
    pub fn union(&self, other: &Self) -> Result<Self, MoveSetError> {
        Self::new(self.moves.iter().chain(&other.moves).cloned())
    }

    /// The moves, in their order.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The leaper that has just these moves, if there is one.
    #[must_use]
    pub fn as_leaper(&self) -> Option<Leaper> {
        self.leaper
    }

    /// Whether a wall can stop a move that does not land on it.
    #[must_use]
    pub fn has_legs(&self) -> bool {
        self.moves.iter().any(|it| !it.legs.is_empty())
    }

    /// Whether every move can be taken back, whatever the walls. The horse's cannot.
    #[must_use]
    pub fn is_reversible(&self) -> bool {
        self.moves.iter().all(|it| self.moves.contains(&it.reversed()))
    }

    /// For each offset, the ways to make that move.
    #[inline]
    pub(super) fn by_offset(&self) -> impl Iterator<Item = &[Move]> {
        self.moves.chunk_by(|a, b| a.offset == b.offset)
    }

    /// The piece whose routes are this one's, read backwards.
    pub(super) fn reversed(&self) -> Self {
        match self.leaper {
            Some(_) => self.clone(),
            None => Self { moves: self.moves.iter().map(Move::reversed).collect(), leaper: None },
        }
    }

    /// The most squares along an axis to any square that a move looks at.
    pub(super) fn reach(&self) -> u64 {
        self.moves.iter().map(Move::reach).max().unwrap_or(0)
    }
}

impl From<Leaper> for MoveSet {
    fn from(leaper: Leaper) -> Self {
        let moves = leaper.steps().map(|step| Move::new(leaper.offset(step))).collect();
        Self { moves, leaper: Some(leaper) }
    }
}

/// The leaper's set, if it has these moves, of which no two are the same.
fn leaper_with(moves: &[Move]) -> Option<MoveSet> {
    let (x, y) = moves.first().map_or((0, 0), Move::offset);
    let leg = |along: i64| u32::try_from(along.unsigned_abs()).ok();
    let set = MoveSet::from(Leaper::new(leg(x)?, leg(y)?));
    (set.moves.len() == moves.len() && moves.iter().all(|it| set.moves.contains(it))).then_some(set)
}
