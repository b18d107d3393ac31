//! A picture as SVG. Every text in it is a number or a letter, so nothing needs escaping.

use std::io::{self, Write};

use super::grid::{Cell, Picture, Row};

const CELL: i64 = 30;
const CHARACTER: i64 = 9;

pub fn write(picture: &Picture, out: &mut impl Write) -> io::Result<()> {
    let (margin, characters) = picture.widths();
    let left = margin as i64 * CHARACTER + 14;
    let pitch = CELL.max(characters as i64 * CHARACTER + 10);
    let (columns, rows) = (picture.column_labels.len() as i64, picture.rows.len() as i64);
    let (width, height) = (left + columns * pitch + 4, (rows + 1) * CELL + 4);
    let middle =
        |column: i64, row: i64| (left + column * pitch + pitch / 2, 4 + row * CELL + CELL / 2);
    let text =
        |(x, y): (i64, i64), text: &str| format!(r#"<text x="{x}" y="{}">{text}</text>"#, y + 5);

    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="14" text-anchor="middle">"#
    )?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
    let mut texts = Vec::new();
    for (row, Row { label, cells }) in (0..).zip(&picture.rows) {
        texts.push(text((left / 2, middle(0, row).1), label));
        for (column, (cell, content)) in (0..).zip(cells) {
            let (x, y) = (left + column * pitch, 4 + row * CELL);
            let fill = cell.colour().map_or("#eeeeee", |(_, fill)| fill);
            writeln!(
                out,
                r#"<rect x="{x}" y="{y}" width="{pitch}" height="{CELL}" fill="{fill}" stroke="white"/>"#
            )?;
            if !matches!(cell, Cell::Empty) {
                texts.push(text(middle(column, row), content));
            }
        }
    }
    texts.extend(
        (0..).zip(&picture.column_labels).map(|(column, label)| text(middle(column, rows), label)),
    );

    if !picture.route.is_empty() {
        let points = picture
            .route
            .iter()
            .map(|&at| picture.place(at))
            .map(|(column, row)| middle(column, row));
        let points = points.map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ");
        writeln!(
            out,
            r#"<polyline points="{points}" fill="none" stroke="black" stroke-opacity="0.25" stroke-width="3"/>"#
        )?;
    }
    writeln!(out, "{}\n</svg>", texts.join("\n"))
}
