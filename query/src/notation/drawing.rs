//! A maze drawn as text. Users keep these files, so the form is fixed for good.

use knight_moves::Board;
use knight_moves::maze::{Maze, Tile, tiles};

use super::legend::{Kind, Legend};
use super::{Excerpt, Sides, Square, TextError, number};

/// The most squares in a maze.
pub const LARGEST_MAZE: usize = 1 << 27;

#[derive(Clone, Debug)]
pub struct Drawing {
    pub sides: Sides,
    pub(crate) maze: Maze<i64, Vec<Tile>>,
    /// The marked squares are in the order of reading.
    pub(crate) starts: Vec<Square>,
    pub(crate) goals: Vec<Square>,
}

/// Which line of a maze or a map is y = 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowOrder {
    /// The last, as on a chessboard.
    #[default]
    BottomUp,
    /// The first, as in a matrix.
    TopDown,
}

/// The two sides, in either order.
type Size = (usize, usize);

/// What stands between the squares of a row.
#[derive(Clone, Copy)]
enum Separator {
    None,
    Spaces,
    Commas,
}

impl Drawing {
    /// With nothing blocked or marked.
    pub fn blank(width: usize, height: usize) -> Result<Self, TextError> {
        match width.saturating_mul(height) {
            0 => return Err(TextError::EmptyMaze),
            1..=LARGEST_MAZE => {}
            _ => return Err(TextError::MazeTooLarge),
        }
        let (sides, mut storage) = (Sides(width as i64, height as i64), Vec::new());
        storage
            .try_reserve_exact(tiles(width, height))
            .map_err(|_| TextError::OutOfMemory("the maze"))?;
        storage.resize(tiles(width, height), Tile::EMPTY);
        let maze = Maze::new(&Board::new(sides.0, sides.1), storage);
        let maze = maze.map_err(|_| TextError::MazeTooLarge)?;
        Ok(Self { sides, maze, starts: Vec::new(), goals: Vec::new() })
    }

    /// Adds a wall. It passes over a square that is off the maze.
    #[inline]
    pub fn block(&mut self, square: Square) {
        _ = self.maze.set_blocked(square, true);
    }

    pub fn read(text: &str, legend: &Legend, order: RowOrder) -> Result<Self, TextError> {
        let is_padding = |it: char| {
            (it.is_whitespace() && legend.kind(it).is_none()) || ",;\u{feff}\x1a".contains(it)
        };
        let mut ends = [text.lines().next(), text.lines().next_back()].into_iter();
        if legend.has_space() && ends.any(|line| line == Some("")) {
            return Err(TextError::EmptyEdge);
        }
        let line_end = if text.contains('\n') { '\n' } else { '\r' };
        let lines = text.trim_end_matches(is_padding).split(line_end);
        let lines =
            lines.map(|line| line.trim_end_matches(is_padding).trim_start_matches('\u{feff}'));
        // Excel's `sep=;` has lost its separator as padding.
        let is_preamble =
            |&(number, line): &(u64, &str)| line.is_empty() || (number, line) == (1, "sep=");
        let rows = (1_u64..).zip(lines).skip_while(is_preamble);

        let size = size_in(rows.clone(), legend)?;
        if size.is_some_and(|(_, (a, b))| a.saturating_mul(b) > LARGEST_MAZE) {
            return Err(TextError::MazeTooLarge);
        }
        let rows = rows.skip(size.is_some().into()).skip_while(|(_, line)| line.is_empty());
        let (top, first) = rows.clone().next().unwrap_or((1, ""));
        let untrimmed = (1..).zip(text.split(line_end)).skip_while(|&(number, _)| number < top);
        let (separator, height) = (Separator::of(first, legend), rows.clone().count());
        refuse_gaps(untrimmed.clone().take(height))?;
        if !matches!(separator, Separator::Commas) {
            refuse_floor_of_spaces(untrimmed.take(height), legend)?;
        }
        let width = separator.width(first);

        let mut drawing = Self::blank(width, height)?;
        for (row, from_top) in rows.zip(0..) {
            let y = match order {
                RowOrder::BottomUp => drawing.sides.1 - 1 - from_top,
                RowOrder::TopDown => from_top,
            };
            drawing.read_row(row, y, separator, legend)?;
        }
        match size {
            Some((line, given)) if given != (width, height) && given != (height, width) => {
                Err(TextError::WrongSize { line, given, found: drawing.sides })
            }
            _ => Ok(drawing),
        }
    }

    fn read_row(
        &mut self,
        (line, text): (u64, &str),
        y: i64,
        separator: Separator,
        legend: &Legend,
    ) -> Result<(), TextError> {
        if text.contains(';') && text.contains(',') {
            return Err(TextError::TwoSeparators { line });
        }
        if text.split('"').skip(1).step_by(2).any(is_decimal) {
            return Err(TextError::DecimalComma { line });
        }
        let (width, mut x) = (self.sides.0, 0);
        let column = |cell: &str| {
            let start = cell.as_ptr().addr() - text.as_ptr().addr();
            text.char_indices().take_while(|&(at, _)| at < start).count() + 1
        };
        let ragged =
            |column| TextError::Ragged { line, column, squares: separator.width(text), width };
        separator.each_cell(text, |cell| {
            match kind_of(cell, legend) {
                _ if x == width => return Err(ragged(column(cell))),
                Some(Kind::Free) => {}
                Some(Kind::Blocked) => self.block((x, y)),
                Some(Kind::Start) => mark(&mut self.starts, (x, y))?,
                Some(Kind::Goal) => mark(&mut self.goals, (x, y))?,
                None if matches!(cell, "" | "," | ";") => {
                    return Err(TextError::EmptyCell { line, column: column(cell) });
                }
                None if text.contains('\0') => return Err(TextError::Binary),
                None if cell == " " => return Err(TextError::UnnamedSpace { line }),
                None => {
                    let (column, cell) = (column(cell), Excerpt::of(cell));
                    return Err(TextError::NotInLegend {
                        line,
                        column,
                        cell,
                        legend: legend.spelt().into(),
                    });
                }
            }
            x += 1;
            Ok(())
        })?;
        if x == width { Ok(()) } else { Err(ragged(text.chars().count() + 1)) }
    }
}

