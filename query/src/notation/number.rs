//! Whole numbers, and the reason when a text is not one.

use super::{Excerpt, TextError};

/// From here on, a number that passed through a double may have been rounded.
const EXACT_IN_A_DOUBLE: u64 = 1 << 53;

/// R shortens 100000 to `1e+05`. Formats that round keep six digits, so up to here they hide none.
const HARMLESS_EXPONENT: i64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberFault {
    NotANumber,
    NotWhole,
    /// For a signed 64-bit number.
    TooLarge,
    TooLow,
    /// Such as `1.000`.
    MayBeThousands,
    /// Such as `1.23457E+18`.
    MayBeRounded,
}

/// Reads a 64-bit integer, with a plus or a minus before it. A fraction of zeros may follow, and an
/// exponent that cannot hide a rounding.
pub fn number(text: &[u8]) -> Result<i64, TextError> {
    let (is_negative, unsigned) = match (without_minus(text), text) {
        (Some(rest), _) => (true, rest),
        (None, [b'+', rest @ ..] | rest) => (false, rest),
    };
    let signed = |size: u64| {
        if is_negative { 0_i64.checked_sub_unsigned(size) } else { size.try_into().ok() }
    };
    let past_the_end = if is_negative { NumberFault::TooLow } else { NumberFault::TooLarge };
    size(unsigned)
        .and_then(|size| size.and_then(signed).ok_or(past_the_end))
        .map_err(|fault| TextError::Number(Excerpt::of(text), fault))
}

/// The text after its minus, if it has one. A word processor makes `-` into `−` or `–`.
pub fn without_minus(text: &[u8]) -> Option<&[u8]> {
    ["-", "−", "–"].iter().find_map(|minus| text.strip_prefix(minus.as_bytes()))
}

/// `None` if it passes 64 bits.
fn size(text: &[u8]) -> Result<Option<u64>, NumberFault> {
    let (digits, tail) = split_digits(text);
    let (fraction, tail) = tail.strip_prefix(b".").map_or((&[][..], tail), split_digits);
    match tail {
        _ if digits.is_empty() => Err(NumberFault::NotANumber),
        [b'e' | b'E', exponent @ ..] => {
            let exponent = str::from_utf8(exponent).ok().and_then(|text| text.parse::<i16>().ok());
            let shift = i64::from(exponent.ok_or(NumberFault::NotANumber)?) - fraction.len() as i64;
            scientific(&[digits, fraction].concat(), shift).map(Some)
        }
        [_, ..] => Err(NumberFault::NotANumber),
        [] if fraction.len() == 3 && digits.len() <= 3 && digits[0] != b'0' => {
            whole(digits, fraction)?;
            Err(NumberFault::MayBeThousands)
        }
        [] => whole(digits, fraction),
    }
}

/// The digits times ten to the power of `shift`.
fn scientific(digits: &[u8], shift: i64) -> Result<u64, NumberFault> {
    let size = if shift <= 0 {
        let places = usize::try_from(shift.unsigned_abs()).unwrap_or(usize::MAX);
        let (units, fraction) = digits.split_at(digits.len().saturating_sub(places));
        whole(units, fraction)?
    } else {
        let is_harmless = digits.len() == 1 && shift <= HARMLESS_EXPONENT;
        is_harmless.then(|| u64::from(digits[0] - b'0') * 10_u64.pow(shift as u32))
    };
    size.filter(|&size| size < EXACT_IN_A_DOUBLE).ok_or(NumberFault::MayBeRounded)
}

fn whole(digits: &[u8], fraction: &[u8]) -> Result<Option<u64>, NumberFault> {
    if fraction.iter().any(|&digit| digit != b'0') {
        return Err(NumberFault::NotWhole);
    }
    Ok(digits
        .iter()
        .try_fold(0_u64, |size, digit| size.checked_mul(10)?.checked_add((digit - b'0').into())))
}

fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

impl NumberFault {
    pub(super) fn reason(self) -> &'static str {
        match self {
            Self::NotANumber => "is not a number",
            Self::NotWhole => "is not a whole number",
            Self::TooLarge | Self::TooLow => "does not fit in a signed 64-bit number",
            Self::MayBeThousands => "could mean units or thousands; save it without the point",
            Self::MayBeRounded => {
                "has an exponent, so its digits may be rounded; save the full number"
            }
        }
    }
}
