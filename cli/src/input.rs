//! A file that the user named, or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use knight_moves_cli::encoding::decoded;
use knight_query::{Drawing, LARGEST_MAZE, Legend, RowOrder, TextError, printable};
use same_file::Handle;

use crate::failure::Failure;

/// Several bytes may go to a square of a maze, but no more than this on average.
const LARGEST_MAZE_FILE: u64 = 4 * LARGEST_MAZE as u64;

pub struct Input {
    /// Safe to show on a terminal.
    pub name: String,
    pub size: Option<u64>,
    pub bytes: Box<dyn Read>,
    /// What is printed would be read again, without end.
    pub is_also_output: bool,
}

/// Stays at its end. A terminal does not: each Ctrl-D ends only one read.
struct Fused<R>(Option<R>);

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.as_mut().map_or(Ok(0), |input| input.read(buffer))?;
        self.0.take_if(|_| count == 0 && !buffer.is_empty());
        Ok(count)
    }
}

impl Input {
    pub fn is_stdin(path: Option<&Path>) -> bool {
        path.is_none_or(|path| path.as_os_str() == "-")
    }

    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|_| !Self::is_stdin(path)) else {
            return Ok(Self {
                name: "standard input".into(),
                size: None,
                bytes: Box::new(Fused(Some(io::stdin().lock()))),
                is_also_output: is_output(Handle::stdin()),
            });
        };
        let name = printable(&path.to_string_lossy());
        let file =
            File::open(path).map_err(|error| Failure::Unreadable { name: name.clone(), error })?;
        let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        let is_also_output = is_output(file.try_clone().and_then(Handle::from_file));
        Ok(Self { name, size, bytes: Box::new(Fused(Some(file))), is_also_output })
    }
}

/// A terminal is rightly both the input and the output, so only a regular file counts.
fn is_output(input: io::Result<Handle>) -> bool {
    input.is_ok_and(|input| {
        input.as_file().metadata().is_ok_and(|about| about.is_file())
            && [Handle::stdout(), Handle::stderr()].iter().flatten().any(|output| *output == input)
    })
}

pub fn maze(path: &Path, legend: &Legend, order: RowOrder) -> Result<Drawing, Failure> {
    let Input { name, size, bytes, .. } = Input::open(Some(path))?;
    let mut text = Vec::new();
    if size.is_none_or(|size| size <= LARGEST_MAZE_FILE) {
        decoded(bytes)
            .take(LARGEST_MAZE_FILE + 1)
            .read_to_end(&mut text)
            .map_err(|error| Failure::Unreadable { name: name.clone(), error })?;
    }
    let drawing = match size.unwrap_or(text.len() as u64) {
        ..=LARGEST_MAZE_FILE => Drawing::read(&String::from_utf8_lossy(&text), legend, order),
        _ => Err(TextError::MazeTooLarge),
    };
    drawing.map_err(|error| Failure::Maze { name, error })
}
