//! A picture as a chess diagram in SVG, made to be printed without colour.

use std::io::{self, Write};

use knight_query::{Chessman, Colour, Engine, Man, Refusal, Role, RowOrder, Square};

use super::arrows::{self, badge};
use super::chessmen;
use super::grid::{Cell, Picture};

/// The side of a square, in the drawing's units.
const SIDE: i64 = 100;

/// A mark that covers a square, and what the key says of it.
type Mark = (&'static str, &'static str);

/// A browser would print a pattern as a blurred image, so each line of the hatching is drawn.
const ATTACKED: Mark = (
    r#"<path d="M0 10L10 0M0 30L30 0M0 50L50 0M0 70L70 0M0 90L90 0M10 100L100 10M30 100L100 30M50 100L100 50M70 100L100 70M90 100L100 90" stroke="black" stroke-width="2"/>"#,
    "attacked by the other side",
);
const STOP: Mark = (
    r#"<rect x="5" y="5" width="90" height="90" fill="none" stroke="black" stroke-width="7"/>"#,
    "a stop",
);
const AVOIDED: Mark =
    (r#"<path d="M22 22L78 78M78 22L22 78" stroke="black" stroke-width="9"/>"#, "to be avoided");
const GOAL: Mark = (
    r#"<circle cx="50" cy="50" r="43" fill="white" stroke="black" stroke-width="8"/><circle cx="50" cy="50" r="13"/>"#,
    "the goal",
);

pub struct Diagram<'a> {
    picture: &'a Picture,
    /// In squares.
    columns: i64,
    rows: i64,
    is_turned: bool,
    /// The piece that travels comes last.
    men: Vec<Man>,
    /// Each mark that is in use, with its squares.
    marks: Vec<(Mark, Vec<Square>)>,
}

impl<'a> Diagram<'a> {
    /// `from` is the square of the piece that travels.
    pub fn new(picture: &'a Picture, engine: &mut Engine, from: Square) -> Result<Self, Refusal> {
        let (attacked, position) = (engine.attacked(from)?, engine.position());
        let mut men = Vec::from_iter(position.iter().flat_map(|it| it.men()).copied());
        let is_avoided = |&square: &Square| {
            matches!(picture.cell(square).0, Cell::Blocked)
                && !attacked.contains(&square)
                && men.iter().all(|man| man.at != square)
        };
        let avoided = Vec::from_iter(picture.window.squares().filter(is_avoided));
        let (stops, goals) = (picture.stops.clone(), picture.goals.clone());
        let mut marks =
            vec![(GOAL, goals), (ATTACKED, attacked), (AVOIDED, avoided), (STOP, stops)];
        marks.retain(|(_, squares)| !squares.is_empty());

        // If a position leaves the colour open, the answer holds for either.
        let usual = Chessman { colour: Colour::White, role: Role::Knight };
        let piece = position.map_or(usual, |it| it.traveller(from, Colour::White));
        men.retain(|man| man.at != from);
        men.push(Man { at: from, piece });
        let (columns, rows) = (picture.column_labels.len() as i64, picture.rows.len() as i64);
        let is_turned = position.is_some() && picture.order == RowOrder::TopDown;
        Ok(Self { picture, columns, rows, is_turned, men, marks })
    }

