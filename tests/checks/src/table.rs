//! A random table in a random dialect, with awkward ids, notes and broken cells.

use oracle::Point;

use crate::dice::Dice;

const IDS: [&str; 13] =
    ["7", "#1", "#x-2", "a1", "'90s", "r 5", "a,b;c", "(", "5\" nail", "#", "# one", "no #2", ""];
const NOTES: [&str; 14] = [
    "#",
    "# of 2",
    "x # y, z",
    "",
    "fine",
    "it's",
    "item #3",
    ":(",
    "(a, b)",
    "say \"hi\"",
    "one\ntwo",
    "\n\n#x,\n",
    "from here\nto there",
    "é€",
];
const BROKEN: [&str; 9] =
    ["#N/A", "#WERT!", "#ЗНАЧ!", "2.5", "1.23457E+18", "NA", "1.000", "z", "99999999999999999999"];
/// Only a table's columns tell these from a comment, a header or a blank line.
const BROKEN_IN_A_TABLE: [&str; 8] = ["", "", "NA", "start", "end", "#", "#todo", "n#a"];
const NOTE_HEADINGS: [&str; 4] = ["note", "Total # of tries", "No #", "Note\n(text)"];
const HEADINGS: [[&str; 4]; 3] =
    [["x1", "y1", "x2", "y2"], ["From X", "From Y", "To X", "To Y"], ["c1", "r1", "c2", "r2"]];

