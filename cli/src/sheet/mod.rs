//! Puzzles as one HTML file, made to be printed.
//!
//! Every text in it is made from numbers and fixed words, and none is copied from the user's input.
//! So nothing needs escaping.

use std::io::{self, Write};

use knight_query::{Count, Engine, Puzzles, Question, Square, Window};

use crate::args::Common;
use crate::failure::Failure;
use crate::picture::window::ON_A_SHEET;
use crate::picture::{Diagram, Picture};

const ON_A_PAGE: usize = 6;

/// A puzzle with its solution.
struct Solved {
    number: usize,
    from: Square,
    to: Square,
    route: Vec<Square>,
    routes: Count,
    window: Window,
}

struct Sheet<'a> {
    engine: &'a mut Engine,
    puzzles: &'a Puzzles,
    settings: &'a Common,
}

pub fn write(
    engine: &mut Engine,
    puzzles: &Puzzles,
    settings: &Common,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut sheet = Sheet { engine, puzzles, settings };
    // All are solved first, so that one that is too long to draw leaves no half of a file.
    let solved = puzzles.trips.iter().zip(1..).map(|(&trip, number)| sheet.solve(number, trip));
    let solved = solved.collect::<Result<Vec<_>, _>>()?;
    writeln!(
        out,
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{}</title>
<style>
{}</style>"#,
        sheet.title(),
        include_str!("style.css"),
    )?;
    solved.chunks(ON_A_PAGE).try_for_each(|page| sheet.puzzles(page, out))?;
    sheet.solutions(&solved, out)?;
    Ok(writeln!(out, "</html>")?)
}

