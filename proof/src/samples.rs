//! Ties the translation to the compiled public calls: on these questions they must answer alike.
//!
//! This is what reaches the generic layer, which turns each type's squares into unsigned words.

use std::any::type_name;

use checks::{Int, board, range_of, square, try_square, with_int};
use knight_moves::{const_distance, distance};
use oracle::{Area, Point};

use crate::claims::board_and_squares;
use crate::machine::Machine;
use crate::source::Source;

pub struct Samples {
    pub title: String,
    pub script: String,
    /// Each holds only if the translation differs from a compiled call on one question.
    pub mismatches: Vec<String>,
}

pub fn all(source: &Source) -> Vec<Samples> {
    (0..10).flat_map(|int| with_int!(int, of_type(source))).collect()
}

fn of_type<T: Int>(source: &Source) -> [Samples; 3] {
    let top = T::RANGE.1 + 1;
    let sides =
        [(1, 6), (9, 2), (3, 3), (4, 3), (3, 8), (4, 4), (7, 4), (5, 5), (top, 4), (top, top)];
    [
        samples::<T>(source, "plane", &[Area::PLANE]),
        samples::<T>(source, "quadrant", &[Area::QUADRANT]),
        samples::<T>(source, "rectangle", &sides.map(|(w, h)| Area::board(w, h))),
    ]
}

fn samples<T: Int>(source: &Source, function: &str, areas: &[Area]) -> Samples {
    let mut machine = Machine::new(source, 8 * size_of::<T>() as u32, &["IS_CHIP"]);
    let [far, from, to] = board_and_squares(&mut machine);
    let arguments = match function {
        "plane" => ["0", "1"]
            .map(|axis| machine.method("abs_diff", &from.field(axis), Some(&to.field(axis))))
            .into(),
        "quadrant" => vec![from, to],
        _ => vec![far, from, to],
    };
    let translated = machine.call(function, arguments).term();

    let mut mismatches = Vec::new();
    for &area in areas {
        let usable = area.within(range_of::<T>());
        // Words count from the lowest square, which keeps every gap.
        let word = |(x, y): Point| (x - usable.low.0, y - usable.low.1);
        for (from, to) in trips(usable, areas.len() == 1) {
            let ((far_x, far_y), (a, b), (x, y)) = (word(usable.high), word(from), word(to));
            let answers = compiled::<T>(area, from, to).join(" ");
            mismatches.push(format!(
                "(and (= far_x {far_x}) (= far_y {far_y}) (= a {a}) (= b {b}) (= x {x}) (= y {y}) (not (= {translated} {answers})))"
            ));
        }
    }
    let title = format!("{}: the compiled calls agree with `{function}`", type_name::<T>());
    Samples { title, script: machine.script, mismatches }
}

/// Trips that meet each table and each end of the range; `in_depth`, every short offset too.
fn trips(area: Area, in_depth: bool) -> Vec<(Point, Point)> {
    let (Area { low, high }, centre) = (area, (area.high.0 / 2, area.high.1 / 3));
    let mut trips = vec![(low, high), ((high.0, low.1), centre), (high, (high.0 - 1, high.1 - 1))];
    trips.extend([(1, 1), (2, 2), (0, 3), (4, 0)].map(|to| ((0, 0), to)));
    trips.extend([(2, 1), (3, 1), (1, 3)].map(|to| ((1, 1), to)));
    if in_depth {
        trips.extend(Area::around((0, 0), (1, 1), 3).points().map(|to| ((0, 0), to)));
        // Both sides of every power of two, where one form of the formula may give way to another.
        let gaps = (2..64).flat_map(|power| [(1 << power) - 1, 1 << power]);
        trips.extend(gaps.map(|gap| (low, (low.0 + gap, low.1 + gap - gap / 3))));
    }
    trips.retain(|&(from, to)| area.contains(from) && area.contains(to));
    trips
}

/// The answer of every public call that takes the question.
fn compiled<T: Int>(area: Area, from: Point, to: Point) -> Vec<String> {
    let mut answers = vec![board::<T>(area).distance(square(from), square(to)).ok()];
    if area == Area::PLANE {
        answers.push(Some(distance::<T>(square(from), square(to))));
    }
    if T::RANGE.1 <= i64::MAX.into() {
        answers.push(board(area).const_distance(square(from), square(to)).ok());
    }
    if let (Area::PLANE, Some(from), Some(to)) = (area, try_square(from), try_square(to)) {
        answers.push(Some(const_distance(from, to)));
    }
    answers.into_iter().map(|moves| moves.map_or("(- 1)".into(), |it| it.to_string())).collect()
}
