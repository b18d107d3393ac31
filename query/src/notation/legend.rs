//! What each character of a maze means.

use std::str::FromStr;

use super::{Excerpt, TextError, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Free,
    Blocked,
    Start,
    Goal,
}

const DEFAULTS: [(Kind, &str, &str); 4] = [
    (Kind::Free, "free", ".0_"),
    (Kind::Blocked, "blocked", "#*X1"),
    (Kind::Start, "start", "KNS"),
    (Kind::Goal, "goal", "GHET"),
];

/// How an entry names the space, which otherwise parts the entries.
const SPACE: &str = "space";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    symbols: Vec<(char, Kind)>,
    /// The same for ASCII, which is looked up a hundred million times.
    ascii: [Option<Kind>; 128],
}

impl Legend {
    /// The defaults fill in for the kinds that are not named, less any character that is taken.
    fn with(mut symbols: Vec<(char, Kind)>, named: &[Kind]) -> Self {
        for (kind, _, defaults) in DEFAULTS.into_iter().filter(|(kind, ..)| !named.contains(kind)) {
            let spare =
                defaults.chars().filter(|&it| symbols.iter().all(|&(taken, _)| taken != it));
            symbols.extend(spare.map(|symbol| (symbol, kind)).collect::<Vec<_>>());
        }
        let ascii = std::array::from_fn(|code| find(&symbols, char::from(code as u8)));
        Self { symbols, ascii }
    }

    #[inline]
    pub(super) fn kind(&self, symbol: char) -> Option<Kind> {
        let ascii = u8::try_from(symbol).ok().and_then(|code| self.ascii.get(usize::from(code)));
        ascii.copied().unwrap_or_else(|| find(&self.symbols, symbol))
    }

    pub(super) fn has_space(&self) -> bool {
        self.kind(' ').is_some()
    }

    /// As `--legend` takes it.
    pub(super) fn spelt(&self) -> String {
        let of = |kind| {
            let symbols: String =
                self.symbols.iter().filter(|it| it.1 == kind).map(|it| it.0).collect();
            symbols.replace(' ', &format!(",{SPACE},")).trim_matches(',').to_owned()
        };
        printable(&DEFAULTS.map(|(kind, name, _)| format!("{name}={}", of(kind))).join(" "))
    }
}

fn find(symbols: &[(char, Kind)], wanted: char) -> Option<Kind> {
    symbols.iter().find(|&&(symbol, _)| symbol == wanted).map(|&(_, kind)| kind)
}

impl Default for Legend {
    fn default() -> Self {
        Self::with(Vec::new(), &[])
    }
}

impl FromStr for Legend {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let (mut symbols, mut named) = (Vec::new(), Vec::new());
        let word = format!(",{SPACE},");
        for entry in text.replace("' '", &word).replace("\" \"", &word).split_whitespace() {
            let known = |(name, list)| Some((DEFAULTS.iter().find(|it| it.1 == name)?.0, list));
            let (kind, list): (Kind, &str) = entry
                .split_once('=')
                .and_then(known)
                .ok_or_else(|| TextError::NotAnEntry(Excerpt::of(entry)))?;
            if DEFAULTS.iter().any(|(_, name, _)| list.contains(&format!("{name}="))) {
                return Err(TextError::EntriesRunTogether);
            }
            // A comma parts cells, so it is never a symbol.
            for symbol in list.split(',').flat_map(|it| if it == SPACE { " " } else { it }.chars())
            {
                if find(&symbols, symbol).is_some_and(|other| other != kind) {
                    return Err(TextError::TwoMeanings(Excerpt::of_char(symbol)));
                }
                symbols.push((symbol, kind));
            }
            named.push(kind);
        }
        Ok(Self::with(symbols, &named))
    }
}