/// Tabs count as spaces, so the empty cells of a pasted sheet would vanish and shift the others.
fn refuse_gaps<'a>(rows: impl Iterator<Item = (u64, &'a str)> + Clone) -> Result<(), TextError> {
    let gaps = |row: &'a str| row.split('\t').map(|cell| cell.trim().is_empty());
    let Some((top, first)) = rows.clone().next().filter(|it| it.1.contains('\t')) else {
        return Ok(());
    };
    if rows.clone().any(|(_, row)| gaps(row).count() != gaps(first).count()) {
        return Ok(());
    }
    let gap = rows.filter(|(_, row)| !row.trim().is_empty()).find_map(|(line, row)| {
        let (place, (_, is_here)) =
            gaps(first).zip(gaps(row)).enumerate().find(|(_, (a, b))| a != b)?;
        let (line, row) = if is_here { (line, row) } else { (top, first) };
        let before = row.split('\t').take(place).map(|cell| cell.chars().count() + 1);
        Some(TextError::EmptyCell { line, column: before.sum::<usize>() + 1 })
    });
    gap.map_or(Ok(()), Err)
}

/// Spaces that only part the squares leave some square to be marked as free.
fn refuse_floor_of_spaces<'a>(
    mut rows: impl Iterator<Item = (u64, &'a str)> + Clone,
    legend: &Legend,
) -> Result<(), TextError> {
    let shows_floor = |it: char| it == '0' || legend.kind(it) == Some(Kind::Free);
    let is_numbers = |row: &str| row.chars().all(|it| it.is_ascii_digit() || it.is_whitespace());
    if legend.has_space()
        || rows.clone().any(|(_, row)| row.contains(shows_floor))
        || rows.clone().all(|(_, row)| is_numbers(row))
    {
        return Ok(());
    }
    let spaced = rows.find(|(_, row)| row.contains(' '));
    spaced.map_or(Ok(()), |(line, _)| Err(TextError::UnnamedSpace { line }))
}

fn is_decimal(cell: &str) -> bool {
    let is_digits = |text: &str| text.parse::<u64>().is_ok();
    cell.split_once(',').is_some_and(|(units, fraction)| is_digits(units) && is_digits(fraction))
}

/// A maze full of marks takes far more room than its text.
fn mark(marks: &mut Vec<Square>, square: Square) -> Result<(), TextError> {
    marks.try_reserve(1).map_err(|_| TextError::OutOfMemory("the maze"))?;
    marks.push(square);
    Ok(())
}

#[inline]
fn kind_of(cell: &str, legend: &Legend) -> Option<Kind> {
    let mut symbols = cell.chars();
    let symbol = symbols.next().filter(|_| symbols.as_str().is_empty());
    legend.kind(symbol.or_else(|| digit_in(cell))?)
}

/// NumPy and pandas save a grid of digits as `1.0` or `1.000e+00`.
#[cold]
fn digit_in(cell: &str) -> Option<char> {
    let value = number(cell.as_bytes()).ok().filter(|_| cell.contains(['.', 'e', 'E']))?;
    char::from_digit(value.try_into().ok()?, 10)
}

/// Contest files put the size above the grid, as one or two numbers. If those would also make a row
/// of the grid, they are the size above an empty line, and a row if they are not the grid's size.
fn size_in<'a>(
    mut rows: impl Iterator<Item = (u64, &'a str)> + Clone,
    legend: &Legend,
) -> Result<Option<(u64, Size)>, TextError> {
    let Some((line, text)) = rows.next() else { return Ok(None) };
    let words = text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).take(3);
    let side = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
    let size = match words.map(side).collect::<Vec<_>>()[..] {
        [Some(side)] => (side, side),
        [Some(one), Some(other)] => (one, other),
        _ => return Ok(None),
    };
    let Some((below, next)) = rows.clone().find(|it| !it.1.is_empty()) else { return Ok(None) };
    let separator = Separator::of(next, legend);
    let is_row = below == line + 1
        && separator.width(text) == separator.width(next)
        && separator.each_cell(text, |cell| kind_of(cell, legend).map(drop).ok_or(())).is_ok();
    match (is_row, (separator.width(next), rows.count())) {
        (false, _) => Ok(Some((line, size))),
        (_, (x, y)) if size == (x, y) || size == (y, x) => Err(TextError::SizeOrRow { line }),
        _ => Ok(None),
    }
}

impl Separator {
    fn of(row: &str, legend: &Legend) -> Self {
        match (row.contains([',', ';']), row.trim_start().contains(char::is_whitespace)) {
            (true, _) => Self::Commas,
            (_, true) if !legend.has_space() => Self::Spaces,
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
