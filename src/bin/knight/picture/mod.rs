//! A part of the board with labelled axes, for the terminal or as SVG.

mod svg;
mod terminal;
pub mod window;

use std::io::{self, Write};

use crate::frontend::solver::Window;
use knight_moves::text::{Setting, Square, Written};

#[derive(Clone, Copy)]
pub enum Cell {
    Moves(u64),
    Unreachable,
    Blocked,
    Empty,
}

/// A background, as an index of the 256 terminal colours and for SVG.
type Colour = (u8, &'static str);

/// Light and dark take turns, so that neighbouring distances differ without colour vision too.
const PALETTE: [Colour; 6] = [
    (230, "#ffffd7"),
    (74, "#5fafd7"),
    (223, "#ffd7af"),
    (72, "#5faf87"),
    (189, "#d7d7ff"),
    (173, "#d7875f"),
];

impl Cell {
    fn text(self) -> String {
        match self {
            Self::Moves(moves) => moves.to_string(),
            Self::Unreachable => "-".into(),
            Self::Blocked => "#".into(),
            Self::Empty => ".".into(),
        }
    }

    fn colour(self) -> Option<Colour> {
        match self {
            Self::Moves(moves) => Some(PALETTE[(moves % PALETTE.len() as u64) as usize]),
            Self::Blocked => Some((246, "#949494")),
            Self::Unreachable | Self::Empty => None,
        }
    }
}

pub struct Picture {
    window: Window,
    column_labels: Vec<String>,
    /// From the top down, each with its label.
    rows: Vec<(String, Vec<Cell>)>,
    /// Columns and rows that a line joins.
    route: Vec<(i64, i64)>,
}

impl Picture {
    pub fn new(setting: &Setting, window: Window, cell: impl Fn(Square) -> Cell) -> Self {
        let Window { low, high } = window;
        let by_name =
            setting.is_algebraic() && [low, high].iter().all(|&at| Written::named(at).is_some());
        let column_label = |x| match by_name {
            true => char::from(b'a' + x as u8).to_string(),
            false => setting.counted(x).to_string(),
        };
        let row_label =
            |y: i64| if by_name { (y + 1).to_string() } else { setting.counted(y).to_string() };
        let row = |y| (row_label(y), (low.0..=high.0).map(|x| cell((x, y))).collect());
        Self {
            window,
            column_labels: (low.0..=high.0).map(column_label).collect(),
            rows: (low.1..=high.1).rev().map(row).collect(),
            route: Vec::new(),
        }
    }

    pub fn joining(mut self, route: &[Square]) -> Self {
        self.route =
            route.iter().map(|(x, y)| (x - self.window.low.0, self.window.high.1 - y)).collect();
        self
    }

    pub fn write(&self, as_svg: bool, out: &mut impl Write) -> io::Result<()> {
        if as_svg { svg::write(self, out) } else { terminal::write(self, out) }
    }

    /// The characters in the longest row label, and in the longest cell or column label.
    fn widths(&self) -> (usize, usize) {
        let cells = self.rows.iter().flat_map(|(_, cells)| cells).map(|cell| cell.text().len());
        let margin = self.rows.iter().map(|(label, _)| label.len()).max();
        (
            margin.unwrap_or(0),
            cells.chain(self.column_labels.iter().map(String::len)).max().unwrap_or(0),
        )
    }
}
