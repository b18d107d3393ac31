//! A piece's moves as shifts of a tile's word. A move spreads a tile over at most four others.

use alloc::vec::Vec;

use crate::solver::budget::Halt;
use crate::solver::memory::push;
use crate::solver::point::{Point, Rect};
use crate::solver::tile::{self, Tile};
use crate::solver::{Move, MoveSet, Square};

/// The part of one offset that leads from a tile into one of the tiles around it.
#[derive(Clone, Copy)]
pub struct Shift {
    /// The place of that tile in [`Stencil::around`].
    pub neighbour: usize,
    /// The moves of a group are played from the same squares, as they have the same legs.
    pub group: usize,
    /// The squares from which the offset leads there.
    from: u64,
    left: u32,
    right: u32,
}

impl Shift {
    /// Where the offset leads from some squares.
    #[inline]
    pub fn apply(self, squares: u64) -> u64 {
        (squares & self.from) << self.left >> self.right
    }

    /// From where it leads to some squares of the neighbour.
    #[inline]
    pub fn undo(self, squares: u64) -> u64 {
        (squares << self.right >> self.left) & self.from
    }
}

#[derive(Default)]
pub struct Stencil {
    /// The offsets of the tiles that the moves and their legs can touch.
    pub around: Vec<Tile>,
    pub groups: usize,
    /// Sorted by neighbour.
    pub landings: Vec<Shift>,
    pub legs: Vec<Shift>,
}

impl Stencil {
    /// The scale divides every offset and leg.
    pub fn of(moves: &[Move], scale: i128) -> Result<Self, Halt> {
        let (mut stencil, mut groups) = (Self::default(), Vec::new());
        let Self { around, landings, legs, .. } = &mut stencil;
        let on_grid = |it: Square| Point::from(it).zip(Point::both(scale), i128::div_euclid);
        for one in moves {
            let group = place_in(&mut groups, one.legs())?;
            split(on_grid(one.offset()), group, around, landings)?;
        }
        for (group, &needed) in groups.iter().enumerate() {
            needed.iter().try_for_each(|&leg| split(on_grid(leg), group, around, legs))?;
        }
        Ok(Self { groups: groups.len(), ..stencil }.sorted())
    }

    /// Each offset is a group of its own, and the legs are left to the caller.
    pub fn by_offset(piece: &MoveSet) -> Result<Self, Halt> {
        let mut stencil = Self::default();
        for ways in piece.by_offset() {
            let Self { around, landings, groups, .. } = &mut stencil;
            split(ways[0].offset().into(), *groups, around, landings)?;
            *groups += 1;
        }
        Ok(stencil.sorted())
    }

    fn sorted(mut self) -> Self {
        self.landings.sort_unstable_by_key(|shift| shift.neighbour);
        self
    }
}

/// Adds the shifts that make up an offset.
fn split(
    offset: Point,
    group: usize,
    around: &mut Vec<Tile>,
    shifts: &mut Vec<Shift>,
) -> Result<(), Halt> {
    let whole_tile = Rect { low: Point::ZERO, high: Point::both(7) };
    let [low, high] = [whole_tile.low, whole_tile.high].map(|it| tile::place(it + offset).0);
    for tile in (low.0..=high.0).flat_map(|x| (low.1..=high.1).map(move |y| (x, y))) {
        let within = offset - tile::corner(tile);
        let bits = 8 * within.y + within.x;
        let (left, right) = (bits.max(0) as u32, (-bits).max(0) as u32);
        let from = tile::mask((0, 0), whole_tile.moved(-within));
        push(shifts, Shift { neighbour: place_in(around, tile)?, group, from, left, right })?;
    }
    Ok(())
}

/// It adds the item if the list lacks it.
fn place_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> Result<usize, Halt> {
    match list.iter().position(|it| *it == item) {
        Some(place) => Ok(place),
        None => push(list, item).map(|()| list.len() - 1),
    }
}
