//! A file that the user named, or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::frontend::text::printable;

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
}
