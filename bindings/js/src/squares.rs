//! How squares cross. They come as three numbers each: x, y, and 1 for a name. They go back as text.

use std::fmt::Write;

use knight_query::{Axes, Notation, Square, Written, square_list};
use wasm_bindgen::prelude::*;

use crate::fault::{Fault, unreadable};

pub fn unpacked(numbers: &[i64]) -> Vec<Written> {
    let square = |&[x, y, is_name]: &[i64; 3]| match is_name {
        0 => Written::numbers(x, y),
        _ => Written::algebraic((x, y)),
    };
    numbers.as_chunks().0.iter().map(square).collect()
}

pub fn packed(squares: impl IntoIterator<Item = Written>) -> Vec<i64> {
    let numbers = |it: Written| [it.x, it.y, (it.notation == Notation::Algebraic).into()];
    squares.into_iter().flat_map(numbers).collect()
}

#[wasm_bindgen(js_name = readSquare)]
pub fn read_square(text: &str, name: &str) -> Result<Vec<i64>, Fault> {
    text.parse().map(|square| packed([square])).map_err(unreadable(name))
}

#[wasm_bindgen(js_name = readSquares)]
pub fn read_squares(text: &str, name: &str) -> Result<Vec<i64>, Fault> {
    square_list(text.as_bytes()).map(packed).map_err(unreadable(name))
}

#[derive(Clone, Copy)]
pub struct Writer {
    pub axes: Axes,
    pub by_name: bool,
}

impl Writer {
    /// One notation serves a whole answer: names only if every square has one, as in the command.
    pub fn for_all(axes: Axes, squares: &[Square]) -> Self {
        let have_names = squares.iter().all(|&square| Written::named(square).is_some());
        Self { axes, by_name: axes.is_algebraic() && have_names }
    }

    /// Each square is followed by a space.
    pub fn write(self, squares: impl IntoIterator<Item = Square>) -> String {
        let mut text = String::new();
        for (x, y) in squares {
            _ = match self.by_name {
                true => write!(text, "{} ", Written::algebraic((x, y))),
                false => write!(text, "{},{} ", self.axes.counted(x), self.axes.counted(y)),
            };
        }
        text
    }
}