#[derive(Debug)]
pub struct Table {
    pub bytes: Vec<u8>,
    /// For `--columns`, which then needs `--skip 1`.
    pub columns: Option<String>,
    /// Each record's first line, and its trip unless it is broken.
    pub records: Vec<(u64, Option<[Point; 2]>)>,
    /// The header and the records as they are written, without their line ends.
    lines: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Head {
    None,
    Header,
    Commented,
    Listed,
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Coordinate(usize),
    Id,
    Note,
}

struct Dialect {
    separator: &'static str,
    line_end: &'static str,
    quotes_all: bool,
}

impl Dialect {
    fn line(&self, cells: &[String]) -> String {
        let written = |cell: &String| {
            let needs_quotes = cell.contains(['"', '\n'])
                || cell.contains(self.separator)
                || (cell.is_empty() && self.separator == " ");
            let is_grouped = self.separator == " " && cell.starts_with(['(', '\'']);
            // Bare, these would start a comment.
            let is_comment = cell.starts_with("# ")
                || (self.separator == " " && cell.starts_with('#') && cell.len() == 1);
            if self.quotes_all || needs_quotes || is_grouped || is_comment {
                format!("\"{}\"", cell.replace('"', "\"\""))
            } else {
                cell.clone()
            }
        };
        cells.iter().map(written).collect::<Vec<_>>().join(self.separator) + "\n"
    }
}

impl Table {
    pub fn draw(dice: &mut impl Dice) -> Self {
        let head =
            dice.pick(&[Head::Header, Head::Header, Head::None, Head::Commented, Head::Listed]);
        let dialect = Dialect {
            separator: dice.pick(&[",", ";", "\t", " "]),
            line_end: dice.pick(&["\n", "\r\n", "\r"]),
            quotes_all: head != Head::Commented && dice.one_in(4),
        };
        let columns = draw_columns(dice, head);
        let headings = if head == Head::Header { dice.pick(&HEADINGS) } else { HEADINGS[0] };
        let note_heading = if head == Head::Header { dice.pick(&NOTE_HEADINGS) } else { "note" };
        let name = |column: &Column| match column {
            Column::Coordinate(place) => headings[*place].to_string(),
            _ if head == Head::Listed => "_".into(),
            Column::Id => "id".into(),
            Column::Note => note_heading.into(),
        };
        let names: Vec<String> = columns.iter().map(name).collect();
        let mut text = match head {
            Head::None => String::new(),
            Head::Header => {
                dice.pick(&["", "Trips of 2026\n\n", "Trips from here to there\n"]).to_string()
                    + &dialect.line(&names)
            }
            Head::Commented => format!("# {}", dialect.line(&names)),
            Head::Listed => dialect.line(&vec!["V".into(); names.len()]),
        };

        let (mut records, mut lines) =
            (Vec::new(), Vec::from_iter(text.lines().last().map(String::from)));
        let is_table = matches!(head, Head::Header | Head::Listed);
        for row in 0..=dice.below(6) {
            text += dice.pick(&["", "", "", "\n", "# a note, with, three, commas\n"]);
            let values = [(); 4].map(|()| (dice.below(255) - 99) << dice.pick(&[0, 0, 0, 24]));
            // These could be the labels that pandas writes, so a file that starts so is refused.
            let values = if row == 0 && values == [0, 1, 2, 3] { [0; 4] } else { values };
            // A file with no good row is refused whole, and a comment is a header only above one.
            let broken = (row > 0 && dice.one_in(4)).then(|| dice.below(4) as usize);
            let is_wrecked = is_table && broken.is_some() && dice.one_in(2);
            let cell = |column: &Column| match *column {
                // One cell is filled, or the record would be a blank line.
                Column::Coordinate(place) if is_wrecked && broken == Some(place) => "NA".into(),
                Column::Coordinate(_) if is_wrecked => dice.pick(&BROKEN_IN_A_TABLE).into(),
                Column::Coordinate(place) if broken == Some(place) => dice.pick(&BROKEN).into(),
                Column::Coordinate(place) => spelt(dice, values[place]),
                // Where the first row may be one commented out, the reader cannot know the columns.
                Column::Id | Column::Note if row == 0 && head == Head::Commented => "7".into(),
                Column::Id => dice.pick(&IDS).into(),
                Column::Note => dice.pick(&NOTES).into(),
            };
            let trip = [(values[0], values[1]), (values[2], values[3])];
            records.push((1 + text.matches('\n').count() as u64, broken.is_none().then_some(trip)));
            let line = dialect.line(&columns.iter().map(cell).collect::<Vec<_>>());
            lines.push(line.trim_end_matches('\n').replace('\n', dialect.line_end));
            text += &line;
        }

        let text = text.replace('\n', dialect.line_end);
        let text = if dice.one_in(4) { text.trim_end_matches(['\r', '\n']) } else { &text };
        let bytes = match dice.below(8) {
            6 => format!("\u{feff}{text}").into_bytes(),
            7 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.into(),
        };
        Self { bytes, columns: (head == Head::Listed).then(|| names.join(",")), records, lines }
    }

    /// Whether the text has every line of the table whole, in order, with a separator after it.
    pub fn is_kept_in(&self, appended: &[u8]) -> bool {
        let appended = String::from_utf8_lossy(appended);
        let rest = self.lines.iter().try_fold(&*appended, |rest, line| {
            let mut places = rest.match_indices(line).map(|(at, _)| &rest[at + line.len()..]);
            places.find(|after| after.starts_with([',', ';', '\t', ' ']))
        });
        rest.is_some()
    }
}

fn draw_columns(dice: &mut impl Dice, head: Head) -> Vec<Column> {
    let mut columns: Vec<Column> = (0..4).map(Column::Coordinate).collect();
    if head != Head::None {
        columns.swap(dice.below(4) as usize, dice.below(4) as usize);
        for spare in [Column::Note, Column::Id] {
            let place = dice.pick(&[0, 2, 4, usize::MAX]);
            if place <= columns.len() {
                columns.insert(place, spare);
            }
        }
    }
    columns
}

fn spelt(dice: &mut impl Dice, value: i128) -> String {
    match dice.below(8) {
        5 => format!("{value:+}"),
        6 => format!("{value}.0"),
        7 => format!("{:.18e}", value as f64),
        _ => value.to_string(),
    }
}
