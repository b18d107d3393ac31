//! The names that a header may give its columns.

use knight_query::AXIS_NAMES;

use super::HeaderError;

/// The columns of x and y, or of a width and a height. They are one if a cell holds the whole.
pub type Columns = [usize; 2];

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

/// From the clearest to the slightest. Beside x1, y1, x2 and y2, `source` may be any column.
pub fn all_squares(names: &[String]) -> [Vec<(&'static str, Columns)>; 3] {
    // A single letter or digit is too slight a name for a whole square.
    let whole = named(names, "").filter(|(end, _)| end.len() > 1).chain(named(names, "square"));
    let whole = whole.map(|(end, at)| (end, [at; 2])).collect();
    let [clear @ .., slight] = AXIS_NAMES;
    [apart(names, &clear), whole, apart(names, &[slight])]
}

pub fn find_squares(names: &[String], wanted: usize) -> Result<Vec<Columns>, HeaderError> {
    // pandas and R head the index with nothing, and columns without names with 0, 1… or V1, V2…
    if let [index, labels @ ..] = names
        && index.is_empty()
        && labels
            .iter()
            .zip(0..)
            .all(|(label, place)| [format!("{place}"), format!("v{}", place + 1)].contains(label))
        && let Some(step) = [1, 2].into_iter().find(|step| labels.len() == step * wanted)
    {
        return Ok((0..wanted).map(|n| [n * step + 1, n * step + step]).collect());
    }
    let mut found = Vec::new();
    for squares in all_squares(names) {
        found.extend(if found.len() < wanted { squares } else { break });
    }
    found.sort_by_key(|(end, _)| ENDS.iter().position(|known| known == end));
    let has = |end: &&str| found.iter().any(|(named, _)| named == end);
    let pairs: Vec<_> = PAIRS.iter().filter(|pair| pair.iter().all(has)).collect();
    if let ([pair], 2) = (&pairs[..], wanted) {
        found.retain(|(end, _)| pair.contains(end));
    }
    let is_repeated = |at: usize| names.iter().filter(|&name| *name == names[at]).count() > 1;
    match found.len() {
        named if named < wanted => Err(HeaderError::TooFew),
        _ if found.iter().flat_map(|it| it.1).any(is_repeated) => Err(HeaderError::Repeated),
        named if named > wanted => Err(HeaderError::TooMany { named, wanted }),
        _ => Ok(found.into_iter().map(|(_, columns)| columns).collect()),
    }
}

pub fn find_board(names: &[String]) -> Option<Columns> {
    let named = |part| {
        names.iter().position(|it| it.strip_prefix("board").unwrap_or(it) == part && !it.is_empty())
    };
    named("width").zip(named("height")).map(Columns::from).or(named("").map(|at| [at; 2]))
}

/// Whether the name of a y calls it a row.
pub fn is_row(name: &str) -> bool {
    (name.starts_with('r') && !name.starts_with("rank"))
        || name.ends_with('r')
        || name.ends_with("row")
}

/// The columns whose name is `part`, with one of the ends before or after it.
fn named<'a>(names: &'a [String], part: &'a str) -> impl Iterator<Item = (&'static str, usize)> {
    let known = |rest: &str| ENDS.into_iter().find(|&end| end == rest);
    let end = move |name: &String| {
        name.strip_prefix(part).and_then(known).or_else(|| known(name.strip_suffix(part)?))
    };
    names.iter().zip(0..).filter_map(move |(name, at)| Some((end(name)?, at)))
}

fn apart(names: &[String], axes: &[[&str; 2]]) -> Vec<(&'static str, Columns)> {
    // This many are enough to show that a header is unclear.
    let named = |axis| named(names, axis).take(ENDS.len());
    let pairs =
        axes.iter().flat_map(|&[x, y]| named(x).flat_map(move |x| named(y).map(move |y| (x, y))));
    pairs.filter(|(x, y)| x.0 == y.0).map(|(x, y)| (x.0, [x.1, y.1])).collect()
}
