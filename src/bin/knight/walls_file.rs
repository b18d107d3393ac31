//! `--avoid-file`.

use std::io::Read;
use std::path::Path;

use knight_moves::text::{Written, square_list};

use crate::input::{Input, InputError};
use crate::reader::blocks::decoded;
use crate::reader::is_comment;

/// Any number of squares a line. Comments are as in a batch, and `x,y` may head the file.
pub fn read(path: &Path) -> Result<Vec<Written>, InputError> {
    let (Input { name, bytes, .. }, mut text) = (Input::open(Some(path))?, Vec::new());
    decoded(bytes)
        .and_then(|mut bytes| bytes.read_to_end(&mut text))
        .map_err(|error| InputError::Unreadable(name.clone(), error))?;
    let (text, mut squares) = (String::from_utf8_lossy(&text), Vec::new());
    for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
        let line = line.trim_matches(|it: char| it.is_whitespace() || "\u{feff}\x1a".contains(it));
        let letters: String = line.chars().filter(|it| !" \t,;\"".contains(*it)).take(7).collect();
        let is_header = squares.is_empty() && matches!(&*letters.to_lowercase(), "xy" | "square");
        if !is_header && !letters.is_empty() && !is_comment(line.as_bytes()) {
            squares.extend(square_list(line.as_bytes()).map_err(|fault| {
                InputError::Invalid(name.clone(), format!("line {number}: {fault}").into())
            })?);
        }
    }
    Ok(squares)
}
