//! A leaper, by its name or its legs.

use alloc::format;
use alloc::string::String;

use crate::Leaper;

use super::{Notation, squares};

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

pub fn leaper(text: &str) -> Result<Leaper, String> {
    let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    let by_legs = || {
        let legs =
            squares(text.as_bytes(), 1).ok().filter(|it| it.to.notation == Notation::Numbers)?.to;
        Some(Leaper::new(legs.x.try_into().ok()?, legs.y.try_into().ok()?))
    };
    named.map(|&(_, leaper)| leaper).or_else(by_legs).ok_or_else(|| {
        let names = NAMED.map(|(name, _)| name).join(", ");
        format!("a leaper is A,B with legs from 0 to {}, or one of {names}", u32::MAX)
    })
}
