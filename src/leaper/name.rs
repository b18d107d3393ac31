//! A leaper as text: its name, or its legs.

use core::fmt;
use core::str::FromStr;

use super::Leaper;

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

const OTHER_SPELLINGS: [(&str, Leaper); 1] = [("fers", Leaper::new(1, 1))];

/// The name if it has one, and otherwise the legs, the shorter first.
///
/// ```
/// use knight_moves::Leaper;
///
/// assert_eq!(Leaper::new(3, 2).to_string(), "zebra");
/// assert_eq!(Leaper::new(5, 2).to_string(), "2,5");
/// ```
impl fmt::Display for Leaper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMED.iter().find(|(_, leaper)| leaper == self) {
            Some((name, _)) => f.pad(name),
            None => write!(f, "{},{}", self.short, self.long),
        }
    }
}

/// Reads two legs with a comma between, or in any case one of the names knight, camel, zebra,
/// giraffe, antelope, wazir, ferz (or fers), dabbaba and alfil.
///
/// ```
/// use knight_moves::Leaper;
///
/// assert_eq!("Camel".parse(), Ok(Leaper::CAMEL));
/// assert_eq!("3, 1".parse(), Ok(Leaper::CAMEL));
/// assert!("bishop".parse::<Leaper>().is_err());
/// ```
impl FromStr for Leaper {
    type Err = ParseLeaperError;

    fn from_str(text: &str) -> Result<Self, ParseLeaperError> {
        let mut names = NAMED.iter().chain(&OTHER_SPELLINGS);
        let named = names.find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        let by_legs = || {
            let (a, b) = text.split_once(',')?;
            Some(Self::new(a.trim().parse().ok()?, b.trim().parse().ok()?))
        };
        named.map(|&(_, leaper)| leaper).or_else(by_legs).ok_or(ParseLeaperError)
    }
}

/// The text is neither a leaper's name nor its legs.
///
/// ```
/// let error = "1,-2".parse::<knight_moves::Leaper>().unwrap_err();
/// assert!(error.to_string().starts_with("a leaper is A,B with legs from 0 to 4294967295"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ParseLeaperError;

impl fmt::Display for ParseLeaperError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a leaper is A,B with legs from 0 to {}, or one of", u32::MAX)?;
        let mut separator = "";
        for (name, _) in NAMED {
            write!(f, "{} {name}", core::mem::replace(&mut separator, ","))?;
        }
        Ok(())
    }
}

impl core::error::Error for ParseLeaperError {}