    /// As a file of its own, with a key to its marks.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        self.draw(true, out)
    }

    /// As a part of a page, which has the key.
    pub fn write_on_a_page(&self, out: &mut impl Write) -> io::Result<()> {
        self.draw(false, out)
    }

    /// Each mark that is in use, as a drawing in a square of 100, and what it means.
    pub fn key(&self) -> impl Iterator<Item = Mark> {
        self.marks.iter().map(|(mark, _)| *mark)
    }

    fn draw(&self, has_key: bool, out: &mut impl Write) -> io::Result<()> {
        self.board(has_key, out)?;
        for (line, ((mark, meaning), squares)) in (0..).zip(&self.marks) {
            squares.iter().try_for_each(|&square| self.put(square, mark, out))?;
            if has_key {
                let letter = self.letter();
                let y = self.rows * SIDE + self.margins().1 + line * self.key_line();
                let scale = format!("{:.2}", letter as f64 * 0.014);
                let scale = scale.trim_start_matches('0');
                writeln!(
                    out,
                    r#"<g transform="translate(0 {y}) scale({scale})">{mark}<rect width="100" height="100" fill="none" stroke="black" stroke-width="3"/></g><text x="{}" y="{}" text-anchor="start">{meaning}</text>"#,
                    letter * 58 / 30,
                    y + letter * 31 / 30
                )?;
            }
        }
        self.men.iter().try_for_each(|man| self.put(man.at, &chessmen::drawn(man.piece), out))?;
        for (&square, turns) in &self.picture.turns {
            self.put(square, &numbered(turns), out)?;
        }
        if self.picture.route.is_empty() {
            self.distances(out)?;
        }
        let points = self.picture.route.iter().map(|&square| self.middle(square));
        arrows::write(&Vec::from_iter(points), out)?;
        writeln!(out, "</svg>")
    }

    /// The size of the labels, which grows with the board so that they stay legible on a page.
    fn letter(&self) -> i64 {
        30 * self.columns.max(self.rows).max(8) / 8
    }

    fn key_line(&self) -> i64 {
        self.letter() * 56 / 30
    }

    /// The width of the longest of some labels, with a space beside it.
    fn room_for<'b>(&self, labels: impl Iterator<Item = &'b String>) -> i64 {
        let characters = labels.map(String::len).fold(2, usize::max) as i64;
        self.letter() * (2 * 10 + characters * 18) / 30
    }

    /// The room beside the board, and above and below it.
    fn margins(&self) -> (i64, i64) {
        let Picture { column_labels, rows, .. } = self.picture;
        let labels = self.room_for(rows.iter().map(|row| &row.label));
        (
            labels.max(self.room_for(column_labels.iter()) / 2).max(2 * self.letter()),
            2 * self.letter(),
        )
    }

    fn board(&self, has_key: bool, out: &mut impl Write) -> io::Result<()> {
        let (width, height, letter) = (self.columns * SIDE, self.rows * SIDE, self.letter());
        let ((left, top), key_lines) =
            (self.margins(), self.marks.len() as i64 * i64::from(has_key));
        let across = if key_lines > 0 { width.max(letter * 500 / 30) } else { width } + 2 * left;
        let down = height + 2 * top + key_lines * self.key_line();
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="-{left} -{top} {across} {down}" font-family="sans-serif" font-size="{letter}" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">
<rect x="-{left}" y="-{top}" width="{across}" height="{down}" fill="white"/>"#,
            across * 6 / 10,
            down * 6 / 10,
        )?;
        let Picture { window, column_labels, rows, .. } = self.picture;
        for square in window.squares().filter(|(x, y)| (x ^ y) & 1 == 0) {
            self.put(square, r##"<rect width="100" height="100" fill="#c4c4c4"/>"##, out)?;
        }
        writeln!(
            out,
            r#"<rect width="{width}" height="{height}" fill="none" stroke="black" stroke-width="4"/>"#
        )?;
        // Labels that need more room than a square are left out in between.
        let every = |room: i64| (room as usize).div_ceil(SIDE as usize);
        let columns = (window.low.0..=window.high.0).zip(column_labels);
        for (x, label) in columns.step_by(every(self.room_for(column_labels.iter()))) {
            let (x, y) = (self.middle((x, window.low.1)).0, height + letter * 4 / 3);
            writeln!(out, r#"<text x="{x}" y="{y}">{label}</text>"#)?;
        }
        let labels = rows.iter().map(|row| &row.label);
        let x = self.room_for(labels.clone()) / 2;
        for (row, label) in (0..).zip(labels).step_by(every(letter)) {
            let y = row * SIDE + SIDE / 2 + letter / 3;
            writeln!(out, r#"<text x="-{x}" y="{y}">{label}</text>"#)?;
        }
        Ok(())
    }

    /// With the first rank on top a position is turned, not mirrored: that is Black's view.
    fn middle(&self, square: Square) -> (i64, i64) {
        let (column, row) = self.picture.place(square);
        let column = if self.is_turned { self.columns - 1 - column } else { column };
        (column * SIDE + SIDE / 2, row * SIDE + SIDE / 2)
    }

    /// Draws on a square, if it is in the window.
    fn put(&self, square: Square, drawing: &str, out: &mut impl Write) -> io::Result<()> {
        if !self.picture.window.contains(square) {
            return Ok(());
        }
        let (x, y) = self.middle(square);
        let (x, y) = (x - SIDE / 2, y - SIDE / 2);
        writeln!(out, r#"<g transform="translate({x} {y})">{drawing}</g>"#)
    }

    /// A map's numbers. Beside a piece, one goes in the corner.
    fn distances(&self, out: &mut impl Write) -> io::Result<()> {
        for square in self.picture.window.squares() {
            let (cell, text) = self.picture.cell(square);
            let drawing = match (cell, self.men.iter().any(|man| man.at == square)) {
                (Cell::Moves(moves), true) => badge((81, 19), *moves),
                (Cell::Moves(_) | Cell::Unreachable, false) => {
                    format!(r#"<text x="50" y="66" font-size="46">{text}</text>"#)
                }
                _ => continue,
            };
            self.put(square, &drawing, out)?;
        }
        Ok(())
    }
}

/// The turns of a stop, at the top of its square. A white rim keeps them clear of a piece.
fn numbered(turns: &str) -> String {
    let size = 34.min(140 / turns.len());
    format!(
        r#"<text x="88" y="40" font-size="{size}" font-weight="bold" text-anchor="end" stroke="white" stroke-width="6" paint-order="stroke">{turns}</text>"#
    )
}
