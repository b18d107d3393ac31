//! Which column holds what, and how a row's cells become a question.

use knight_query::{BoardSpec, Excerpt, Notation, Sides, Written, number, one_square, simplified};

use super::columns::{Columns, all_squares, find_board, find_squares, is_row};
use super::unread::Concern;
use super::{Fault, HeaderError, Options, Row, RowKind};

#[derive(Clone)]
pub struct Layout<'a> {
    pub options: &'a Options,
    /// As the file spells them.
    pub headings: Vec<String>,
    /// Simplified, or as `--columns` renames them.
    pub names: Vec<String>,
    /// The columns are given in order, so a row may spell its squares in any way.
    pub is_listed: bool,
    pub squares: Vec<Columns>,
    /// Other columns that are named like squares.
    rivals: Vec<Columns>,
    pub board: Option<Columns>,
    concerns: Vec<(usize, Concern)>,
}

impl<'a> Layout<'a> {
    pub fn from_header(cells: &[&[u8]], options: &'a Options) -> Result<Self, HeaderError> {
        let named = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let headings = Vec::from_iter(
            cells[..named].iter().map(|it| String::from_utf8_lossy(it).into_owned()),
        );
        let own = Vec::from_iter(headings.iter().map(|it| simplified(it)));
        let (mut names, mut given) = (own.clone(), vec!["?".to_owned(); named]);
        for (name, heading) in
            options.renames().map(|(it, heading)| (simplified(it), simplified(heading)))
        {
            let first = own.iter().position(|it| *it == heading).ok_or(HeaderError::TooFew)?;
            for at in (0..named).filter(|&at| own[at] == name && given[at] == "?") {
                names[at] = "?".into();
            }
            for at in (first..named).filter(|&at| own[at] == heading) {
                (names[at], given[at]) = (name.clone(), name.clone());
            }
        }
        let (squares, rivals) = match find_squares(&given, options.kind.squares()) {
            Ok(squares) => (squares, Vec::new()),
            _ => (find_squares(&names, options.kind.squares())?, all_squares(&names).concat()),
        };
        let rivals = rivals.into_iter().map(|it| it.1).filter(|it| !squares.contains(it)).collect();
        let board =
            find_board(&given).or(find_board(&names)).filter(|_| options.kind != RowKind::Wall);
        let concern = |at: usize| Some((at, Concern::of(&names[at], options.kind)?));
        let concerns = (0..named).filter_map(concern).collect();
        let layout =
            Self { options, headings, names, is_listed: false, squares, rivals, board, concerns };
        layout.check_read(&given).map(|()| layout)
    }

    pub fn from_list(list: &str, options: &'a Options) -> Result<Self, HeaderError> {
        let cells = Vec::from_iter(list.split(',').map(|name| name.trim().as_bytes()));
        let layout = Self { is_listed: true, ..Self::from_header(&cells, options)? };
        layout.check_read(&layout.names).map(|()| layout)
    }

    /// Every name that the user has given must count, but for `_`, which is simplified to `?`.
    fn check_read(&self, given: &[String]) -> Result<(), HeaderError> {
        let unknown = given.iter().zip(0..).find(|&(name, at)| name != "?" && !self.reads(at));
        unknown.map_or(Ok(()), |(name, _)| Err(HeaderError::Unknown(Excerpt::of(name))))
    }

    pub fn reads(&self, column: usize) -> bool {
        self.squares.iter().chain(&self.board).any(|columns| columns.contains(&column))
    }

    pub fn reads_all(&self) -> bool {
        (0..self.names.len()).all(|column| self.reads(column))
    }

    /// Whether the squares are read as in a file without a header.
    pub fn is_in_order(&self) -> bool {
        self.squares.as_flattened().is_sorted()
            && !self.squares.iter().any(|&it| self.counts_down(it))
    }

    pub fn is_usual(&self) -> bool {
        self.is_in_order() && self.reads_all() && self.board.is_none()
    }

    fn counts_down(&self, [x, y]: Columns) -> bool {
        self.options.upward.is_some() && x != y && is_row(&self.names[y])
    }

