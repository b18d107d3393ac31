//! A piece as text.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Move, MoveSet, MoveSetError, Square};
use crate::Leaper;

/// The pieces that have a name but are no leaper, and how else each is written.
const NAMED: [(&str, &str); 4] =
    [("mao", "horse"), ("king", "wazir+ferz"), ("gnu", "knight+camel"), ("bison", "camel+zebra")];

impl MoveSet {
    /// Reads offsets with spaces between them. After a slash comes a leg.
    ///
    /// # Errors
    ///
    /// Those of [`MoveSet::new`], and if the text is not such a list.
    ///
    /// ```
    /// use knight_moves::solver::{Move, MoveSet};
    ///
    /// let moves = [Move::new((0, 1)), Move::new((2, 1)).through((1, 0))];
    /// assert_eq!(MoveSet::from_offsets("0,1 2,1/1,0"), MoveSet::new(moves));
    /// ```
    pub fn from_offsets(text: &str) -> Result<Self, MoveSetError> {
        let read = |(word, place)| one_move(word).ok_or(MoveSetError::NotAMove(place));
        let moves: Result<Vec<_>, _> = text.split_whitespace().zip(1..).map(read).collect();
        Self::new(Some(moves?).filter(|moves| !moves.is_empty()).ok_or(MoveSetError::NoMoves)?)
    }

    /// The leapers whose moves, one after another, are this set's, if there are such.
    fn parts(&self) -> Option<Vec<Leaper>> {
        let mut parts = Vec::new();
        for (x, y) in self.moves.iter().map(Move::offset) {
            let leaper = Leaper::new(x.abs().try_into().ok()?, y.abs().try_into().ok()?);
            if !parts.contains(&leaper) {
                parts.push(leaper);
            }
        }
        let moves = parts.iter().flat_map(|&it| Self::from(it).moves);
        moves.eq(self.moves.iter().cloned()).then_some(parts)
    }
}

fn one_move(word: &str) -> Option<Move> {
    let mut squares = word.split('/').map(|pair| -> Option<Square> {
        let (x, y) = pair.split_once(',')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    });
    let bare = Move::new(squares.next()??);
    squares.try_fold(bare, |so_far, leg| Some(so_far.through(leg?)))
}

/// Reads `horse` (or `mao`), `king`, `gnu`, `bison`, a [`Leaper`], [offsets](MoveSet::from_offsets)
/// in braces, or several of these joined by `+`. Without braces, an offset is a leaper's jump.
///
/// ```
/// let king: knight_moves::solver::MoveSet = "wazir + 1,1".parse()?;
/// assert_eq!((king.moves().len(), Ok(king.clone())), (8, "king".parse()));
/// # Ok::<(), knight_moves::solver::MoveSetError>(())
/// ```
impl FromStr for MoveSet {
    type Err = MoveSetError;

    fn from_str(text: &str) -> Result<Self, MoveSetError> {
        let part = |name: &str| match name.strip_prefix('{').and_then(|it| it.strip_suffix('}')) {
            Some(offsets) => Self::from_offsets(offsets),
            None if name.eq_ignore_ascii_case("horse") => Ok(Self::horse()),
            None => match NAMED.iter().find(|it| it.0.eq_ignore_ascii_case(name)) {
                Some((_, spelt_out)) => spelt_out.parse(),
                None => name.parse::<Leaper>().map(Self::from).or(Err(MoveSetError::UnknownPiece)),
            },
        };
        let mut parts = text.split('+').map(str::trim);
        parts.try_fold(Leaper::new(0, 0).into(), |set: Self, it| set.union(&part(it)?))
    }
}

/// The horse, a leaper or a compound by name, and any other piece as its offsets in braces. It
/// parses back to an equal set.
///
/// ```
/// use knight_moves::solver::MoveSet;
///
/// assert_eq!("1,2+0,3".parse::<MoveSet>()?.to_string(), "knight+0,3");
/// assert_eq!(MoveSet::new([(-1, 2), (1, 2)])?.to_string(), "{-1,2 1,2}");
/// # Ok::<(), knight_moves::solver::MoveSetError>(())
/// ```
impl fmt::Display for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.leaper, self.parts()) {
            (Some(leaper), _) => leaper.fmt(f),
            (None, Some(parts)) => join(f, &parts, "+"),
            (None, None) if *self == Self::horse() => f.pad("horse"),
            (None, None) => {
                f.write_str("{")?;
                join(f, &self.moves, " ")?;
                f.write_str("}")
            }
        }
    }
}

/// As [`MoveSet::from_offsets`] reads it.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.offset.0, self.offset.1)?;
        self.legs.iter().try_for_each(|(x, y)| write!(f, "/{x},{y}"))
    }
}

fn join(f: &mut fmt::Formatter<'_>, items: &[impl fmt::Display], between: &str) -> fmt::Result {
    let before = |place| if place == 0 { "" } else { between };
    items.iter().enumerate().try_for_each(|(place, item)| write!(f, "{}{item}", before(place)))
}