impl Sheet<'_> {
    fn solve(&mut self, number: usize, (from, to): (Square, Square)) -> Result<Solved, Failure> {
        let question = Question::trip(self.puzzles.written(from), self.puzzles.written(to));
        let route = self.engine.route(&question)?.value.map_err(|_| Failure::Unreachable)?;
        let window = ON_A_SHEET.of_question(self.puzzles.axes.board(), &[from, to], route.clone());
        let window = window.map_err(|_| Failure::PuzzleTooLong(ON_A_SHEET.largest))?;
        let routes = self.engine.count(&question)?.value.map_err(|_| Failure::Unreachable)?;
        Ok(Solved { number, from, to, route: route.collect(), routes, window })
    }

    fn picture(&mut self, puzzle: &Solved) -> Result<Picture, Failure> {
        let Solved { from, to, window, .. } = *puzzle;
        let board = Picture::of_board(
            self.engine,
            self.puzzles.axes,
            from,
            window,
            self.settings.row_order(),
        )?;
        Ok(board.with_ends(from, vec![to]))
    }

    fn puzzles(&mut self, page: &[Solved], out: &mut impl Write) -> Result<(), Failure> {
        let pictures = page.iter().map(|it| self.picture(it)).collect::<Result<Vec<_>, _>>()?;
        let diagram = |(picture, it): (_, &Solved)| Diagram::new(picture, self.engine, it.from);
        let diagrams = pictures.iter().zip(page).map(diagram).collect::<Result<Vec<_>, _>>()?;
        writeln!(out, r#"<section class="puzzles"><header>{}"#, self.heading(&self.title()))?;
        writeln!(out, "<p>{}</p>", self.rules(page))?;
        key(&diagrams, out)?;
        writeln!(out, "</header>")?;
        for (diagram, puzzle) in diagrams.iter().zip(page) {
            figure(diagram, puzzle.number, &self.task(puzzle), out)?;
        }
        Ok(writeln!(out, "</section>")?)
    }

    fn solutions(&mut self, solved: &[Solved], out: &mut impl Write) -> Result<(), Failure> {
        writeln!(
            out,
            r#"<section class="solutions"><header>{}</header>"#,
            self.heading("Solutions")
        )?;
        for puzzle in solved {
            let picture = self.picture(puzzle)?.with_route(puzzle.route.clone(), &[]);
            let squares = puzzle.route.iter().map(|&it| self.puzzles.written(it).to_string());
            // A dash would run into a minus sign.
            let between = if self.puzzles.axes.is_algebraic() { " – " } else { " → " };
            let mut caption = Vec::from_iter(squares).join(between);
            if puzzle.routes != Count::from(1_u8) {
                caption += &format!("<br>One of {} solutions.", puzzle.routes);
            }
            figure(
                &Diagram::new(&picture, self.engine, puzzle.from)?,
                puzzle.number,
                &caption,
                out,
            )?;
        }
        Ok(writeln!(out, "</section>")?)
    }

    fn heading(&self, title: &str) -> String {
        format!("<h1>{title} <small>Seed {}</small></h1>", self.puzzles.draw.seed)
    }

    /// The piece's name with a capital, or else "Piece".
    fn name(&self) -> String {
        let mut name = self.engine.piece().to_string();
        name[..1].make_ascii_uppercase();
        if name.bytes().all(|it| it.is_ascii_alphabetic()) { name } else { "Piece".into() }
    }

    fn title(&self) -> String {
        format!("{} puzzles", self.name())
    }

    /// What a solver must know beside the diagram.
    fn rules(&self, page: &[Solved]) -> String {
        let (piece, mut rules) = (self.engine.piece(), Vec::new());
        let board = self.puzzles.axes.board();
        if page.iter().any(|puzzle| Some(puzzle.window) != board.window()) {
            let endless = if board.window().is_none() { ", which is endless" } else { "" };
            rules.push(format!("A diagram shows only a part of {}{endless}.", board.name()));
        }
        match piece.as_leaper().map(|leaper| leaper.legs()) {
            _ if self.engine.is_knight() => {}
            Some((a, b)) => {
                rules.push(format!("The piece jumps {a} along one axis and {b} along the other."))
            }
            None => {
                let moves = Vec::from_iter(piece.moves().iter().map(ToString::to_string));
                rules.push(format!("The piece moves by these offsets x,y: {}.", moves.join("; ")));
                rules.extend(
                    piece.has_legs().then(|| "An offset after a slash must be free.".into()),
                );
            }
        }
        if self.engine.position().is_some() {
            let chess = "No other piece moves. Capture only on the goal, and never leave your king in check.";
            rules.push(chess.into());
        }
        if self.settings.safe {
            rules.push("Land on no attacked square.".into());
        }
        rules.push(match self.puzzles.draw.is_unique {
            true => "Each puzzle has exactly one solution.".into(),
            false => "A puzzle may have several solutions.".into(),
        });
        rules.join(" ")
    }

    fn task(&self, &Solved { from, to, .. }: &Solved) -> String {
        let length = self.puzzles.draw.length;
        let (from, to) = (self.puzzles.written(from), self.puzzles.written(to));
        let moves = if length == 1 { "move" } else { "moves" };
        format!("{} from {from} to {to} in {length}&nbsp;{moves}", self.name())
    }
}

/// Each mark that the diagrams use, once.
fn key(diagrams: &[Diagram], out: &mut impl Write) -> io::Result<()> {
    let mut marks = Vec::from_iter(diagrams.iter().flat_map(Diagram::key));
    marks.sort_unstable();
    marks.dedup();
    write!(out, "<p>")?;
    for (mark, meaning) in marks {
        writeln!(out, r#"<span><svg viewBox="0 0 100 100">{mark}</svg> {meaning}</span>"#)?;
    }
    writeln!(out, "</p>")
}

fn figure(diagram: &Diagram, number: usize, caption: &str, out: &mut impl Write) -> io::Result<()> {
    write!(out, "<figure>")?;
    diagram.write_on_a_page(out)?;
    write!(out, "<figcaption><b>{number}.</b> {caption}</figcaption></figure>")
}
