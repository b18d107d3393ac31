//! The puzzles of one start after another, within a limit on fruitless work.

use knight_moves::Error;
use knight_moves::solver::Rings;

use super::dice::Dice;
use super::starts::Starts;
use super::{Draw, Trip};
use crate::asking::memory::collect;
use crate::{Engine, Square};

/// The work that may go by without a new puzzle. A unit is a flood's visit to a square, so the limit
/// is the same on every machine.
const PATIENCE: u64 = 1 << 27;
/// The work of a look at a start, of beginning a flood, and of a ring beside its squares.
const A_START: u64 = 4;
const A_FLOOD: u64 = 128;
const A_RING: u64 = 32;
const BETWEEN_POLLS: u64 = 1 << 14;

pub struct Search {
    draw: Draw,
    fruitless: u64,
}

impl Search {
    pub fn new(draw: Draw) -> Self {
        Self { draw, fruitless: 0 }
    }

    /// All the puzzles of the next start that has any, sorted. `None` if no start is left.
    pub fn next(
        &mut self,
        engine: &mut Engine,
        starts: &mut Starts,
        dice: &mut Dice,
    ) -> Result<Option<Vec<Trip>>, Error> {
        self.fruitless = 0;
        while let Some(from) = starts.next(dice) {
            self.spend(engine, A_START)?;
            if !starts.take(from)? || engine.is_blocked(from) {
                continue;
            }
            let mut goals = match engine.ground(from)?.play {
                Some(play) => play.ring(self.draw.length, self.draw.is_unique),
                None => self.flood(engine, from, starts)?,
            };
            if !goals.is_empty() {
                goals.sort_unstable();
                return collect(goals.into_iter().map(|to| (from, to))).map(Some);
            }
        }
        Ok(None)
    }

    fn flood(
        &mut self,
        engine: &mut Engine,
        from: Square,
        starts: &mut Starts,
    ) -> Result<Vec<Square>, Error> {
        self.spend(engine, A_FLOOD)?;
        let mut rings = engine.solver()?.rings(from)?;
        for ring in 1..=self.draw.length {
            self.advance(engine, &mut rings)?;
            if rings.size() == 0 {
                return self
                    .rule_out(engine, from, self.draw.length - ring, starts)
                    .map(|()| vec![]);
            }
            // The beginning of a lone shortest route is one too.
            if self.draw.is_unique && rings.unique_squares().next().is_none() {
                return Ok(Vec::new());
            }
        }
        if self.draw.is_unique { collect(rings.unique_squares()) } else { collect(rings.squares()) }
    }

    /// Every trip from this start falls short by more than `spare` moves. So does every trip from a
    /// square that is so near, if the piece can go back from there.
    fn rule_out(
        &mut self,
        engine: &mut Engine,
        from: Square,
        spare: u32,
        starts: &mut Starts,
    ) -> Result<(), Error> {
        let mut rings = engine.solver()?.rings(from)?;
        for _ in 0..if engine.piece.is_reversible() { spare } else { 0 } {
            self.advance(engine, &mut rings)?;
            if rings.size() == 0 {
                break;
            }
            rings.squares().try_for_each(|near| starts.take(near).map(drop))?;
        }
        Ok(())
    }

    fn advance(&mut self, engine: &Engine, rings: &mut Rings) -> Result<(), Error> {
        self.spend(engine, A_RING + rings.size()).and_then(|()| rings.advance())
    }

    fn spend(&mut self, engine: &Engine, work: u64) -> Result<(), Error> {
        let before = self.fruitless;
        self.fruitless += work;
        if before == 0 || before / BETWEEN_POLLS != self.fruitless / BETWEEN_POLLS {
            engine.interrupt.check()?;
        }
        if self.fruitless > PATIENCE { Err(Error::WorkspaceFull) } else { Ok(()) }
    }
}
