//! A header that names the columns, and the rows under it.

use super::cells::cells;
use super::plain::Form;
use crate::text::{Squares, Written, number, squares};

/// Names for the two ends, starts before goals. They stand alone, or join an axis on either side.
const ENDS: [&str; 21] = [
    "0",
    "1",
    "a",
    "s",
    "from",
    "start",
    "source",
    "src",
    "origin",
    "knight",
    "",
    "2",
    "b",
    "t",
    "to",
    "end",
    "target",
    "goal",
    "destination",
    "dest",
    "dst",
];
const AXES: [[&str; 2]; 4] = [["x", "y"], ["file", "rank"], ["col", "row"], ["column", "row"]];

/// Where one square stands in a row.
#[derive(Clone, Copy, PartialEq)]
enum Columns {
    Apart(usize, usize),
    Together(usize),
}

pub struct Header {
    /// A space stands for any run of spaces and tabs.
    separator: u8,
    names: Vec<String>,
    squares: Vec<Columns>,
}

impl Header {
    /// `None` if the line names no squares; an error if it names them in a way that is unclear.
    pub fn find(text: &[u8], wanted: usize) -> Option<Result<Self, String>> {
        b"\t;, ".iter().find_map(|&separator| {
            let cells = cells(text, separator).ok()?;
            let mut names: Vec<String> = cells.into_iter().map(simplified).collect();
            names.truncate(names.iter().rposition(|name| !name.is_empty())? + 1);
            let squares = choose(&names, wanted)?;
            Some(squares.map(|squares| Self { separator, names, squares }))
        })
    }

    /// The short cut's form, if the columns are just the numbers, in their usual order.
    pub fn plain_form(&self) -> Option<Form> {
        let usual = [Columns::Apart(0, 1), Columns::Apart(2, 3)];
        let squares = self.squares.len();
        (self.squares == usual[..squares] && self.names.len() == 2 * squares)
            .then_some(Form { squares, separator: Some(self.separator) })
    }

    pub fn read(&self, text: &[u8]) -> Result<Squares, String> {
        let cells = cells(text, self.separator)?;
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        // A cell too many or too few would shift the others into the wrong columns.
        if filled > self.names.len() || cells.len() < self.names.len() {
            return Err(format!(
                "the header has {} columns, but this row has {filled}",
                self.names.len()
            ));
        }
        let in_column =
            |column: usize| move |fault| format!("column {}: {fault}", self.names[column]);
        let coordinate = |column: usize| match cells[column] {
            [] => Err(in_column(column)("the cell is empty".into())),
            cell => number(cell).map_err(in_column(column)),
        };
        let square = |&columns| match columns {
            Columns::Apart(x, y) => Ok(Written::numbers(coordinate(x)?, coordinate(y)?)),
            Columns::Together(column) => {
                squares(cells[column], 1).map(|found| found.to).map_err(in_column(column))
            }
        };
        let first = square(&self.squares[0])?;
        Ok(match self.squares.get(1) {
            Some(second) => Squares { from: Some(first), to: square(second)? },
            None => Squares { from: None, to: first },
        })
    }
}

/// `From X`, `from_x` and `fromX` are all `fromx`.
fn simplified(name: &[u8]) -> String {
    let letters = name.iter().filter(|byte| byte.is_ascii_alphanumeric());
    let simple: String = letters.map(|&byte| char::from(byte.to_ascii_lowercase())).collect();
    if simple.is_empty() && !name.is_empty() { "?".into() } else { simple }
}

fn choose(names: &[String], wanted: usize) -> Option<Result<Vec<Columns>, String>> {
    let columns_named = |end: &str, part: &str| -> Vec<usize> {
        let is_named = |name: &String| {
            name.strip_prefix(end) == Some(part) || name.strip_suffix(end) == Some(part)
        };
        (0..names.len()).filter(|&column| is_named(&names[column])).collect()
    };
    let (mut apart, mut together, mut is_repeated) = (Vec::new(), Vec::new(), false);
    for end in ENDS {
        for [x, y] in AXES {
            let (xs, ys) = (columns_named(end, x), columns_named(end, y));
            if let (Some(&x), Some(&y)) = (xs.first(), ys.first()) {
                is_repeated |= xs.len() + ys.len() > 2;
                apart.push(Columns::Apart(x, y));
            }
        }
        // A single letter or digit is too slight a name for a whole square.
        let alone = if end.len() > 1 { columns_named(end, "") } else { Vec::new() };
        together
            .extend(alone.into_iter().chain(columns_named(end, "square")).map(Columns::Together));
    }

    // Beside x1, y1, x2 and y2, a column named `source` is just another column.
    if apart.len() < wanted {
        apart.append(&mut together);
    }
    match apart.len() {
        _ if is_repeated => Some(Err("the header names a column twice".into())),
        found if found < wanted => None,
        found if found == wanted => Some(Ok(apart)),
        found => {
            Some(Err(format!("the header names {found} squares, but a row should have {wanted}")))
        }
    }
}
