//! The names that a header may give its columns.

use super::HeaderError;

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

/// Names for the two ends of a trip. They stand alone, or join an axis on either side.
///
/// Of two ends, the earlier here is the start. So `1` follows `0` but comes before `2`, and a bare
/// `x,y` is the goal beside `from_x` but the start beside `to_x`.
#[rustfmt::skip]
const ENDS: [&str; 21] = [
    "0", "1", "a", "s", "from", "start", "source", "src", "origin", "knight",
    "",
    "2", "b", "t", "to", "end", "target", "goal", "destination", "dest", "dst",
];

/// Ends that belong together, which settles a header that names a third.
const PAIRS: [[&str; 2]; 5] =
    [["from", "to"], ["start", "end"], ["start", "goal"], ["source", "target"], ["src", "dst"]];

const AXES: [[&str; 2]; 4] = [["x", "y"], ["file", "rank"], ["col", "row"], ["column", "row"]];

/// `From X`, `from_x` and `fromX` are all `fromx`.
pub fn simplified(name: &str) -> String {
    let simple = name.replace(|it: char| !it.is_ascii_alphanumeric(), "").to_ascii_lowercase();
    if simple.is_empty() && !name.is_empty() { "?".into() } else { simple }
}

pub fn find_squares(names: &[String], wanted: usize) -> Result<Vec<Columns>, HeaderError> {
    if let Some(squares) = numbered_by_pandas(names, wanted) {
        return Ok(squares);
    }
    let mut found = apart(names, &AXES);
    // Beside x1, y1, x2 and y2, a column named `source` is just another column.
    if found.len() < wanted {
        found.extend(together(names));
    }
    // These are so slight that they count only where the other names do not suffice.
    if found.len() < wanted {
        found.extend(apart(names, &[["c", "r"]]));
    }
    found.sort_by_key(|(end, _)| ENDS.iter().position(|known| known == end));

    let has = |end: &&str| found.iter().any(|(named, _)| named == end);
    let pairs: Vec<_> = PAIRS.iter().filter(|pair| pair.iter().all(has)).collect();
    if let ([pair], 2) = (&pairs[..], wanted) {
        found.retain(|(end, _)| pair.contains(end));
    }
    let is_repeated =
        |&column: &usize| names.iter().filter(|&name| *name == names[column]).count() > 1;
    match found.len() {
        named if named < wanted => Err(HeaderError::TooFew),
        _ if found.iter().any(|it| it.1.both().iter().any(is_repeated)) => {
            Err(HeaderError::Repeated)
        }
        named if named > wanted => Err(HeaderError::TooMany { named, wanted }),
        _ => Ok(found.into_iter().map(|(_, columns)| columns).collect()),
    }
}

pub fn names_a_square(heading: &str) -> bool {
    let names = [simplified(heading)];
    together(&names).next().is_some() || matches!(&*names[0], "wall" | "walls" | "blocked")
}

pub fn find_board(names: &[String]) -> Option<Columns> {
    let named = |wanted: &str| names.iter().position(|name| name == wanted);
    let sides = named("width").zip(named("height"));
    sides.map(|(x, y)| Columns::Apart(x, y)).or(named("board").map(Columns::Together))
}

/// pandas heads its index with nothing, and columns without names with 0, 1, 2…
fn numbered_by_pandas(names: &[String], wanted: usize) -> Option<Vec<Columns>> {
    let (_, labels) = names.split_first().filter(|(index, _)| index.is_empty())?;
    let is_numbered = labels.iter().zip(0..).all(|(label, place)| label.parse() == Ok(place));
    let is_apart = labels.len() == 2 * wanted;
    let place = |n| if is_apart { Columns::Apart(2 * n - 1, 2 * n) } else { Columns::Together(n) };
    (is_numbered && (is_apart || labels.len() == wanted)).then(|| (1..=wanted).map(place).collect())
}

/// The columns whose name is `part`, with one of the ends before or after it.
fn named<'a>(names: &'a [String], part: &'a str) -> impl Iterator<Item = (&'static str, usize)> {
    names.iter().enumerate().filter_map(move |(column, name)| {
        let known = |rest: &str| ENDS.iter().find(|&&end| end == rest).copied();
        let end = name.strip_prefix(part).and_then(known);
        Some((end.or_else(|| known(name.strip_suffix(part)?))?, column))
    })
}

fn apart(names: &[String], axes: &[[&str; 2]]) -> Vec<(&'static str, Columns)> {
    let mut found = Vec::new();
    for [x, y] in axes {
        for (end, x) in named(names, x) {
            let ys = named(names, y).filter(|&(other, _)| other == end);
            // Two are enough to show that the header is unclear.
            found.extend(ys.take(2).map(|(_, y)| (end, Columns::Apart(x, y))));
            if found.len() > ENDS.len() {
                return found;
            }
        }
    }
    found
}

fn together(names: &[String]) -> impl Iterator<Item = (&'static str, Columns)> {
    // A single letter or digit is too slight a name for a whole square.
    let alone = named(names, "").filter(|(end, _)| end.len() > 1);
    alone.chain(named(names, "square")).map(|(end, column)| (end, Columns::Together(column)))
}
