//! A maze drawn as text. Users keep these files, so the form is fixed for good.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use crate::Board;
use crate::maze::{Maze, Tile, tiles};

use super::legend::{Kind, Legend};
use super::{Sides, Square, quoted};

/// In squares.
pub const LARGEST_MAZE: usize = 1 << 27;

pub struct Drawing {
    pub sides: Sides,
    pub maze: Maze<i64, Vec<Tile>>,
    /// In the order of reading.
    pub starts: Vec<Square>,
    pub goals: Vec<Square>,
}

pub fn too_large() -> String {
    format!("a maze has at most {LARGEST_MAZE} squares, and this one has more")
}

/// How the squares of a row are parted.
#[derive(Clone, Copy)]
enum Parting {
    None,
    Spaces,
    Commas,
}

impl Drawing {
    /// With nothing blocked or marked.
    pub fn blank(width: usize, height: usize) -> Result<Self, String> {
        match width.saturating_mul(height) {
            0 => return Err("the maze has no squares".into()),
            1..=LARGEST_MAZE => {}
            _ => return Err(too_large()),
        }
        let (sides, storage) =
            (Sides(width as i64, height as i64), vec![Tile::EMPTY; tiles(width, height)]);
        let maze =
            Maze::new(&Board::new(sides.0, sides.1), storage).map_err(|error| error.to_string())?;
        Ok(Self { sides, maze, starts: Vec::new(), goals: Vec::new() })
    }

    pub fn read(text: &str, legend: &Legend) -> Result<Self, String> {
        let is_padding =
            |character: char| character.is_whitespace() || ",;\u{feff}\x1a".contains(character);
        let line_end = if text.contains('\n') { '\n' } else { '\r' };
        let lines = text.trim_end_matches(is_padding).split(line_end);
        let lines =
            lines.map(|line| line.trim_end_matches(is_padding).trim_start_matches('\u{feff}'));
        let mut rows = (1_u64..).zip(lines).skip_while(|(_, line)| line.is_empty()).peekable();

        let below = rows.clone().skip(1).find(|(_, line)| !line.is_empty());
        let size = rows
            .peek()
            .and_then(|&(number, line)| Some((number, size_in(line, below?.1, legend)?)));
        if size.is_some_and(|(_, (a, b))| a.saturating_mul(b) > LARGEST_MAZE) {
            return Err(too_large());
        }
        let rows = rows.skip(size.is_some().into()).skip_while(|(_, line)| line.is_empty());
        let first = rows.clone().next().map_or("", |(_, line)| line);
        let (parting, height) = (Parting::of(first), rows.clone().count());
        let width = parting.width(first);

        let mut drawing = Self::blank(width, height)?;
        for ((number, line), y) in rows.zip((0..height as i64).rev()) {
            drawing
                .read_row(line, y, parting, legend)
                .map_err(|fault| format!("line {number}, {fault}"))?;
        }
        match size {
            Some((number, (a, b))) if (a, b) != (width, height) && (b, a) != (width, height) => {
                Err(format!(
                    "line {number} gives the size as {a} by {b}, but the grid is {width} wide and {height} high"
                ))
            }
            _ => Ok(drawing),
        }
    }

    fn read_row(
        &mut self,
        line: &str,
        y: i64,
        parting: Parting,
        legend: &Legend,
    ) -> Result<(), String> {
        let (width, mut x) = (self.sides.0, 0);
        let column =
            |cell: &str| line[..cell.as_ptr().addr() - line.as_ptr().addr()].chars().count() + 1;
        let ragged = |column| {
            format!(
                "column {column}: this row has {} squares, but the first has {width}",
                parting.width(line)
            )
        };
        parting.each_cell(line, |cell| {
            match kind_of(cell, legend) {
                _ if x == width => return Err(ragged(column(cell))),
                Some(Kind::Free) => {}
                Some(Kind::Blocked) => {
                    self.maze.set_blocked((x, y), true).map_err(|error| error.to_string())?
                }
                Some(Kind::Start) => self.starts.push((x, y)),
                Some(Kind::Goal) => self.goals.push((x, y)),
                None => {
                    let (column, cell) = (column(cell), quoted(cell.as_bytes()));
                    return Err(format!(
                        "column {column}: {cell} is not in the legend, which is '{}'",
                        legend.spelt()
                    ));
                }
            }
            x += 1;
            Ok(())
        })?;
        if x == width { Ok(()) } else { Err(ragged(line.chars().count() + 1)) }
    }
}

#[inline]
fn kind_of(cell: &str, legend: &Legend) -> Option<Kind> {
    let mut symbols = cell.chars();
    legend.kind(symbols.next().filter(|_| symbols.as_str().is_empty())?)
}

/// The size that the first line gives, if it is one or two numbers and cannot be a row.
fn size_in(line: &str, next: &str, legend: &Legend) -> Option<(usize, usize)> {
    let is_number =
        |word: &str| word.bytes().all(|byte| byte.is_ascii_digit()) && !word.starts_with('0');
    let words: Vec<&str> =
        line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).take(3).collect();
    let parting = Parting::of(next);
    let is_row = parting.width(line) == parting.width(next)
        && parting.each_cell(line, |cell| kind_of(cell, legend).map(drop).ok_or(())).is_ok();
    if is_row || words.len() > 2 || !words.iter().all(|word| is_number(word)) {
        return None;
    }
    Some((words.first()?.parse().ok()?, words.last()?.parse().ok()?))
}

impl Parting {
    fn of(row: &str) -> Self {
        match (row.contains([',', ';']), row.trim_start().contains(char::is_whitespace)) {
            (true, _) => Self::Commas,
            (_, true) => Self::Spaces,
            _ => Self::None,
        }
    }

    fn width(self, row: &str) -> usize {
        match self {
            Self::None => row.chars().count(),
            Self::Spaces => row.split_whitespace().count(),
            Self::Commas => row.split_terminator([',', ';']).count(),
        }
    }

    #[inline]
    fn each_cell<'a, E>(
        self,
        row: &'a str,
        visit: impl FnMut(&'a str) -> Result<(), E>,
    ) -> Result<(), E> {
        match self {
            Self::None => {
                row.char_indices().map(|(at, it)| &row[at..at + it.len_utf8()]).try_for_each(visit)
            }
            Self::Spaces => row.split_whitespace().try_for_each(visit),
            Self::Commas => row
                .split_terminator([',', ';'])
                .map(|cell| cell.trim().trim_matches('"'))
                .try_for_each(visit),
        }
    }
}
