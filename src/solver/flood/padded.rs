//! The flood for any piece: a queue, and an array with a border that saves every test of an edge.

use alloc::vec::Vec;

use super::{Flood, NO_DISTANCE, fits};
use crate::Error;
use crate::solver::Move;
use crate::solver::budget::{Effort, Work};
use crate::solver::ground::{Ground, Heading};
use crate::solver::memory::{collect, filled};
use crate::solver::point::{Moves, Point, Rect};

const BORDER: u32 = NO_DISTANCE;
const WALL: u32 = NO_DISTANCE + 1;
const FREE: u32 = NO_DISTANCE + 2;

/// A front is taken in parts that stay in the nearest cache.
const PART: usize = 128;

/// A move, as differences of index.
struct Shift {
    landing: isize,
    legs: Vec<isize>,
}

impl Flood {
    /// Each seed starts with so many moves behind it, and they come fewest first. With a `target`,
    /// the flood stops once that and everything nearer are known.
    pub fn from_seeds(
        ground: &Ground,
        heading: Heading,
        region: Rect,
        seeds: &[(Moves, Point)],
        target: Option<Point>,
        effort: &mut Effort,
    ) -> Result<Self, Error> {
        let base = seeds.first().map_or(0, |seed| seed.0);
        let spread = seeds.last().map_or(0, |seed| seed.0) - base;
        if !fits(region, effort) || spread > Moves::from(NO_DISTANCE / 2) {
            return Err(Error::WorkspaceFull);
        }
        let sides = region.sides();
        let moves = ground.piece.set(heading).moves().iter().filter(|it| {
            let offset = Point::from(it.offset());
            offset.x.abs() < sides.x && offset.y.abs() < sides.y
        });
        let looks = moves.clone().flat_map(|it| it.legs().iter().copied().chain([it.offset()]));
        let border = looks.fold(Point::ZERO, |most, it| most.zip(it.into(), |a, b| a.max(b.abs())));

        let mut flood = Self::blank(ground, region, region.grown(border), base, effort)?;
        let width = flood.frame.sides().x;
        let shift = |(x, y): (i64, i64)| (i128::from(y) * width + i128::from(x)) as isize;
        let shifts = collect(moves.map(|it: &Move| Shift {
            landing: shift(it.offset()),
            legs: it.legs().iter().map(|&leg| shift(leg)).collect(),
        }))?;
        let seeds =
            collect(seeds.iter().map(|&(moves, at)| ((moves - base) as u32, flood.index(at))))?;
        let target = target.map(|target| flood.index(target));
        flood.spread(&shifts, &seeds, target, effort)?;
        Ok(flood)
    }

    fn blank(
        ground: &Ground,
        region: Rect,
        frame: Rect,
        base: Moves,
        effort: &mut Effort,
    ) -> Result<Self, Error> {
        let mut flood = Self { region, frame, cells: filled(BORDER, frame.area(), effort)?, base };
        let width = region.sides().x as usize;
        for y in region.low.y..=region.high.y {
            effort.note(width as Work)?;
            let first = flood.index(Point { y, ..region.low });
            flood.cells[first..][..width].fill(FREE);
        }
        ground.walls.each_within(frame, effort, |wall| {
            let index = flood.index(wall);
            flood.cells[index] = WALL;
        })?;
        for (lifted, cell) in [(ground.vacated, BORDER), (ground.start, FREE)] {
            if let Some(at) = lifted.filter(|&at| frame.contains(at) && ground.walls.contains(at)) {
                let index = flood.index(at);
                flood.cells[index] = if region.contains(at) { cell } else { BORDER };
            }
        }
        Ok(flood)
    }

    fn spread(
        &mut self,
        shifts: &[Shift],
        mut seeds: &[(u32, usize)],
        target: Option<usize>,
        effort: &mut Effort,
    ) -> Result<(), Error> {
        let cells = &mut self.cells[..];
        let (mut front, mut next, mut moves) = (Vec::<u32>::new(), Vec::new(), 0);
        loop {
            if front.is_empty() {
                let Some(seed) = seeds.first() else { return Ok(()) };
                moves = seed.0;
            }
            while let Some((&(_, at), rest)) = seeds.split_first().filter(|it| it.0.0 == moves) {
                if cells[at] >= NO_DISTANCE {
                    cells[at] = moves;
                    front.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
                    front.push(at as u32);
                }
                seeds = rest;
            }
            if target.is_some_and(|target| cells[target] < NO_DISTANCE) {
                return Ok(());
            }
            moves += 1;
            for part in front.chunks(PART) {
                effort.note((part.len() * shifts.len()) as Work)?;
                next.try_reserve(part.len() * shifts.len()).map_err(|_| Error::OutOfMemory)?;
                for Shift { landing, legs } in shifts {
                    play(cells, part, (*landing, legs), moves, &mut next);
                }
            }
            front.clear();
            core::mem::swap(&mut front, &mut next);
        }
    }
}

/// Plays one move from each of at most [`PART`] squares. Whether it lands on a free square is too
/// hard to predict, so those that do are first listed without a branch.
#[inline]
fn play(
    cells: &mut [u32],
    part: &[u32],
    (landing, legs): (isize, &[isize]),
    moves: u32,
    next: &mut Vec<u32>,
) {
    let beside = |at: u32, shift: isize| (at as usize).wrapping_add_signed(shift);
    let (mut hopeful, mut count) = ([0; PART], 0);
    for &at in part {
        hopeful[count % PART] = at;
        count += usize::from(cells[beside(at, landing)] == FREE);
    }
    for &at in &hopeful[..count] {
        if legs.iter().all(|&leg| cells[beside(at, leg)] != WALL) {
            cells[beside(at, landing)] = moves;
            next.push(beside(at, landing) as u32);
        }
    }
}
