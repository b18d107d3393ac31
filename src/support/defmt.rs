//! `defmt::Format` for the types that cannot derive it.

use defmt::{Format, Formatter, write};

use crate::board::Shape;
use crate::chess::Square;
use crate::maze::{Maze, MazeRoute, Nearest, Row, RowMaze, RowRings, RowRoute, RowSearch, Tile};
use crate::{
    AllRoutes, Board, Coord, Detour, Leaper, LeaperRoute, Moves, Pathfinder, PathfinderView, Piece,
    Route, Slot,
};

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
impl<T: Coord + Format, P: Piece> Format for Moves<T, P> {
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

/// Needs the `defmt` feature.
impl Format for Leaper {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Leaper{}", self.legs());
    }
}

/// Needs the `defmt` feature.
impl<T: Coord + Format> Format for LeaperRoute<T> {
    fn format(&self, f: Formatter<'_>) {
        write!(
            f,
            "LeaperRoute {{ to: {}, remaining_moves: {=u64} }}",
            self.to,
            self.remaining_moves()
        );
    }
}

/// Needs the `defmt` feature.
impl<T: Format> Format for AllRoutes<'_, T> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "AllRoutes {{ to: {} }}", self.to);
    }
}

/// Needs the `defmt` feature.
impl<T: Coord + Format, S: AsRef<[Tile]> + AsMut<[Tile]>, P: Piece> Format for Maze<T, S, P> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Maze {{ board: {} }}", self.board());
    }
}

/// Needs the `defmt` feature.
impl<T: Coord + Format, P: Piece> Format for MazeRoute<'_, T, P> {
    fn format(&self, f: Formatter<'_>) {
        write!(
            f,
            "MazeRoute {{ at: {}, remaining_moves: {=u64} }}",
            self.at,
            self.remaining_moves()
        );
    }
}

/// Needs the `defmt` feature.
impl<T> Format for Nearest<'_, T> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Nearest");
    }
}

/// Needs the `defmt` feature.
impl<R: Format, const H: usize> Format for RowMaze<R, H> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "RowMaze {{ width: {=u8}, walls: {} }}", self.width, self.walls);
    }
}

/// Needs the `defmt` feature.
impl<R: Row, const H: usize> Format for RowRoute<R, H> {
    fn format(&self, f: Formatter<'_>) {
        let moves = self.remaining_moves();
        write!(f, "RowRoute {{ at: {}, remaining_moves: {=u64} }}", self.at, moves);
    }
}

/// Needs the `defmt` feature.
impl<R, const H: usize> Format for RowRings<'_, R, H> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "RowRings");
    }
}

/// Needs the `defmt` feature.
impl<R, const H: usize> Format for RowSearch<'_, R, H> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "RowSearch {{ from: {} }}", self.from);
    }
}

/// Needs the `defmt` feature.
impl<T> Format for PathfinderView<'_, T> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "PathfinderView {{ capacity: {=usize} }}", self.slots.len());
    }
}

/// Needs the `defmt` feature.
impl<T> Format for Slot<T> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Slot");
    }
}

/// Needs the `defmt` feature.
impl<T: Coord + Format> Format for Detour<'_, T> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Detour");
        self.clone().for_each(|square| write!(f, " {}", square));
    }
}

/// Needs the `defmt` feature.
#[cfg(feature = "arbitrary")]
impl<T: Coord + Format, const N: usize> Format for crate::BoardWithSquares<T, N> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "BoardWithSquares {{ board: {}, squares: {} }}", self.board, self.squares);
    }
}
