//! What a line holds.

use knight_query::{BoardSpec, TextError, Written, one_square, square_list, two_squares};

use super::LONGEST;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub from: Option<Written>,
    pub to: Written,
    pub board: Option<BoardSpec>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum RowKind {
    #[default]
    Trip,
    /// One square.
    Goal,
    /// The same, but a line of free text may list any number, and each is then a row.
    Wall,
}

impl Row {
    pub fn new(from: Option<Written>, to: Written) -> Self {
        Self { from, to, board: None }
    }
}

impl RowKind {
    pub fn squares(self) -> usize {
        if self == Self::Trip { 2 } else { 1 }
    }

    /// The most bytes in a record. Walls must all fit in memory anyway.
    pub fn longest(self) -> usize {
        if self == Self::Wall { usize::MAX } else { LONGEST }
    }

    /// Reads free text.
    pub fn read(self, text: &[u8]) -> Result<Vec<Row>, TextError> {
        Ok(match self {
            Self::Trip => vec![two_squares(text).map(|[from, to]| Row::new(Some(from), to))?],
            Self::Goal => vec![Row::new(None, one_square(text)?)],
            Self::Wall => square_list(text)?.into_iter().map(|it| Row::new(None, it)).collect(),
        })
    }
}
