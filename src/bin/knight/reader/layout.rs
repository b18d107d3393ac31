//! Which column holds what, and how a row's cells become a question.

use super::header::{find_board, find_squares, simplified};
use super::{Row, Squares, squares};
use knight_moves::text::{BoardSpec, Excerpt, Sides, Written, number};

/// Where one square or board stands in a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Columns {
    Apart(usize, usize),
    Together(usize),
}

impl Columns {
    pub fn both(self) -> [usize; 2] {
        match self {
            Self::Apart(x, y) => [x, y],
            Self::Together(column) => [column; 2],
        }
    }
}

#[derive(Clone)]
pub struct Layout {
    names: Vec<String>,
    squares: Vec<Columns>,
    board: Option<Columns>,
}

impl Layout {
    /// `None` if the cells are no header; an error if they are an unclear one.
    pub fn from_header(cells: &[&[u8]], wanted: usize) -> Option<Result<Self, String>> {
        let mut names: Vec<String> = cells.iter().copied().map(simplified).collect();
        names.truncate(names.iter().rposition(|name| !name.is_empty())? + 1);
        let (squares, board) = (find_squares(&names, wanted)?, find_board(&names));
        Some(squares.map(|squares| Self { names, squares, board }))
    }

    /// From `--columns`, where every name must count.
    pub fn from_list(list: &str, wanted: usize) -> Result<Self, String> {
        let cells: Vec<&[u8]> = list.split(',').map(|name| name.trim().as_bytes()).collect();
        let example = if wanted == 1 { "_,x,y or square" } else { "_,x1,y1,x2,y2 or from,to" };
        let layout = Self::from_header(&cells, wanted)
            .unwrap_or_else(|| Err(format!("it names too few squares; write it like {example}")))
            .map_err(|fault| format!("--columns: {}", fault.replace("the header", "it")))?;
        match (0..cells.len()).find(|&column| cells[column] != b"_" && !layout.reads(column)) {
            None => Ok(layout),
            Some(column) => Err(format!(
                "--columns: {} is no part of a square or a board; `_` ignores a column, and `width` needs `height`",
                Excerpt::of(cells[column])
            )),
        }
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn has_board(&self) -> bool {
        self.board.is_some()
    }

    pub fn ignore_board(&mut self) {
        self.board = None;
    }

    pub fn reads(&self, column: usize) -> bool {
        self.squares.iter().chain(&self.board).any(|columns| columns.both().contains(&column))
    }

    pub fn reads_all(&self) -> bool {
        (0..self.names.len()).all(|column| self.reads(column))
    }

    /// The same, behind one more column that has no name.
    pub fn shifted(&self) -> Self {
        let shift = |columns: Columns| match columns {
            Columns::Apart(x, y) => Columns::Apart(x + 1, y + 1),
            Columns::Together(column) => Columns::Together(column + 1),
        };
        Self {
            names: [String::new()].into_iter().chain(self.names.iter().cloned()).collect(),
            squares: self.squares.iter().copied().map(shift).collect(),
            board: self.board.map(shift),
        }
    }

    /// Whether the columns are just the squares, in the order of a file without a header.
    pub fn is_usual(&self) -> bool {
        let mut columns: Vec<usize> = self.squares.iter().flat_map(|it| it.both()).collect();
        columns.dedup();
        columns.into_iter().eq(0..self.names.len())
    }

    /// Whether the columns are just the numbers, in their usual order.
    pub fn is_plain(&self) -> bool {
        self.is_usual() && self.names.len() == 2 * self.squares.len()
    }

    /// A cell too many or too few would shift the others into the wrong columns.
    pub fn fits(&self, cells: &[&[u8]]) -> bool {
        cells.get(self.names.len()..).is_some_and(|rest| rest.iter().all(|cell| cell.is_empty()))
    }

    /// The cells must fit.
    pub fn read(&self, cells: &[&[u8]]) -> Result<Row, String> {
        let first = self.square(self.squares[0], cells)?;
        let squares = match self.squares.get(1) {
            Some(&second) => Squares { from: Some(first), to: self.square(second, cells)? },
            None => Squares { from: None, to: first },
        };
        let board = self.board.map(|columns| match columns {
            Columns::Apart(x, y) => Ok(BoardSpec::Rectangle(Sides(
                self.cell(x, cells, Sides::side)?,
                self.cell(y, cells, Sides::side)?,
            ))),
            Columns::Together(column) => {
                self.cell(column, cells, |cell| String::from_utf8_lossy(cell).parse())
            }
        });
        Ok(Row { squares, board: board.transpose()? })
    }

    fn square(&self, columns: Columns, cells: &[&[u8]]) -> Result<Written, String> {
        match columns {
            Columns::Together(column) => {
                self.cell(column, cells, |cell| squares(cell, 1).map(|it| it.to))
            }
            Columns::Apart(x, y) => match cells[x] {
                [file] if file.is_ascii_alphabetic() && self.names[x].contains("file") => self
                    .cell(y, cells, |rank| {
                        let name = format!(
                            "{}{}",
                            char::from(*file),
                            number(rank).map_err(|it| it.to_string())?
                        );
                        Written::from_name(name.as_bytes()).ok_or("ranks count from 1".to_string())
                    }),
                _ => {
                    Ok(Written::numbers(self.cell(x, cells, number)?, self.cell(y, cells, number)?))
                }
            },
        }
    }

    fn cell<V, E: std::fmt::Display>(
        &self,
        column: usize,
        cells: &[&[u8]],
        read: impl Fn(&[u8]) -> Result<V, E>,
    ) -> Result<V, String> {
        let value = if cells[column].is_empty() {
            Err("the cell is empty".into())
        } else {
            read(cells[column]).map_err(|fault| fault.to_string())
        };
        value.map_err(|fault| format!("column {}: {fault}", self.names[column]))
    }
}
