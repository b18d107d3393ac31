//! A file that the user named, or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::reader::blocks::decoded;
use knight_moves::text::{LARGEST_MAZE, printable, too_large};

/// Several bytes may go to a square of a maze, but no more than this on average.
const MOST_BYTES: u64 = 4 * LARGEST_MAZE as u64;

pub struct Input {
    /// Safe to show on a terminal.
    pub name: String,
    pub size: Option<u64>,
    pub bytes: Box<dyn Read>,
}

impl Input {
    pub fn is_stdin(path: Option<&Path>) -> bool {
        path.is_none_or(|path| path.as_os_str() == "-")
    }

    pub fn open(path: Option<&Path>) -> Result<Self, String> {
        let Some(path) = path.filter(|_| !Self::is_stdin(path)) else {
            return Ok(Self {
                name: "standard input".into(),
                size: None,
                bytes: Box::new(io::stdin().lock()),
            });
        };
        let name = printable(&path.to_string_lossy());
        let file = File::open(path).map_err(|error| format!("cannot read {name}: {error}"))?;
        let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok(Self { name, size, bytes: Box::new(file) })
    }

    /// Reads the whole text, and puts the file's name before any fault that `read` finds in it.
    pub fn parse<V>(
        path: &Path,
        read: impl FnOnce(&str) -> Result<V, String>,
    ) -> Result<V, String> {
        let Self { name, size, bytes } = Self::open(Some(path))?;
        let mut text = Vec::new();
        if size.is_none_or(|size| size <= MOST_BYTES) {
            let result =
                decoded(bytes).and_then(|bytes| bytes.take(MOST_BYTES + 1).read_to_end(&mut text));
            result.map_err(|error| format!("cannot read {name}: {error}"))?;
        }
        let is_too_large = size.unwrap_or(text.len() as u64) > MOST_BYTES;
        let result =
            if is_too_large { Err(too_large()) } else { read(&String::from_utf8_lossy(&text)) };
        result.map_err(|fault| format!("{name}: {fault}"))
    }
}
