//! Which column holds what, and how a row's cells become a question.

use std::ops::Range;

use knight_query::{BoardSpec, Excerpt, Notation, Sides, Written, number, one_square};

use super::header::{Columns, find_board, find_squares, simplified};
use super::{Fault, HeaderError, Row, RowKind};

#[derive(Clone)]
pub struct Layout {
    /// As the file spells them.
    pub headings: Vec<String>,
    pub kind: RowKind,
    /// By `--columns`, so that a row may spell its squares in any way.
    pub is_listed: bool,
    squares: Vec<Columns>,
    pub names_board: bool,
    /// Only if it is to be read.
    pub board: Option<Columns>,
}

impl Layout {
    pub fn from_header(cells: &[&[u8]], kind: RowKind) -> Result<Self, HeaderError> {
        let named = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let headings: Vec<String> =
            cells[..named].iter().map(|cell| String::from_utf8_lossy(cell).into()).collect();
        let names: Vec<String> = headings.iter().map(|heading| simplified(heading)).collect();
        let (squares, board) = (find_squares(&names, kind.squares())?, find_board(&names));
        Ok(Self { headings, kind, is_listed: false, squares, names_board: board.is_some(), board })
    }

    /// From `--columns`, where every name must count.
    pub fn from_list(list: &str, kind: RowKind) -> Result<Self, HeaderError> {
        let cells: Vec<&[u8]> = list.split(',').map(|name| name.trim().as_bytes()).collect();
        let layout = Self { is_listed: true, ..Self::from_header(&cells, kind)? };
        let unknown = (0..cells.len()).find(|&at| cells[at] != b"_" && !layout.reads(at));
        unknown.map_or(Ok(layout), |at| Err(HeaderError::Unknown(Excerpt::of(cells[at]))))
    }

    pub fn reads(&self, column: usize) -> bool {
        self.squares.iter().chain(&self.board).any(|columns| columns.both().contains(&column))
    }

    /// The column of each coordinate, in the order of a file without a header.
    fn coordinates(&self) -> impl Iterator<Item = usize> {
        self.squares.iter().flat_map(|columns| columns.both())
    }

    /// Whether the columns are just the squares, in that order.
    pub fn is_usual(&self) -> bool {
        self.coordinates().is_sorted() && self.square_columns() == Some(0..self.headings.len())
    }

    /// `None` if another column stands between them.
    pub fn square_columns(&self) -> Option<Range<usize>> {
        let all = self.coordinates().min()?..self.coordinates().max()? + 1;
        all.clone().all(|column| self.coordinates().any(|it| it == column)).then_some(all)
    }

    /// Whether y is called a row, which most people count from the top.
    pub fn names_rows(&self) -> bool {
        let is_row = |name: String| !name.contains('y') && !name.contains("rank");
        let [x, y] = self.squares[0].both();
        x != y && is_row(simplified(&self.headings[y]))
    }

    /// Whether the rows bring chess positions, which would change the answer of a trip.
    pub fn names_position(&self) -> bool {
        let is_position = |heading: &String| matches!(&*simplified(heading), "fen" | "epd");
        self.kind != RowKind::Wall && self.headings.iter().any(is_position)
    }

    /// A cell too many or too few would shift the others into the wrong columns.
    pub fn fits(&self, cells: &[&[u8]]) -> bool {
        cells.get(self.headings.len()..).is_some_and(|rest| rest.iter().all(|cell| cell.is_empty()))
    }

    /// The cells must fit.
    pub fn read(&self, cells: &[&[u8]]) -> Result<Row, Fault> {
        let is_letter = |column: usize| matches!(cells[column], [b'a'..=b'z' | b'A'..=b'Z']);
        let is_file = |x| is_letter(x) && simplified(&self.headings[x]).contains("file");
        let value = |column| self.cell(column, cells, number);
        self.row(cells, |columns| match columns {
            Columns::Together(column) => self.cell(column, cells, one_square),
            Columns::Apart(x, y) if is_file(x) => self.cell(y, cells, |rank| {
                let name = format!("{}{}", char::from(cells[x][0]), number(rank)?);
                Written::from_name(name.as_bytes()).ok_or(Fault::RankBelowOne)
            }),
            Columns::Apart(x, y) => Ok(Written::numbers(value(x)?, value(y)?)),
        })
    }

    /// Reads the squares from free text, in the columns' order. `cells` has the board.
    pub fn read_freely(&self, text: &[u8], cells: &[&[u8]]) -> Option<Row> {
        let free = self.kind.read(text).ok()?.pop()?;
        let written = [free.from.unwrap_or(free.to), free.to];
        let place = |column| self.coordinates().filter(|&other| other < column).count();
        let value = |place: usize| [written[place / 2].x, written[place / 2].y][place % 2];
        let square = |columns: Columns| {
            let [x, y] = columns.both().map(place);
            match [x, y].map(|place| written[place / 2].notation) {
                [Notation::Numbers, Notation::Numbers] if x != y => {
                    Ok(Written::numbers(value(x), value(y)))
                }
                // A name cannot be taken apart.
                _ => (x / 2 == y / 2).then_some(written[x / 2]).ok_or(Fault::EmptyCell),
            }
        };
        self.row(cells, square).ok()
    }

    fn row(
        &self,
        cells: &[&[u8]],
        square: impl Fn(Columns) -> Result<Written, Fault>,
    ) -> Result<Row, Fault> {
        let from = (self.kind == RowKind::Trip).then(|| square(self.squares[0])).transpose()?;
        let to = square(self.squares[self.squares.len() - 1])?;
        let side = |column| self.cell(column, cells, Sides::side);
        let board = self.board.map(|columns| match columns {
            Columns::Apart(x, y) => Ok(BoardSpec::Rectangle(Sides(side(x)?, side(y)?))),
            Columns::Together(at) => self.cell(at, cells, |it| String::from_utf8_lossy(it).parse()),
        });
        Ok(Row { from, to, board: board.transpose()? })
    }

    fn cell<V, E: Into<Fault>>(
        &self,
        column: usize,
        cells: &[&[u8]],
        read: impl Fn(&[u8]) -> Result<V, E>,
    ) -> Result<V, Fault> {
        let filled = Some(cells[column]).filter(|cell| !cell.is_empty()).ok_or(Fault::EmptyCell);
        filled.and_then(|cell| read(cell).map_err(E::into)).map_err(|fault| Fault::InColumn {
            heading: Excerpt::of(&self.headings[column]),
            fault: fault.into(),
        })
    }
}
