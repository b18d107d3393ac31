//! A picture as text.

use std::env;
use std::io::{self, IsTerminal, Write};

use clap::builder::styling::{Ansi256Color, Style};

use super::Picture;

const BLACK: Ansi256Color = Ansi256Color(16);

pub fn write(picture: &Picture, out: &mut impl Write) -> io::Result<()> {
    let (margin, width) = picture.widths();
    let in_colour = io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|terminal| terminal != "dumb");

    for (label, cells) in &picture.rows {
        write!(out, "{label:>margin$} |")?;
        for cell in cells {
            let colour = cell.colour().filter(|_| in_colour);
            let style = colour.map_or(Style::new(), |(index, _)| BLACK.on(Ansi256Color(index)));
            write!(out, "{style} {:>width$}{style:#}", cell.text())?;
        }
        writeln!(out)?;
    }
    let rule = "-".repeat(picture.column_labels.len() * (width + 1));
    write!(out, "{:margin$} +{rule}\n{:margin$}  ", "", "")?;
    picture.column_labels.iter().try_for_each(|label| write!(out, " {label:>width$}"))?;
    writeln!(out)
}
