//! The short cut for the ordinary row: short numbers or names, with one byte between them.
//!
//! It declines whatever it is unsure of, and must agree with the full reader on all the rest.

use knight_query::Written;

use super::Row;

#[derive(Clone, Copy)]
pub struct Shortcut {
    /// The squares in a row: one or two.
    pub squares: usize,
    /// The header's separator, which then allows numbers only.
    pub separator: Option<u8>,
}

impl Shortcut {
    /// The first line's row, and the lines after it.
    #[inline(always)]
    pub fn read(self, text: &[u8]) -> Option<(Row, &[u8])> {
        let mut separator = self.separator;
        let (first, rest) = self.square(text, &mut separator)?;
        let (row, rest) = if self.squares == 1 {
            (Row::new(None, first), rest)
        } else {
            let (to, rest) = self.square(separated(rest, &mut separator)?, &mut separator)?;
            (Row::new(Some(first), to), rest)
        };
        match rest {
            [b'\r', b'\n', rest @ ..] | [b'\n' | b'\r', rest @ ..] => Some((row, rest)),
            _ => None,
        }
    }

    #[inline(always)]
    fn square<'a>(self, text: &'a [u8], separator: &mut Option<u8>) -> Option<(Written, &'a [u8])> {
        if let [letter @ b'a'..=b'z', rank @ ..] = text {
            let (rank, rest) = digits(rank).filter(|_| self.separator.is_none())?;
            return Some((Written::named(((letter - b'a').into(), rank - 1))?, rest));
        }
        let (x, rest) = signed(text)?;
        let (y, rest) = signed(separated(rest, separator)?)?;
        Some((Written::numbers(x, y), rest))
    }
}

/// Steps over a separator, which must be the same all through the row.
#[inline(always)]
fn separated<'a>(text: &'a [u8], separator: &mut Option<u8>) -> Option<&'a [u8]> {
    let (&byte, rest) = text.split_first()?;
    if separator.is_none() && matches!(byte, b' ' | b',' | b';' | b'\t') {
        *separator = Some(byte);
    }
    (*separator == Some(byte)).then_some(rest)
}

#[inline(always)]
fn signed(text: &[u8]) -> Option<(i64, &[u8])> {
    // Signs are unpredictable, so they must not become branches.
    let is_negative = *text.first()? == b'-';
    let (size, rest) = digits(&text[usize::from(is_negative)..])?;
    Some((std::hint::select_unpredictable(is_negative, -size, size), rest))
}

/// Up to 16 digits. A 17th is left in the rest, where the caller finds no separator.
#[inline(always)]
fn digits(text: &[u8]) -> Option<(i64, &[u8])> {
    let (high, count) = eight_digits(text)?;
    if count < 8 {
        // Three digits that start with 0 may follow a thousands mark.
        let is_padded = (0x3030..=0x3039).contains(&u16::from_be_bytes(*text.first_chunk()?));
        return (!is_padded || count != 3).then(|| (high, &text[count..]));
    }
    let (low, more) = eight_digits(&text[8..]).or((text.len() >= 16).then_some((0, 0)))?;
    Some((high * 10_i64.pow(more as u32) + low, &text[8 + more..]))
}

/// The value and the count of the digits that start the text, eight at most, without a loop.
#[inline(always)]
fn eight_digits(text: &[u8]) -> Option<(i64, usize)> {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let values = u64::from_le_bytes(*text.first_chunk()?) ^ (0x30 * EACH);
    // A byte's top bit is set if it is over 9. A carry can only spoil bytes after such a byte.
    let others = (values | values.wrapping_add(0x76 * EACH)) & (0x80 * EACH);
    let count = others.trailing_zeros() / 8;
    // Shift the digits to the end, then merge neighbours: 8 of one digit, 4 of two, 2 of four.
    let ones = values.checked_shl(64 - 8 * count)?;
    let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    Some((((fours * 10_000 + (fours >> 32)) & 0xffff_ffff) as i64, count as usize))
}
