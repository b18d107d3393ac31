//! The flood for a leaper, which a [`Maze`] does 64 squares at a time.

use alloc::vec::Vec;

use super::{Flood, fits};
use crate::maze::{Maze, Tile, tiles};
use crate::solver::Square;
use crate::solver::effort::{Effort, Work};
use crate::solver::ground::Ground;
use crate::solver::memory::{collect, filled};
use crate::solver::point::{Point, Rect};
use crate::{Board, Error, Leaper};

/// A region's walls, with its lowest square at (0, 0).
pub struct Tiled {
    pub region: Rect,
    pub maze: Maze<i64, Vec<Tile>>,
}

impl Tiled {
    pub fn new(ground: &Ground, region: Rect, effort: &mut Effort) -> Result<Self, Error> {
        if !fits(region, effort) {
            return Err(Error::WorkspaceFull);
        }
        let Point { x, y } = region.sides();
        let side = |squares: i128| usize::try_from(squares).map_err(|_| Error::OutOfMemory);
        let storage = filled(Tile::EMPTY, tiles(side(x)?, side(y)?))?;
        let mut tiled = Self { region, maze: Maze::new(&Board::new(x as i64, y as i64), storage)? };
        ground.walls.each_within(region, |wall| tiled.set_blocked(wall, true));
        Ok(tiled)
    }

    pub fn set_blocked(&mut self, point: Point, is_blocked: bool) {
        if self.region.contains(point) {
            // The one error is for a square off the maze.
            _ = self.maze.set_blocked(self.local(point), is_blocked);
        }
    }

    /// A shortest route within the region, which holds both ends.
    pub fn route(
        &mut self,
        leaper: Leaper,
        [from, to]: [Point; 2],
        effort: &mut Effort,
    ) -> Result<Vec<Point>, Error> {
        let (from, to, low) = (self.local(from), self.local(to), self.region.low);
        let pace = pace(self.region, effort);
        collect(self.maze.as_leaper(leaper).paced_route(from, to, pace)?.map(|at| low + at.into()))
    }

    fn local(&self, point: Point) -> Square {
        let Point { x, y } = point - self.region.low;
        (x as i64, y as i64)
    }
}

pub fn flood(
    ground: &Ground,
    leaper: Leaper,
    region: Rect,
    sources: &[Point],
    effort: &mut Effort,
) -> Result<Flood, Error> {
    let mut tiled = Tiled::new(ground, region, effort)?;
    // A maze gives no distance to a wall, though it may be a source.
    sources.iter().chain(&ground.start).for_each(|&open| tiled.set_blocked(open, false));
    let sources = collect(sources.iter().map(|&source| tiled.local(source)))?;
    let mut cells = filled(0, region.area())?;
    tiled.maze.as_leaper(leaper).paced_field(&sources, &mut cells, pace(region, effort))?;
    Ok(Flood { region, frame: region, cells, base: 0 })
}

/// Counts the work of one move, whose front is about as long as the region's shorter side.
fn pace(region: Rect, effort: &mut Effort) -> impl FnMut() -> Result<(), Error> {
    let front = region.sides().x.min(region.sides().y) as Work;
    move || effort.note(4 * front + 64)
}
