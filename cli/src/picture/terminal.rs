//! A picture as text.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{Ansi256Color, Style};

use super::grid::{Picture, Row};

const BLACK: Ansi256Color = Ansi256Color(16);

pub fn write(picture: &Picture, out: &mut impl Write) -> io::Result<()> {
    if !io::stdout().is_terminal() || AutoStream::choice(&io::stdout()) == ColorChoice::Never {
        return draw(picture, false, out);
    }
    // This stream sets a Windows console up for colour, or translates the colours for it.
    out.flush()?;
    draw(picture, true, &mut anstream::stdout().lock())
}

fn draw(picture: &Picture, in_colour: bool, out: &mut impl Write) -> io::Result<()> {
    let (margin, width) = picture.widths();
    for Row { label, cells } in &picture.rows {
        write!(out, "{label:>margin$} |")?;
        for (cell, text) in cells {
            let colour = cell.colour().filter(|_| in_colour);
            let style = colour.map_or(Style::new(), |(index, _)| BLACK.on(Ansi256Color(index)));
            write!(out, "{style} {text:>width$}{style:#}")?;
        }
        writeln!(out)?;
    }
    let rule = "-".repeat(picture.column_labels.len() * (width + 1));
    write!(out, "{:margin$} +{rule}\n{:margin$}  ", "", "")?;
    picture.column_labels.iter().try_for_each(|label| write!(out, " {label:>width$}"))?;
    writeln!(out)
}
