//! The distance on the empty plane, for any piece. No edge or wall can make a route shorter, so
//! every search steers by it. `docs/solver.md` shows why it is exact.

mod residues;

use alloc::vec::Vec;
use core::cell::Cell;

use self::residues::{Residues, Unbounded};
use super::budget::{Budget, Halt, Work};
use super::flood::Flood;
use super::ground::{Ground, Piece};
use super::memory::{Map, collect, with_spare_entry};
use super::point::{Moves, Point, Rect};
use super::trip::Heading;
use super::tuning;
use super::walls::Walls;
use crate::{Board, Leaper};

/// They are made when first needed, and serve all later questions. What they hold so far never
/// changes a distance.
#[derive(Default)]
pub struct Tables {
    /// By facet.
    residues: Map<(usize, Unbounded), Residues>,
    /// At most one flood, which is exact for offsets up to the size beside it.
    near: Vec<(i128, Flood)>,
}

#[derive(Clone, Copy)]
pub struct Plane<'a> {
    piece: &'a Piece,
    tables: &'a Cell<Tables>,
}

impl<'a> Plane<'a> {
    /// The tables have served no other piece.
    pub fn new(piece: &'a Piece, tables: &'a mut Tables) -> Self {
        Self { piece, tables: Cell::from_mut(tables) }
    }

    /// `None` if no moves add up to the offset.
    #[inline]
    pub fn distance(&self, offset: Point, budget: &mut Budget) -> Result<Option<Moves>, Halt> {
        if let Some(leaper) = self.piece.leaper() {
            return leaper_distance(leaper, offset);
        }
        let mut tables = self.tables.take();
        let moves = tables.distance(self.piece, offset, budget);
        self.tables.set(tables);
        moves
    }
}

impl Tables {
    /// Lets the facet's moves be played a negative number of times: both, then only the one that is
    /// played more. An answer that makes no use of that is the true one.
    fn distance(
        &mut self,
        piece: &Piece,
        offset: Point,
        budget: &mut Budget,
    ) -> Result<Option<Moves>, Halt> {
        if let Some((_, flood)) = self.near.iter().find(|near| offset.size() <= near.0) {
            return Ok(flood.get(offset));
        }
        let Some((place, facet)) = piece.hull.facet(offset) else {
            return Ok((offset == Point::ZERO).then_some(0));
        };
        let shares = facet.shares(offset);
        let more = if shares.x >= shares.y { Unbounded::A } else { Unbounded::B };
        for unbounded in facet.has_b.then_some(Unbounded::Both).into_iter().chain([more]) {
            let table =
                with_spare_entry(&mut self.residues)?.entry((place, unbounded)).or_default();
            let Some(rest) = table.find(facet, unbounded, &piece.hull, shares, budget)? else {
                return Ok(None);
            };
            let Point { x: a, y: b } = shares - rest.shares;
            if a >= 0 && b >= 0 {
                return Ok(Some(rest.moves + (a + b) / facet.whole()));
            }
        }
        let size = tuning::with_room_to_grow(offset.size());
        let flood = budget.aside(Work::MAX, |budget| flood_near(piece, size, budget))?;
        let moves = flood.get(offset);
        self.near = collect([(size, flood)])?;
        Ok(moves)
    }
}

/// Any moves can be ordered to keep within four reaches of the straight line (Steinitz).
fn flood_near(piece: &Piece, size: i128, budget: &mut Budget) -> Result<Flood, Halt> {
    let bounds = Rect::at(Point::ZERO).grown(Point::both(size + 4 * piece.reach));
    let (board, walls) = (&Board::plane(), &Walls::default());
    let empty = Ground::new(board, piece, walls, bounds);
    Flood::from_sources(empty, Heading::Forward, &[Point::ZERO], budget)
}

#[inline]
pub fn leaper_distance(leaper: Leaper, offset: Point) -> Result<Option<Moves>, Halt> {
    let (x, y) = (offset.x.unsigned_abs(), offset.y.unsigned_abs());
    match (u64::try_from(x), u64::try_from(y)) {
        (Ok(x), Ok(y)) => Ok(leaper.moves_between(&[(0, 0), (x, y)]).map(|moves| moves as Moves)),
        _ => past_64_bits(leaper, Point { x: x.max(y) as i128, y: x.min(y) as i128 }),
    }
}

/// Nearly half the moves of a shortest route are the one that points most its way, so enough of
/// those can be played first. "Nearly" is within a few jumps, which must be small beside the moves.
#[cold]
fn past_64_bits(leaper: Leaper, folded: Point) -> Result<Option<Moves>, Halt> {
    let (short, long) = leaper.legs();
    let leap = Point { x: long.into(), y: short.into() };
    if leap.x == 0 {
        return Ok(None);
    }
    if leap.x > 1 << 28 {
        return Err(Halt::PastLimit);
    }
    let played = folded.x / leap.x / 8;
    Ok(leaper_distance(leaper, folded - leap * played)?.map(|moves| moves + played))
}

#[cfg(test)]
#[test]
fn a_flood_near_the_origin_has_the_margin_that_the_lemma_needs() {
    let mut budget = Budget::default();
    budget.begin(Work::MAX);
    let flood = flood_near(&Piece::new("{3,1 -1,-2}".parse().unwrap()), 10, &mut budget);
    assert_eq!(flood.map(|it| it.region.high), Ok(Point::both(22)));
}

#[cfg(test)]
#[test]
fn past_64_bits_a_leaper_needs_a_jump_that_is_small_beside_its_moves() {
    let along = |long: u32| {
        leaper_distance(Leaper::new(1, long), Point { x: i128::from(long) << 64, y: 0 })
    };
    assert_eq!([2, 1 << 28].map(along), [Ok(Some(1 << 64)); 2]);
    assert_eq!([(1 << 28) + 1, u32::MAX].map(along), [Err(Halt::PastLimit); 2]);
}
