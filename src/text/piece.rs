//! A leaper, by its name or its legs.

use super::{Notation, one_square};
use crate::Leaper;
pub use crate::ParseLeaperError as LeaperError;

/// The legs may be written in any way that a square's numbers may.
pub fn leaper(text: &str) -> Result<Leaper, LeaperError> {
    let by_legs = || {
        let legs =
            one_square(text.as_bytes()).ok().filter(|it| it.notation == Notation::Numbers)?;
        Some(Leaper::new(legs.x.try_into().ok()?, legs.y.try_into().ok()?))
    };
    text.parse().or_else(|error| by_legs().ok_or(error))
}
