//! A piece, by its name, its jump or its moves.

use knight_moves::Leaper;
use knight_moves::solver::MoveSet;

use super::{Notation, TextError, one_square, square_list};

/// A leaper, the horse, or several joined by `+`.
pub fn piece(text: &str) -> Result<MoveSet, TextError> {
    refuse_thousands(text)?;
    Ok(leaper(text).map_or_else(|| text.parse(), |leaper| Ok(leaper.into()))?)
}

/// The two sides of a jump may be written in any way that a square's numbers may.
fn leaper(text: &str) -> Option<Leaper> {
    text.parse().ok().or_else(|| {
        let jump =
            one_square(text.as_bytes()).ok().filter(|it| it.notation == Notation::Numbers)?;
        Some(Leaper::new(jump.x.try_into().ok()?, jump.y.try_into().ok()?))
    })
}

/// Offsets with their legs, as in `2,1/1,0 1,2`. Without legs, any list of squares in numbers.
pub fn moves(text: &str) -> Result<MoveSet, TextError> {
    refuse_thousands(text)?;
    let list = square_list(text.as_bytes()).unwrap_or_default();
    if list.is_empty()
        || text.contains('#')
        || list.iter().any(|it| it.notation != Notation::Numbers)
    {
        return Ok(MoveSet::from_offsets(text)?);
    }
    Ok(MoveSet::new(list.iter().map(|offset| (offset.x, offset.y)))?)
}

/// The library's own reader would take `1,000` for the jump 1,0.
fn refuse_thousands(text: &str) -> Result<(), TextError> {
    let mut lists = text.split(['+', '/', '{', '}']).map(|part| square_list(part.as_bytes()));
    lists.find(|it| matches!(it, Err(TextError::Thousands(_)))).transpose().map(drop)
}
