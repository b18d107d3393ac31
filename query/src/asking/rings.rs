//! How many squares lie at each distance.

use std::vec;

use knight_moves::solver::Rings;
use knight_moves::{Board, Error};

use crate::{Axes, BoardSpec, Cell, Engine, Interrupt, Limits, Question, Refusal, Square, Window};

/// From this ring on, the knight's rings on the empty plane have 28n − 20 squares (OEIS A018842).
const FIRST_REGULAR_RING: u64 = 5;

/// The sizes of the rings, from ring 0, which is the start even if that is blocked. They are worked
/// out as they are read, and end after the last ring that has a square, or after a refusal.
pub struct RingSizes {
    pub axes: Axes,
    pub from: Square,
    /// The coming ring; `None` after the end.
    ring: Option<u64>,
    last: u64,
    source: Source,
}

enum Source {
    OpenPlane,
    Flood(Box<Rings>, Interrupt, Limits),
    Listed(vec::IntoIter<u64>),
}

impl Engine {
    /// The rings round the one start, up to the `last`, which an endless board needs. In a position,
    /// a square counts as it does on a map.
    pub fn ring_sizes(
        &mut self,
        question: &Question,
        last: Option<u64>,
    ) -> Result<RingSizes, Refusal> {
        let placed = self.place(question)?;
        let (axes, board) = (placed.axes, placed.axes.board());
        let &[from] = &placed.ends.starts[..] else {
            return Err(Refusal::SeveralStarts(placed.ends.starts.len()));
        };
        let source = match board.window() {
            None if last.is_none() => return Err(Refusal::EndlessRings),
            Some(whole) if self.position().is_some() => tally(&self.agreed_cells(&[from], whole)?),
            _ if self.is_plain && board == BoardSpec::Plane => Source::OpenPlane,
            _ => {
                let rings = self.solver().and_then(|solver| solver.rings(from));
                let rings = rings.map_err(|error| self.refusal(error))?;
                Source::Flood(rings.into(), self.interrupt, self.limits)
            }
        };
        Ok(RingSizes { axes, from, ring: Some(0), last: last.unwrap_or(u64::MAX), source })
    }
}

impl Iterator for RingSizes {
    type Item = Result<u64, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        let ring = self.ring.take()?;
        let size = match &mut self.source {
            Source::OpenPlane => on_the_open_plane(ring).ok_or(Refusal::Library(Error::Overflow)),
            Source::Listed(sizes) => Ok(sizes.next()?),
            Source::Flood(rings, ..) if ring == 0 => Ok(rings.size()),
            Source::Flood(rings, interrupt, limits) => {
                match interrupt.check().and_then(|()| rings.advance()) {
                    Ok(()) => Ok(Some(rings.size()).filter(|&size| size > 0)?),
                    Err(Error::WorkspaceFull) => Err(Refusal::RingTooLarge(ring)),
                    Err(error) => Err(Refusal::of(error, *limits)),
                }
            }
        };
        self.ring = (size.is_ok() && ring < self.last).then(|| ring + 1);
        Some(size)
    }
}

fn on_the_open_plane(ring: u64) -> Option<u64> {
    if ring >= FIRST_REGULAR_RING {
        return Some(ring.checked_mul(28)? - 20);
    }
    let reach = 2 * ring.cast_signed();
    let near = Window { low: (-reach, -reach), high: (reach, reach) }.squares();
    Some(near.filter(|&to| Board::plane().distance((0, 0), to) == Ok(ring)).count() as u64)
}

fn tally(cells: &[Cell]) -> Source {
    let size = |ring| cells.iter().filter(|&&cell| cell == Cell::Moves(ring)).count() as u64;
    let later = (1..).map(size).take_while(|&size| size > 0);
    Source::Listed(Vec::from_iter([1].into_iter().chain(later)).into_iter())
}
