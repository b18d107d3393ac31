//! The board and the notation of one run.

use alloc::format;
use alloc::string::String;

use super::{Notation, Shape, Square, Written};

pub struct Setting {
    given: Option<Shape>,
    /// What the numbers count from: 0 or 1.
    base: i64,
    /// The notation of the run's first square.
    first: Option<Notation>,
}

impl Setting {
    pub fn new(given: Option<Shape>, is_one_based: bool) -> Self {
        Self { given, base: is_one_based.into(), first: None }
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.given.unwrap_or(if self.is_algebraic() { Shape::CHESS } else { Shape::Plane })
    }

    pub fn set_shape(&mut self, shape: Shape) {
        self.given = Some(shape);
    }

    pub fn is_algebraic(&self) -> bool {
        self.first == Some(Notation::Algebraic)
    }

    /// The square on the board that was meant. The first call settles a board that was not given.
    #[inline(always)]
    pub fn place(&mut self, written: Written) -> Result<Square, String> {
        if *self.first.get_or_insert(written.notation) != written.notation && self.given.is_none() {
            return Err(self.mixed_notations(written));
        }
        let base = if written.notation == Notation::Numbers { self.base } else { 0 };
        let square = written.x.checked_sub(base).zip(written.y.checked_sub(base));
        square
            .filter(|&square| self.shape().board().contains(square))
            .ok_or_else(|| self.off_board(written))
    }

    /// A coordinate as the user counts it. With `--one-based` that can pass `i64::MAX`.
    pub fn counted(&self, coordinate: i64) -> i128 {
        i128::from(coordinate) + i128::from(self.base)
    }

    #[cold]
    fn mixed_notations(&self, written: Written) -> String {
        format!(
            "{written} is not written like the first square, which chose {}; use --board to mix notations",
            self.shape().name()
        )
    }

    #[cold]
    fn off_board(&self, written: Written) -> String {
        let shape = self.shape();
        let hint = match (shape, written.notation) {
            (Shape::Plane, _) => {
                return format!("{written} does not fit in 64 bits when counted from 1");
            }
            (_, Notation::Algebraic) if self.given.is_none() => "; use --board for another".into(),
            (_, Notation::Algebraic) => String::new(),
            (Shape::Quadrant, _) => format!(", which starts at {0},{0}", self.base),
            (Shape::Rectangle(sides), _) => {
                format!(
                    ", which runs from {0},{0} to {1},{2}",
                    self.base,
                    self.counted(sides.0 - 1),
                    self.counted(sides.1 - 1)
                )
            }
        };
        format!("square {written} is off {}{hint}", shape.name())
    }
}
