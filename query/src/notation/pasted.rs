//! What people paste round a position: the tags of a PGN, or a site's address.

use percent_encoding::percent_decode_str;

use super::TextError;

pub fn bare_position(text: &str) -> Result<String, TextError> {
    let text = text.trim();
    let is_host = |(first, _): (&str, _)| {
        !first.contains(char::is_whitespace) && (first.ends_with(':') || first.contains('.'))
    };
    let position = if text.starts_with('[') {
        in_tags(text)?
    } else if text.split_once(['/', '?']).is_some_and(is_host) {
        in_address(text).ok_or(TextError::NotInAddress)?
    } else {
        text
    };
    let spaced = position.replace('+', " ");
    Ok(percent_decode_str(&spaced).decode_utf8_lossy().trim_end().trim_end_matches('/').into())
}

/// With moves or with a second game, there would be more than one position to choose from.
fn in_tags(text: &str) -> Result<&str, TextError> {
    let mut positions = text.split('[').filter_map(|tag| {
        tag.trim_start().strip_prefix("FEN")?.trim_start().strip_prefix('"')?.split('"').next()
    });
    match (positions.next(), positions.next()) {
        (None, _) => Err(TextError::NoFenTag),
        (Some(position), None) if !has_moves(text) => Ok(position),
        _ => Err(TextError::SeveralPositions),
    }
}

/// Whether anything but comments and a result stands outside the tags.
fn has_moves(text: &str) -> bool {
    let outside_comments: String = text.split(['{', '}']).step_by(2).collect();
    let outside_quotes: String = outside_comments.split('"').step_by(2).collect();
    let mut gaps = outside_quotes.split(']').filter_map(|rest| rest.split('[').next());
    gaps.any(|gap| !["", "*", "1-0", "0-1", "1/2-1/2"].contains(&gap.trim()))
}

/// The position is the value of `fen`, or else the path from the first part that can be a rank.
fn in_address(address: &str) -> Option<&str> {
    if let Some((_, query)) = address.split_once("fen=") {
        return query.split(['&', '#']).next();
    }
    let path = address.split(['?', '#']).next()?;
    let is_rank = |rest: &&str| {
        let rank = rest.split(['/', '%']).next().unwrap_or(rest);
        !rank.is_empty() && rank.chars().all(|it| "12345678pnbrqkPNBRQK~".contains(it))
    };
    path.match_indices('/').map(|(at, _)| &path[at + 1..]).find(is_rank)
}
