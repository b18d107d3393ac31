//! A leaper, by its name or its legs.

use core::fmt;

use crate::Leaper;

use super::{Notation, one_square};

const NAMED: [(&str, Leaper); 9] = [
    ("knight", Leaper::KNIGHT),
    ("camel", Leaper::CAMEL),
    ("zebra", Leaper::ZEBRA),
    ("giraffe", Leaper::GIRAFFE),
    ("antelope", Leaper::new(3, 4)),
    ("wazir", Leaper::new(0, 1)),
    ("ferz", Leaper::new(1, 1)),
    ("dabbaba", Leaper::new(0, 2)),
    ("alfil", Leaper::new(2, 2)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaperError;

pub fn leaper(text: &str) -> Result<Leaper, LeaperError> {
    let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    let by_legs = || {
        let legs =
            one_square(text.as_bytes()).ok().filter(|it| it.notation == Notation::Numbers)?;
        Some(Leaper::new(legs.x.try_into().ok()?, legs.y.try_into().ok()?))
    };
    named.map(|&(_, leaper)| leaper).or_else(by_legs).ok_or(LeaperError)
}

impl fmt::Display for LeaperError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = NAMED.map(|(name, _)| name).join(", ");
        write!(f, "a leaper is A,B with legs from 0 to {}, or one of {names}", u32::MAX)
    }
}

impl core::error::Error for LeaperError {}
