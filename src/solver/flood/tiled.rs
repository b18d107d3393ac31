//! The flood for a leaper, which a [`Maze`] does 64 squares at a time.

use alloc::vec::Vec;

use super::{Flood, fits};
use crate::maze::{Maze, Tile, tiles};
use crate::solver::Square;
use crate::solver::budget::{Effort, Work};
use crate::solver::ground::Ground;
use crate::solver::memory::{collect, filled};
use crate::solver::point::{Point, Rect};
use crate::{Board, Error, Leaper};

/// The walls of a region, or of every so many of its rows and columns.
pub struct Tiled {
    /// The maze's (0, 0) is its lowest square.
    pub region: Rect,
    /// How far apart the maze's squares are.
    pub scale: i128,
    pub maze: Maze<i64, Vec<Tile>>,
}

/// The maze that has every so many rows and columns of a region.
pub fn scaled_down(region: Rect, scale: i128) -> Rect {
    let high = (region.high - region.low).zip(Point::both(scale), i128::div_euclid);
    Rect { low: Point::ZERO, high }
}

impl Tiled {
    pub fn new(
        ground: &Ground,
        region: Rect,
        scale: i128,
        effort: &mut Effort,
    ) -> Result<Self, Error> {
        if !fits(scaled_down(region, scale), effort) {
            return Err(Error::WorkspaceFull);
        }
        let Point { x, y } = scaled_down(region, scale).sides();
        let side = |squares: i128| usize::try_from(squares).map_err(|_| Error::OutOfMemory);
        let storage = filled(Tile::EMPTY, tiles(side(x)?, side(y)?), effort)?;
        let maze = Maze::new(&Board::new(x as i64, y as i64), storage)?;
        let mut tiled = Self { region, scale, maze };
        ground.walls.each_within(region, effort, |wall| tiled.set_blocked(wall, true))?;
        Ok(tiled)
    }

    pub fn set_blocked(&mut self, point: Point, is_blocked: bool) {
        if self.region.contains(point) && self.global(self.local(point)) == point {
            // The one error is for a square off the maze.
            _ = self.maze.set_blocked(self.local(point), is_blocked);
        }
    }

    /// A shortest route within the region. The maze holds both ends, and the scale divides the jump.
    pub fn route(
        &mut self,
        leaper: Leaper,
        [from, to]: [Point; 2],
        effort: &mut Effort,
    ) -> Result<Vec<Point>, Error> {
        let (region, scale, (short, long)) = (self.region, self.scale, leaper.legs());
        let leaper = Leaper::new(short / scale as u32, long / scale as u32);
        let (from, to, pace) =
            (self.local(from), self.local(to), pace(scaled_down(region, scale), effort));
        let mut maze = self.maze.as_leaper(leaper);
        collect(maze.paced_route(from, to, pace)?.map(|at| region.low + Point::from(at) * scale))
    }

    fn local(&self, point: Point) -> Square {
        let Point { x, y } = point - self.region.low;
        if self.scale == 1 {
            (x as i64, y as i64)
        } else {
            ((x / self.scale) as i64, (y / self.scale) as i64)
        }
    }

    fn global(&self, square: Square) -> Point {
        self.region.low + Point::from(square) * self.scale
    }
}

pub fn flood(
    ground: &Ground,
    leaper: Leaper,
    region: Rect,
    sources: &[Point],
    effort: &mut Effort,
) -> Result<Flood, Error> {
    let mut tiled = Tiled::new(ground, region, 1, effort)?;
    // A maze gives no distance to a wall, though it may be a source.
    sources.iter().chain(&ground.start).for_each(|&open| tiled.set_blocked(open, false));
    let sources = collect(sources.iter().map(|&source| tiled.local(source)))?;
    let mut cells = filled(0, region.area(), effort)?;
    tiled.maze.as_leaper(leaper).paced_field(&sources, &mut cells, pace(region, effort))?;
    Ok(Flood { region, frame: region, cells, base: 0 })
}

/// Counts the work of one move, whose front is about as long as the region's shorter side.
fn pace(region: Rect, effort: &mut Effort) -> impl FnMut() -> Result<(), Error> {
    let front = region.sides().x.min(region.sides().y) as Work;
    move || effort.note(4 * front + 64)
}
