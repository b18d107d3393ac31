//! A piece, by its name, its legs or its moves.

use crate::{Notation, one_square, square_list};
use knight_moves::Leaper;
pub use knight_moves::ParseLeaperError as LeaperError;
use knight_moves::solver::{MoveSet, MoveSetError};

/// The legs may be written in any way that a square's numbers may.
pub fn leaper(text: &str) -> Result<Leaper, LeaperError> {
    let by_legs = || {
        let legs =
            one_square(text.as_bytes()).ok().filter(|it| it.notation == Notation::Numbers)?;
        Some(Leaper::new(legs.x.try_into().ok()?, legs.y.try_into().ok()?))
    };
    text.parse().or_else(|error| by_legs().ok_or(error))
}

/// A leaper, the horse, or several joined by `+`.
pub fn piece(text: &str) -> Result<MoveSet, MoveSetError> {
    leaper(text).map(MoveSet::from).or_else(|_| text.parse())
}

/// Offsets with their legs, as in `2,1/1,0 1,2`. Without legs, any list of squares in numbers.
pub fn moves(text: &str) -> Result<MoveSet, MoveSetError> {
    let list = square_list(text.as_bytes()).unwrap_or_default();
    if list.is_empty()
        || text.contains('#')
        || list.iter().any(|it| it.notation != Notation::Numbers)
    {
        return MoveSet::from_offsets(text);
    }
    MoveSet::new(list.iter().map(|offset| (offset.x, offset.y)))
}