    /// A cell too many or too few would shift the others into the wrong columns.
    pub fn fits(&self, cells: &[&[u8]]) -> bool {
        cells.get(self.names.len()..).is_some_and(|rest| rest.iter().all(|cell| cell.is_empty()))
    }

    /// The heading of a column that is not read, though its name and its cell say that it matters.
    pub fn rival(&self, row: &Row, cells: &[&[u8]]) -> Option<&String> {
        let square = self.rivals.iter().find(|&&it| self.square(it, cells).is_ok()).map(|it| it[0]);
        let mut unread = self.concerns.iter().filter(|(at, _)| !self.reads(*at));
        let other = unread.find(|(at, it)| it.matters(cells[*at], row, self.options));
        square.or(other.map(|it| it.0)).map(|at| &self.headings[at])
    }

    pub fn square(&self, [x, y]: Columns, cells: &[&[u8]]) -> Result<Written, Fault> {
        match cells[x] {
            _ if x == y => self.cell(x, cells, one_square),
            &[file] if file.is_ascii_alphabetic() && self.names[x].contains("file") => {
                self.cell(y, cells, |rank| {
                    let name = format!("{}{}", char::from(file), number(rank)?);
                    Written::from_name(name.as_bytes()).ok_or(Fault::RankBelowOne)
                })
            }
            _ => Ok(Written::numbers(self.cell(x, cells, number)?, self.cell(y, cells, number)?)),
        }
    }

    /// The cells must fit.
    pub fn read(&self, cells: &[&[u8]]) -> Result<Row, Fault> {
        self.row(cells, |columns| self.square(columns, cells))
    }

    /// Reads the squares from free text, in the columns' order. `cells` has the board.
    pub fn read_freely(&self, text: &[u8], cells: &[&[u8]]) -> Option<Row> {
        let [free] = self.options.kind.read(text).ok()?[..] else { return None };
        let written = [free.from.unwrap_or(free.to), free.to];
        let place = |column| self.squares.as_flattened().iter().filter(|&&it| it < column).count();
        let value = |place: usize| [written[place / 2].x, written[place / 2].y][place % 2];
        let has_numbers = |place: usize| written[place / 2].notation == Notation::Numbers;
        let square = |columns: Columns| match columns.map(place) {
            [x, y] if x != y && has_numbers(x) && has_numbers(y) => {
                Ok(Written::numbers(value(x), value(y)))
            }
            // A name cannot be taken apart.
            [x, y] => (x / 2 == y / 2).then_some(written[x / 2]).ok_or(Fault::EmptyCell),
        };
        self.row(cells, square).ok()
    }

    fn row(
        &self,
        cells: &[&[u8]],
        square: impl Fn(Columns) -> Result<Written, Fault>,
    ) -> Result<Row, Fault> {
        let upright = |&columns: &Columns| {
            let mut square = square(columns)?;
            // A row that is off the maze stays as it is written, for the message.
            if let Some(all) = self.options.upward.as_ref().filter(|it| it.contains(&square.y))
                && (self.counts_down(columns) && square.notation == Notation::Numbers)
            {
                square.y = all.start() + all.end() - square.y;
            }
            Ok::<_, Fault>(square)
        };
        let from = self.squares.iter().rev().nth(1).map(upright).transpose()?;
        let to = upright(&self.squares[self.squares.len() - 1])?;
        let side = |column| self.cell(column, cells, Sides::side);
        let board = self.board.map(|[x, y]| match x == y {
            true => self.cell(x, cells, |it| String::from_utf8_lossy(it).parse()),
            false => Ok(BoardSpec::Rectangle(Sides(side(x)?, side(y)?))),
        });
        Ok(Row { from, to, board: board.transpose()? })
    }

    fn cell<V, E: Into<Fault>>(
        &self,
        at: usize,
        cells: &[&[u8]],
        read: impl Fn(&[u8]) -> Result<V, E>,
    ) -> Result<V, Fault> {
        let value = if cells[at].is_empty() {
            Err(Fault::EmptyCell)
        } else {
            read(cells[at]).map_err(E::into)
        };
        value.map_err(|fault| Fault::InColumn(Excerpt::of(&self.headings[at]), fault.into()))
    }
}
