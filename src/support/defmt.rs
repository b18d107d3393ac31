//! `defmt::Format` for the types that cannot derive it.

use defmt::{Format, Formatter, write};

use crate::board::Shape;
use crate::chess::Square;
use crate::{Board, Coord, Moves, Pathfinder, Route};

/// Needs the `defmt` feature.
impl<T: Coord + Format> Format for Board<T> {
    fn format(&self, f: Formatter<'_>) {
        match self.shape() {
            Shape::Plane => write!(f, "Plane"),
            Shape::Quadrant => write!(f, "Quadrant"),
            Shape::Empty => write!(f, "Empty"),
            Shape::Rectangle { far_corner } => {
                write!(f, "Rectangle {{ far_corner: {} }}", far_corner)
            }
        }
    }
}

/// Needs the `defmt` feature.
impl<T: Coord + Format> Format for Moves<T> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Moves");
        self.clone().for_each(|square| write!(f, " {}", square));
    }
}

/// Needs the `defmt` feature.
impl<T: Coord + Format> Format for Route<T> {
    fn format(&self, f: Formatter<'_>) {
        let moves = self.remaining_moves();
        write!(f, "Route {{ at: {}, to: {}, remaining_moves: {=u64} }}", self.at, self.to, moves);
    }
}

/// Needs the `defmt` feature.
impl<T, const N: usize> Format for Pathfinder<T, N> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Pathfinder {{ capacity: {=usize} }}", N);
    }
}

/// Needs the `defmt` feature.
impl Format for Square {
    fn format(&self, f: Formatter<'_>) {
        let [file, rank] = self.to_ascii();
        write!(f, "{=char}{=char}", char::from(file), char::from(rank));
    }
}
