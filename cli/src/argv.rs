//! Gets the arguments past clap unharmed, and keeps its messages safe for a terminal.

use std::ffi::OsString;
use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use clap::Parser;
use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::error::ContextValue;

use knight_query::printable;

/// clap takes `-3,7` for a flag, or else takes mistyped flags for squares. So a hyphen before a
/// digit hides behind this mark, which no real argument can hold.
const MARK: char = '\0';

pub fn parse<C: Parser>() -> Result<C, clap::Error> {
    let arguments = std::env::args_os().map(|argument| match argument.to_str() {
        Some(text) if matches!(text.as_bytes(), [b'-', b'0'..=b'9', ..]) => {
            format!("{MARK}{text}").into()
        }
        _ => argument,
    });
    C::try_parse_from(arguments).map_err(made_printable)
}

pub fn unmarked(text: &str) -> &str {
    text.trim_start_matches(MARK)
}

/// The value parser for every argument but paths.
pub fn value<V: FromStr>(text: &str) -> Result<V, V::Err> {
    unmarked(text).parse()
}

pub fn whole<N: FromStr + Display>(text: &str, most: N) -> Result<N, String> {
    value(text).map_err(|_| format!("give a whole number from 0 to {most}"))
}

pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    OsStringValueParser::new().map(|path: OsString| match path.to_str() {
        Some(text) => unmarked(text).into(),
        None => path.into(),
    })
}

fn made_printable(mut error: clap::Error) -> clap::Error {
    let safe = |text: &str| printable(&text.replace(MARK, ""));
    let context: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
    for (kind, value) in context {
        let value = match value {
            ContextValue::String(text) => ContextValue::String(safe(&text)),
            // Tips quote the argument too.
            ContextValue::StyledStrs(tips) => ContextValue::StyledStrs(
                tips.iter().map(|tip| safe(&tip.to_string()).into()).collect(),
            ),
            value => value,
        };
        error.insert(kind, value);
    }
    error
}
