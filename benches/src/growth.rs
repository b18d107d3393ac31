//! How the time grows with the distance, and the plot of it.

use std::error::Error;

use knight_moves::{distance, distances, methods};
use plotters::prelude::*;

use crate::lab::{Lab, distinct};
use crate::pairs::{IN_CACHE, PLANE};
use crate::search::breadth_first;
use crate::workload::{Loop::PairByPair, Workload};

const TABLE: &str = "By offset";

pub fn measure(lab: &mut Lab) {
    for reach in [4, 16, 100, 10_000, 1_000_000, 1_000_000_000] {
        if !lab.select(TABLE, &reach.to_string()) {
            return;
        }
        let workload = |pairs| Workload::<i32>::random(pairs, 0..=0, -reach..=reach);
        let mut work = workload(IN_CACHE);
        work.batch(lab, "`distances`", PLANE, |from, to, out| distances(from, to, out).unwrap());
        work.formula(lab, "`distance`", PairByPair, PLANE, distance);
        work.formula(lab, "`reduction`", PairByPair, PLANE, |a, b| {
            methods::reduction(a, b).distance()
        });
        if reach <= 1_000_000 {
            let pairs = (IN_CACHE * 16 / reach as usize).clamp(16, IN_CACHE);
            workload(pairs).formula(lab, "`greedy`", PairByPair, PLANE, methods::greedy);
        }
        if reach <= 100 {
            workload(16).formula(lab, "`pathfinding` BFS", PairByPair, PLANE, |a, b| {
                breadth_first(a, b, |_| true)
            });
        }
    }
}

/// Writes `speed.svg` in the current folder.
pub fn plot(lab: &Lab) -> Result<(), Box<dyn Error>> {
    const COLOURS: [RGBColor; 5] = [
        RGBColor(0, 114, 178),
        RGBColor(0, 158, 115),
        RGBColor(120, 120, 120),
        RGBColor(213, 94, 0),
        RGBColor(204, 121, 167),
    ];
    let figures = || lab.figures.iter().filter(|figure| figure.table == TABLE);
    if figures().next().is_none() {
        return Ok(());
    }
    let picture = SVGBackend::new("speed.svg", (680, 400)).into_drawing_area();
    picture.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&picture)
        .margin(20)
        .x_label_area_size(45)
        .y_label_area_size(60)
        .build_cartesian_2d((1.0..1e9).log_scale(), (0.1..1e7).log_scale())?;
    let power = |value: &f64| format!("{value:.0e}");
    chart
        .configure_mesh()
        .max_light_lines(0)
        .label_style(("sans-serif", 15))
        .x_desc("largest offset")
        .y_desc("ns a pair, i32")
        .x_label_formatter(&power)
        .y_label_formatter(&power)
        .draw()?;
    for (row, colour) in distinct(figures().map(|figure| &*figure.row)).into_iter().zip(COLOURS) {
        let points = figures().filter(|figure| figure.row == row);
        let points = points.filter_map(|figure| Some((figure.column.parse().ok()?, figure.time)));
        let points: Vec<(f64, f64)> = points.collect();
        let (x, y) = points[points.len() - 1];
        chart.draw_series(LineSeries::new(points, colour.stroke_width(2)))?;
        let label = Text::new(
            row.replace('`', ""),
            // Too near the line of `reduction` for a label above it.
            (-70, if row == "`distance`" { 4 } else { -16 }),
            ("sans-serif", 16).into_font().color(&colour),
        );
        chart.draw_series([EmptyElement::at((x, y)) + label])?;
    }
    Ok(picture.present()?)
}
