//! The `--json` output. Users keep it, so its keys and their meaning are fixed for good.
//!
//! Every text in it is a square's or a board's name, so nothing needs escaping.

use std::fmt::Display;
use std::io::{self, Write};

use crate::scene::{Game, Trip};
use knight_moves::text::{Setting, Square, Written};

/// Opens the object with the question. The caller adds the answer and the closing brace.
pub fn open(game: &Game, from: Square, out: &mut impl Write) -> io::Result<()> {
    let (board, (short, long)) = (game.setting().spec(), game.leaper.legs());
    let from = square(game.setting(), from, game.setting().is_algebraic());
    write!(out, r#"{{"board":"{board}","leaper":[{short},{long}],"from":{from}"#)
}

pub fn open_trip(
    game: &Game,
    trip: &Trip,
    moves: Option<u64>,
    out: &mut impl Write,
) -> io::Result<()> {
    open(game, trip.from, out)?;
    let to = trip.to().ok().map(|to| square(game.setting(), to, game.setting().is_algebraic()));
    write!(out, r#","to":{},"moves":{}"#, or_null(to), or_null(moves))
}

/// A name in quotes, or a pair of numbers.
pub fn square(setting: &Setting, (x, y): Square, by_name: bool) -> String {
    match Written::named((x, y)) {
        Some(name) if by_name => format!(r#""{name}""#),
        _ => format!("[{},{}]", setting.counted(x), setting.counted(y)),
    }
}

pub fn or_null(value: Option<impl Display>) -> String {
    value.map_or("null".into(), |value| value.to_string())
}

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(","))
}
