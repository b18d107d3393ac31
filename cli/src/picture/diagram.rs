//! A chess position as a diagram in SVG, made to be printed without colour.

use std::io::{self, Write};

use knight_query::{Colour, Position, RowOrder, Square};

use super::chessmen;
use super::grid::{Cell, Picture};

/// The side of a square, and the room round the board, in the drawing's units.
const SIDE: i64 = 100;
const MARGIN: i64 = 60;
const KEY_LINE: i64 = 56;

const DEFINITIONS: &str = r#"<defs><pattern id="attacked" width="14" height="14" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M7 0V14" stroke="black" stroke-width="2"/></pattern></defs>"#;

/// A mark that covers a square, and what the key says of it.
type Mark = (&'static str, &'static str);

const ATTACKED: Mark =
    (r#"<rect width="100" height="100" fill="url(#attacked)"/>"#, "attacked by the other side");
const STOP: Mark = (
    r#"<rect x="5" y="5" width="90" height="90" fill="none" stroke="black" stroke-width="7"/>"#,
    "a stop",
);

const AVOIDED: Mark =
    (r#"<path d="M22 22L78 78M78 22L22 78" stroke="black" stroke-width="9"/>"#, "to be avoided");

struct Diagram<'a, W> {
    picture: &'a Picture,
    /// In squares.
    columns: i64,
    rows: i64,
    out: W,
}

/// `attacked` has the squares that a safe route keeps off.
pub fn write(
    picture: &Picture,
    position: &Position,
    from: Square,
    attacked: Vec<Square>,
    out: &mut impl Write,
) -> io::Result<()> {
    let is_avoided = |&square: &Square| {
        matches!(picture.cell(square).0, Cell::Blocked)
            && !attacked.contains(&square)
            && position.piece_on(square).is_none()
    };
    let avoided = Vec::from_iter(picture.window.squares().filter(is_avoided));
    let marks = [(ATTACKED, &attacked), (AVOIDED, &avoided), (STOP, &picture.stops)];
    let marks = Vec::from_iter(marks.into_iter().filter(|(_, squares)| !squares.is_empty()));
    let (columns, rows) = (picture.column_labels.len() as i64, picture.rows.len() as i64);
    let mut diagram = Diagram { picture, columns, rows, out };

    diagram.board(marks.len() as i64)?;
    for (line, ((mark, meaning), squares)) in (0..).zip(marks) {
        squares.iter().try_for_each(|&square| diagram.put(square, mark))?;
        diagram.key(line, mark, meaning)?;
    }
    for man in position.men().iter().filter(|man| man.at != from) {
        diagram.put(man.at, &chessmen::drawn(man.piece))?;
    }
    // If the position leaves its colour open, the answer holds for either.
    diagram.put(from, &chessmen::drawn(position.traveller(from, Colour::White)))?;
    if picture.route.is_empty() {
        diagram.distances(|square| square == from || position.piece_on(square).is_some())?;
    }
    diagram.arrows()?;
    writeln!(diagram.out, "</svg>")
}

impl<W: Write> Diagram<'_, W> {
    fn board(&mut self, key_lines: i64) -> io::Result<()> {
        let (width, height) = (self.columns * SIDE, self.rows * SIDE);
        let across = if key_lines > 0 { width.max(5 * SIDE) } else { width } + 2 * MARGIN;
        let down = height + 2 * MARGIN + key_lines * KEY_LINE;
        writeln!(
            self.out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="-{MARGIN} -{MARGIN} {across} {down}" font-family="sans-serif" font-size="30" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">
{DEFINITIONS}
<rect x="-{MARGIN}" y="-{MARGIN}" width="{across}" height="{down}" fill="white"/>"#,
            across * 6 / 10,
            down * 6 / 10,
        )?;
        for square in self.picture.window.squares().filter(|(x, y)| (x + y) % 2 == 0) {
            self.put(square, r##"<rect width="100" height="100" fill="#c4c4c4"/>"##)?;
        }
        writeln!(
            self.out,
            r#"<rect width="{width}" height="{height}" fill="none" stroke="black" stroke-width="4"/>"#
        )?;
        let Picture { window, column_labels, rows, .. } = self.picture;
        for (x, label) in (window.low.0..).zip(column_labels) {
            let x = self.middle((x, window.low.1)).0;
            writeln!(self.out, r#"<text x="{x}" y="{}">{label}</text>"#, height + 40)?;
        }
        for (row, label) in (0..).zip(rows.iter().map(|row| &row.label)) {
            writeln!(self.out, r#"<text x="-28" y="{}">{label}</text>"#, row * SIDE + 60)?;
        }
        Ok(())
    }

    /// With the first rank on top the board is turned, not mirrored: that is Black's view.
    fn middle(&self, square: Square) -> (i64, i64) {
        let (column, row) = self.picture.place(square);
        let is_turned = self.picture.order == RowOrder::TopDown;
        let column = if is_turned { self.columns - 1 - column } else { column };
        (column * SIDE + SIDE / 2, row * SIDE + SIDE / 2)
    }

    /// Draws on a square, if it is in the window.
    fn put(&mut self, square: Square, drawing: &str) -> io::Result<()> {
        if !self.picture.window.contains(square) {
            return Ok(());
        }
        let (x, y) = self.middle(square);
        let (x, y) = (x - SIDE / 2, y - SIDE / 2);
        writeln!(self.out, r#"<g transform="translate({x} {y})">{drawing}</g>"#)
    }

    fn key(&mut self, line: i64, mark: &str, meaning: &str) -> io::Result<()> {
        let y = self.rows * SIDE + MARGIN + line * KEY_LINE;
        writeln!(
            self.out,
            r#"<g transform="translate(0 {y}) scale(.42)">{mark}<rect width="100" height="100" fill="none" stroke="black" stroke-width="3"/></g><text x="58" y="{}" text-anchor="start">{meaning}</text>"#,
            y + 31
        )
    }

    /// A map's numbers. Beside a piece, one goes in the corner.
    fn distances(&mut self, is_occupied: impl Fn(Square) -> bool) -> io::Result<()> {
        for square in self.picture.window.squares() {
            let (cell, text) = self.picture.cell(square);
            let drawing = match (cell, is_occupied(square)) {
                (Cell::Moves(moves), true) => badge((81, 19), *moves),
                (Cell::Moves(_) | Cell::Unreachable, false) => {
                    format!(r#"<text x="50" y="66" font-size="46">{text}</text>"#)
                }
                _ => continue,
            };
            self.put(square, &drawing)?;
        }
        Ok(())
    }

    /// The numbers come last, so that no arrow crosses one.
    fn arrows(&mut self) -> io::Result<()> {
        let points = Vec::from_iter(self.picture.route.iter().map(|&square| self.middle(square)));
        let mut badges: Vec<((i64, i64), u64)> = Vec::new();
        for (&from, (&to, number)) in points.iter().zip(points.iter().skip(1).zip(1..)) {
            writeln!(self.out, "{}", arrow(from, to))?;
            // Arrows that cross or turn back share their middle.
            let places = [50, 32, 66, 20].map(|percent| {
                let along = |from: i64, to: i64| from + (to - from) * percent / 100;
                (along(from.0, to.0), along(from.1, to.1))
            });
            let is_clear = |&(x, y): &(i64, i64)| {
                badges.iter().all(|(at, _)| (at.0 - x).pow(2) + (at.1 - y).pow(2) > 36 * 36)
            };
            badges.push((places.into_iter().find(is_clear).unwrap_or(places[0]), number));
        }
        badges.into_iter().try_for_each(|(at, number)| writeln!(self.out, "{}", badge(at, number)))
    }
}

/// The arrow stops short of both middles, where pieces may stand.
fn arrow(from: (i64, i64), to: (i64, i64)) -> String {
    let (dx, dy) = ((to.0 - from.0) as f64, (to.1 - from.1) as f64);
    let (tip, degrees) = (dx.hypot(dy) - 16.0, dy.atan2(dx).to_degrees());
    let neck = tip - 30.0;
    format!(
        r#"<path d="M20 -4H{neck:.0}v-11L{tip:.0} 0L{neck:.0} 15v-11H20Z" transform="translate({} {}) rotate({degrees:.1})" stroke="white" stroke-width="3"/>"#,
        from.0, from.1
    )
}

fn badge((x, y): (i64, i64), number: u64) -> String {
    let size = if number < 10 { 26 } else { 21 };
    format!(
        r#"<circle cx="{x}" cy="{y}" r="17" fill="white" stroke="black" stroke-width="3"/><text x="{x}" y="{}" font-size="{size}" font-weight="bold">{number}</text>"#,
        y + size * 36 / 100
    )
}
