//! Users' text in messages.

use std::fmt;

/// The start of a text, safe to show on a terminal. It displays in backticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(Box<str>);

impl Excerpt {
    pub fn of(text: impl AsRef<[u8]>) -> Self {
        const SHOWN: usize = 48;
        let text = text.as_ref();
        let mut shown = printable(&String::from_utf8_lossy(text.get(..SHOWN).unwrap_or(text)));
        shown.extend((text.len() > SHOWN).then_some('…'));
        Self(shown.into())
    }

    pub fn of_char(symbol: char) -> Self {
        Self::of(symbol.encode_utf8(&mut [0; 4]))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.0)
    }
}

/// The text with every control character spelt out.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}
