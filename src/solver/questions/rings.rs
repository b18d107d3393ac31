//! A flood that forgets the squares behind it.
//!
//! A reached square must be remembered only while some move may still land on it. So each tile counts
//! the moves that are still due on its reached squares, and is dropped when none is. That holds for
//! one-way moves too, where the last two rings would not be enough.

use alloc::vec::Vec;
use core::fmt;

use super::Solver;
use crate::Error;
use crate::solver::budget::{Budget, Halt, Limits, Work};
use crate::solver::flood::Stencil;
use crate::solver::ground::{Ground, Terrain};
use crate::solver::memory::{Map, push, resize, with_spare_entry};
use crate::solver::point::{Point, Rect};
use crate::solver::tile::{self, Tile};
use crate::solver::trip::Heading;
use crate::solver::{Square, tuning};

/// The squares at one distance from a start, and then at the next. Made by [`Solver::rings`].
///
/// It borrows nothing. Its memory grows with the length of a ring and with the walls, but not with
/// the area inside the ring.
///
/// ```
/// use knight_moves::{Board, Leaper, solver::Solver};
///
/// let mut rings = Solver::new(Board::new(4, 4), Leaper::KNIGHT).rings((0, 0))?;
/// rings.advance().and(rings.advance())?;
/// assert_eq!((rings.squares().count(), rings.unique_squares().count()), (5, 4));
/// # Ok::<(), knight_moves::Error>(())
/// ```
pub struct Rings {
    terrain: Terrain,
    from: Point,
    limits: Limits,
    stencil: Stencil,
    /// After an error the counts of due moves are wrong, so the error is kept in its place.
    ring: Result<Vec<(Tile, Reached)>, Error>,
    visits: Visits,
}

/// Some squares of a tile, and those of them that have several shortest routes.
#[derive(Clone, Copy, Default)]
struct Reached {
    all: u64,
    several: u64,
}

#[derive(Default)]
struct Visits {
    by_tile: Map<Tile, Visit>,
    /// The tiles that moves have landed in since the last ring.
    touched: Vec<Tile>,
}

struct Visit {
    /// The squares that a move may land on, and none has.
    open: u64,
    /// The squares of the rings so far, and how many moves onto them are still to be played.
    old: u64,
    due: i32,
    /// The squares of the ring that is being made, if the tile is listed as touched.
    fresh: Option<Reached>,
}

impl Solver {
    /// The squares at each distance, one ring after another. Ring 0 is the start, even a blocked one.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] and [`Error::OutOfMemory`].
    ///
    /// ```
    /// use knight_moves::{Board, Leaper, solver::Solver};
    ///
    /// let mut rings = Solver::new(Board::new(8, 8), Leaper::KNIGHT).rings((0, 0))?;
    /// let mut sizes = Vec::new();
    /// while rings.size() > 0 {
    ///     sizes.push(rings.size());
    ///     rings.advance()?;
    /// }
    /// assert_eq!(sizes, [1, 2, 9, 20, 21, 10, 1]);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn rings(&self, from: Square) -> Result<Rings, Error> {
        let (terrain, limits, mut visits) =
            (self.terrain.clone(), self.limits(), Visits::default());
        let from = terrain.board.contains(from).then(|| from.into()).ok_or(Error::OffBoard)?;
        let (ground, (tile, all)) = (terrain.ground(), tile::place(from));
        visits.touch(ground, tile)?.fresh = Some(Reached { all, several: 0 });
        let ring = Ok(visits.settle(ground)?);
        let stencil = Stencil::by_offset(self.piece())?;
        Ok(Rings { terrain, from, limits, stencil, ring, visits })
    }
}

impl Rings {
    /// The number of squares in the present ring, which is 0 after the last. Like a count, it takes
    /// no notice of where `i64` ends.
    #[must_use]
    pub fn size(&self) -> u64 {
        self.ring.iter().flatten().map(|(_, it)| u64::from(it.all.count_ones())).sum()
    }

