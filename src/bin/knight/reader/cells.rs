//! Cuts a line into columns.
//!
//! A CSV library will not do: `(3, 4)` is one cell here, and spaces can be the separator.

use crate::text::{closer_of, trim};

/// The cells, without their padding and quotes, up to a `#` comment that follows a space.
pub fn cells(mut text: &[u8], separator: u8) -> Result<Vec<&[u8]>, String> {
    let is_separator = |byte: u8| byte == separator || (separator == b' ' && byte == b'\t');
    let is_padding = |byte: u8| byte == b' ' || (byte == b'\t' && separator != b'\t');
    let mut cells = Vec::with_capacity(8);
    loop {
        text = &text[text.iter().take_while(|&&byte| is_padding(byte)).count()..];
        if separator == b' ' && matches!(text, [] | [b'#', ..]) {
            return Ok(cells);
        }
        let group = group_length(text)?;
        let length = group + text[group..].iter().take_while(|&&byte| !is_separator(byte)).count();
        let (cell, rest) = text.split_at(length);
        if let [_, rest @ ..] = rest {
            cells.push(unquoted(cell));
            text = rest;
        } else {
            let comment =
                cell[group..].windows(2).position(|pair| is_padding(pair[0]) && pair[1] == b'#');
            cells.push(unquoted(&cell[..comment.map_or(length, |at| group + at)]));
            return Ok(cells);
        }
    }
}

/// The length of the quoted or bracketed part that starts the text, if one does.
fn group_length(text: &[u8]) -> Result<usize, String> {
    let Some(closer) = text.first().and_then(|&opener| closer_of(opener)) else { return Ok(0) };
    match text[1..].iter().position(|&byte| byte == closer).map(|at| at + 2) {
        Some(mut end) => {
            // A doubled quote stands for a quote, and the cell goes on.
            while closer == b'"' && text.get(end) == Some(&b'"') {
                end += 2 + text[end + 1..]
                    .iter()
                    .position(|&byte| byte == b'"')
                    .ok_or_else(unclosed)?;
            }
            Ok(end)
        }
        None if closer == b'"' => Err(unclosed()),
        None => Ok(0),
    }
}

fn unclosed() -> String {
    "a quote is not closed on this line".into()
}

fn unquoted(cell: &[u8]) -> &[u8] {
    match trim(cell) {
        [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] => trim(inner),
        cell => cell,
    }
}
