//! The distance on the empty plane, for any piece. No edge or wall can make a route shorter, so
//! every search steers by it. `docs/solver.md` shows why it is exact.

mod hull;
mod residues;

pub use self::hull::{Facet, Hull};
use self::residues::{Residues, Unbounded};
use super::budget::Effort;
use super::flood::Flood;
use super::ground::{Ground, Heading, Piece};
use super::memory::{Map, Shared};
use super::point::{Moves, Point, Rect};
use super::walls::Walls;
use crate::{Error, Leaper};

pub struct Plane {
    pub hull: Hull,
    piece: Shared<Piece>,
    /// By facet. These tables are made when first needed, and serve all later questions.
    residues: Map<(usize, Unbounded), Residues>,
    /// The flood is exact for offsets up to the size beside it.
    near: Option<(i128, Flood)>,
}

impl Plane {
    pub fn new(piece: Shared<Piece>) -> Self {
        let hull = Hull::of(piece.set(Heading::Forward));
        Self { hull, piece, residues: Map::default(), near: None }
    }

    /// `None` if no moves add up to the offset.
    #[inline]
    pub fn distance(&mut self, offset: Point, effort: &mut Effort) -> Result<Option<Moves>, Error> {
        match self.piece.set(Heading::Forward).as_leaper() {
            Some(leaper) => leaper_distance(leaper, offset),
            None => self.by_tables(offset, effort),
        }
    }

    /// Lets the facet's moves be played a negative number of times: both, then only the one that is
    /// played more. An answer that makes no use of that is the true one.
    fn by_tables(&mut self, offset: Point, effort: &mut Effort) -> Result<Option<Moves>, Error> {
        if let Some((_, flood)) = self.near.as_ref().filter(|near| offset.size() <= near.0) {
            return Ok(flood.get(offset));
        }
        let Some((place, facet)) = self.hull.facet(offset) else {
            return Ok((offset == Point::ZERO).then_some(0));
        };
        let shares = facet.shares(offset);
        let more = if shares.x >= shares.y { Unbounded::A } else { Unbounded::B };
        for unbounded in facet.has_b.then_some(Unbounded::Both).into_iter().chain([more]) {
            let table = self.residues.entry((place, unbounded)).or_default();
            let Some(rest) = table.find(facet, unbounded, &self.hull, shares, effort)? else {
                return Ok(None);
            };
            let Point { x: a, y: b } = shares - rest.shares;
            if a >= 0 && b >= 0 {
                return Ok(Some(rest.moves + (a + b) / facet.whole()));
            }
        }
        self.flood_near(offset, effort)
    }

    /// Any moves can be ordered to keep within four reaches of the straight line (Steinitz).
    fn flood_near(&mut self, offset: Point, effort: &mut Effort) -> Result<Option<Moves>, Error> {
        let size = offset.size() + offset.size() / 2 + self.piece.reach;
        let region = Rect::at(Point::ZERO).grown(Point::both(size + 4 * self.piece.reach));
        let (piece, walls) = (self.piece.clone(), Shared::new(Walls::none()));
        let empty = Ground { piece, walls, bounds: Rect::PLANE, start: None, vacated: None };
        let flood = effort.aside(0, |effort| {
            Flood::from_sources(&empty, Heading::Forward, region, &[Point::ZERO], effort)
        })?;
        Ok(self.near.insert((size, flood)).1.get(offset))
    }
}

#[inline]
pub fn leaper_distance(leaper: Leaper, offset: Point) -> Result<Option<Moves>, Error> {
    let (x, y) = (offset.x.unsigned_abs(), offset.y.unsigned_abs());
    match (u64::try_from(x), u64::try_from(y)) {
        (Ok(x), Ok(y)) => Ok(leaper.moves_between(&[(0, 0), (x, y)]).map(|moves| moves as Moves)),
        _ => past_64_bits(leaper, Point { x: x.max(y) as i128, y: x.min(y) as i128 }),
    }
}

/// Nearly half the moves of a shortest route are the one that points most its way, so enough of
/// those can be played first. "Nearly" is within a few jumps, which must be small beside the moves.
#[cold]
fn past_64_bits(leaper: Leaper, folded: Point) -> Result<Option<Moves>, Error> {
    let (short, long) = leaper.legs();
    let leap = Point { x: long.into(), y: short.into() };
    if leap.x == 0 {
        return Ok(None);
    }
    if leap.x > 1 << 28 {
        return Err(Error::WorkspaceFull);
    }
    let played = folded.x / leap.x / 8;
    Ok(leaper_distance(leaper, folded - leap * played)?.map(|moves| moves + played))
}