    /// Its squares that `i64` can hold, in no promised order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.listed(|it| it.all)
    }

    /// Those of them that have just one shortest route.
    pub fn unique_squares(&self) -> impl Iterator<Item = Square> {
        self.listed(|it| it.all & !it.several)
    }

    /// Goes on to the next ring. It calls no interrupt, so a caller stops long work between rings.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`], and [`Error::WorkspaceFull`] if the ring is too long for the
    /// [`Limits`]. There are then no squares, and each later call gives the same error.
    pub fn advance(&mut self) -> Result<(), Error> {
        let ring = core::mem::replace(&mut self.ring, Ok(Vec::new()));
        self.ring = ring.and_then(|ring| Ok(self.following(&ring)?));
        self.ring.as_ref().map(drop).map_err(|&error| error)
    }

    fn listed(&self, bits: fn(Reached) -> u64) -> impl Iterator<Item = Square> {
        let points = self.ring.iter().flatten().flat_map(move |it| tile::points(it.0, bits(it.1)));
        points.filter_map(Point::square)
    }

    fn following(&mut self, ring: &[(Tile, Reached)]) -> Result<Vec<(Tile, Reached)>, Halt> {
        let (ground, mut unhobbled) = (self.terrain.ground().leaving(self.from), Vec::new());
        let Stencil { around, groups, landings, .. } = &self.stencil;
        resize(&mut unhobbled, *groups, 0)?;
        for &(tile, Reached { all, several }) in ring {
            find_unhobbled(ground, tile, all, &mut unhobbled)?;
            for shifts in landings.chunk_by(|a, b| a.neighbour == b.neighbour) {
                let (dx, dy) = around[shifts[0].neighbour];
                let moves = shifts.iter().map(|shift| Reached {
                    all: shift.apply(unhobbled[shift.group]),
                    several: shift.apply(unhobbled[shift.group] & several),
                });
                self.visits.land(ground, (tile.0 + dx, tile.1 + dy), moves)?;
            }
            if self.visits.by_tile.len() as u64 > tuning::most_ring_tiles(self.limits) {
                return Err(Halt::PastLimit);
            }
        }
        self.visits.settle(ground)
    }
}

impl Visits {
    /// The caller then sets `fresh`.
    fn touch(&mut self, ground: Ground, tile: Tile) -> Result<&mut Visit, Halt> {
        let visit = with_spare_entry(&mut self.by_tile)?.entry(tile).or_insert_with(|| {
            let open = tile::mask(tile, ground.bounds) & !ground.walls.on_tile(tile);
            Visit { open, old: 0, due: 0, fresh: None }
        });
        if visit.fresh.is_none() {
            push(&mut self.touched, tile)?;
        }
        Ok(visit)
    }

    /// Plays some moves that all land in one tile.
    fn land(
        &mut self,
        ground: Ground,
        tile: Tile,
        moves: impl Iterator<Item = Reached>,
    ) -> Result<(), Halt> {
        let mut moves = moves.filter(|it| it.all != 0).peekable();
        if moves.peek().is_none() {
            return Ok(());
        }
        let visit = self.touch(ground, tile)?;
        let fresh = visit.fresh.get_or_insert_default();
        for Reached { all, several } in moves {
            visit.due -= (all & (visit.open | visit.old)).count_ones().cast_signed();
            fresh.several |= (fresh.all & all) | several;
            fresh.all |= all & visit.open;
        }
        Ok(())
    }

    /// Takes the new ring from the touched tiles, and drops those on which no move is due.
    fn settle(&mut self, ground: Ground) -> Result<Vec<(Tile, Reached)>, Halt> {
        let mut ring = Vec::new();
        for tile in self.touched.drain(..) {
            let Some(visit) = self.by_tile.get_mut(&tile) else { continue };
            let fresh = visit.fresh.take().unwrap_or_default();
            if fresh.all != 0 {
                (visit.open, visit.old) = (visit.open & !fresh.all, visit.old | fresh.all);
                visit.due += moves_onto(ground, tile, fresh.all);
                push(&mut ring, (tile, fresh))?;
            }
            if visit.due == 0 {
                self.by_tile.remove(&tile);
            }
        }
        Ok(ring)
    }
}

/// The moves onto some squares from anywhere on the board. One that a wall prevents is never played,
/// and only keeps its tile in memory.
fn moves_onto(ground: Ground, tile: Tile, squares: u64) -> i32 {
    let is_inside = ground.bounds.holds(within_reach(ground, tile));
    let offsets = ground.piece.set(Heading::Forward).by_offset().map(|ways| ways[0].offset());
    let landings = |offset: Square| match is_inside {
        true => squares,
        false => squares & tile::mask(tile, ground.bounds.moved(offset.into())),
    };
    offsets.map(|offset| landings(offset).count_ones().cast_signed()).sum()
}

/// For each offset, those of the squares from which no wall blocks its legs.
fn find_unhobbled(ground: Ground, tile: Tile, squares: u64, out: &mut [u64]) -> Result<(), Halt> {
    let mut budget = Budget::default();
    budget.begin(Work::MAX);
    out.fill(squares);
    if ground.piece.has_legs && ground.walls.any_within(within_reach(ground, tile), &mut budget)? {
        for (free, ways) in out.iter_mut().zip(ground.piece.set(Heading::Forward).by_offset()) {
            *free = tile::only(tile, squares, |at| ground.is_clear(ways, at));
        }
    }
    Ok(())
}

fn within_reach(ground: Ground, tile: Tile) -> Rect {
    let low = tile::corner(tile);
    Rect { low, high: low + Point::both(7) }.grown(Point::both(ground.piece.reach))
}

impl fmt::Debug for Rings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rings").field("size", &self.size()).finish_non_exhaustive()
    }
}
