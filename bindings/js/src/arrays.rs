//! The questions whose answers are long arrays. In those, the largest `u64` stands for no route.

use knight_query::{Area, Draw, Refusal, Window};
use wasm_bindgen::prelude::*;

use crate::fault::Fault;
use crate::setup::Asked;
use crate::solver::Engine;
use crate::squares::{Writer, unpacked};

/// The most entries of an array of distances or sizes.
const LONGEST_ARRAY: usize = 1 << 24;

fn too_long(what: &str) -> Fault {
    Fault::new("too-large", format_args!("an array has at most {LONGEST_ARRAY} {what}"))
}

#[wasm_bindgen]
impl Engine {
    /// There are as many starts as goals, or else one side has one square for all the trips.
    pub fn distances(&mut self, asked: &Asked, trips: usize) -> Result<Vec<u64>, Fault> {
        let question = asked.question();
        self.engine.begin_table(question.starts.first().copied())?;
        let ends = question.starts.iter().cycle().zip(question.goals.iter().cycle()).take(trips);
        let entry = |(&from, &to)| match self.engine.row(None, from, to)? {
            Some(u64::MAX) => Err(Refusal::Overflow.into()),
            moves => Ok(moves.unwrap_or(u64::MAX)),
        };
        ends.map(entry).collect()
    }

    /// The width of the window, and then its squares row by row from the lowest.
    pub fn field(&mut self, asked: &Asked, corners: &[i64]) -> Result<Vec<u64>, Fault> {
        let area = unpacked(corners).try_into().map_or(Area::WholeBoard, Area::Between);
        let question = asked.question();
        let window @ Window { low, high } = self.engine.window(&question, area)?;
        let squares = window.area().filter(|&it| it <= LONGEST_ARRAY);
        let mut field = vec![high.0.abs_diff(low.0).wrapping_add(1)];
        field.resize(1 + squares.ok_or_else(|| too_long("squares; give a smaller window"))?, 0);
        self.engine.map(&question, area)?.fill(window, &mut field[1..])?;
        Ok(field)
    }

    #[wasm_bindgen(js_name = ringSizes)]
    pub fn ring_sizes(&mut self, asked: &Asked, last: Option<u64>) -> Result<Vec<u64>, Fault> {
        let rings = self.engine.ring_sizes(&asked.question(), last)?;
        let sizes = rings.take(LONGEST_ARRAY + 1).collect::<Result<Vec<_>, _>>()?;
        Some(sizes)
            .filter(|it| it.len() <= LONGEST_ARRAY)
            .ok_or_else(|| too_long("rings; lower upTo"))
    }

    /// Each start, and then its goal.
    pub fn puzzles(
        &mut self,
        length: u32,
        is_unique: bool,
        count: Option<u64>,
        seed: u64,
    ) -> Result<String, Fault> {
        let count = count.unwrap_or(Draw::USUAL_COUNT);
        let drawn = self.engine.puzzles(Draw { length, is_unique, count, seed })?;
        let writer = Writer { axes: drawn.axes, by_name: drawn.axes.is_algebraic() };
        Ok(writer.write(drawn.trips.into_iter().flat_map(|(from, to)| [from, to])))
    }
}
