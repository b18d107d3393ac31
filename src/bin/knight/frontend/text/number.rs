//! Whole numbers, and the reason when a text is not one.

/// Reads a 64-bit integer, with any of `+`, `-` or `−` before it and a fraction of zeros after.
pub fn number(text: &[u8]) -> Result<i64, String> {
    let (is_negative, unsigned) = match text {
        [b'-', rest @ ..] | [0xe2, 0x88, 0x92, rest @ ..] => (true, rest),
        [b'+', rest @ ..] | rest => (false, rest),
    };
    let (digits, tail) = split_digits(unsigned);
    let (fraction, tail) = tail.strip_prefix(b".").map_or((&[][..], tail), split_digits);
    let fault = |reason| Err(format!("{} {reason}", quoted(text)));

    match tail {
        [b'e' | b'E', b'+' | b'-' | b'0'..=b'9', ..] if !digits.is_empty() => {
            return fault("has an exponent, so its digits may be rounded; save the full number");
        }
        _ if digits.is_empty() || !tail.is_empty() => return fault("is not a number"),
        _ if fraction.iter().any(|&digit| digit != b'0') => return fault("is not a whole number"),
        _ if fraction.len() == 3 && digits.len() <= 3 && digits[0] != b'0' => {
            return fault("could mean units or thousands; save it without the point");
        }
        _ => {}
    }
    let size = digits
        .iter()
        .try_fold(0_u64, |size, digit| size.checked_mul(10)?.checked_add((digit - b'0').into()));
    let value = size.and_then(|size| {
        if is_negative { 0_i64.checked_sub_unsigned(size) } else { size.try_into().ok() }
    });
    value.map_or_else(|| fault("does not fit in a signed 64-bit number"), Ok)
}

fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

/// The text for a message: short, and safe to show on a terminal.
pub fn quoted(text: &[u8]) -> String {
    const SHOWN: usize = 48;
    let shown = String::from_utf8_lossy(&text[..text.len().min(SHOWN)]);
    let shown = shown.escape_debug().to_string().replace("\\\"", "\"").replace("\\'", "'");
    format!("`{shown}{}`", if text.len() > SHOWN { "…" } else { "" })
}
