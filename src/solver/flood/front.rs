//! The squares that a flood has just reached, and the move that takes them on.

use alloc::vec::Vec;

use super::atlas::{Atlas, Grid, Slot};
use super::stencil::{Shift, Stencil};
use crate::solver::budget::{Budget, Halt, Work};
use crate::solver::ground::Ground;
use crate::solver::memory::{filled, push, resize};
use crate::solver::point::{Point, Rect};
use crate::solver::tile::{self, Tile};
use crate::solver::trip::Heading;
use crate::solver::tuning;

/// So many tiles are shifted side by side, which the compiler does with vectors.
const LANES: usize = 16;
type Lanes = [u64; LANES];
/// The row of a tile that has never been in the front.
const NO_ROW: u32 = u32::MAX;

/// Some squares of one tile. A wave keeps millions, so they have no padding.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub struct Patch {
    pub slot: Slot,
    pub squares: u64,
}

/// What a flood knows of a tile.
struct State {
    /// The squares that a move may land on, and none has.
    open: u64,
    /// Those that the move being played has landed on.
    fresh: u64,
    /// The walls that block a leg.
    walls: u64,
    /// Its row in `neighbours` and in `unhobbled`.
    row: u32,
    /// How many moves had been played when the flood came to it.
    born: u32,
}

pub struct Front<'a> {
    pub atlas: Atlas,
    pub patches: Vec<Patch>,
    ground: Ground<'a>,
    /// The ground's bounds, start, vacated square and home, on the grid.
    bounds: Rect,
    lifted: [Option<(Tile, u64)>; 3],
    stencil: Stencil,
    played: u32,
    /// By slot.
    states: Vec<State>,
    /// For each row, the slots of the tiles around it.
    neighbours: Vec<Slot>,
    /// For each row and each group of moves, the squares from which no wall blocks their legs.
    unhobbled: Vec<u64>,
    rows: u32,
    /// Room for a move: the slots that it lands in; and for some patches, the squares that each
    /// group moves, and those that they reach in each neighbour.
    landed: Vec<Slot>,
    moving: Vec<Lanes>,
    reached: Vec<Lanes>,
}

impl<'a> Front<'a> {
    /// It has no squares yet.
    pub fn new(
        ground: Ground<'a>,
        heading: Heading,
        grid: Grid,
        budget: &mut Budget,
    ) -> Result<Self, Halt> {
        let stencil = Stencil::of(ground.piece.set(heading).moves(), grid.scale)?;
        budget.spend(16 * stencil.landings.len() as Work)?;
        Ok(Self {
            atlas: Atlas::new(grid),
            patches: Vec::new(),
            ground,
            bounds: grid.inside(ground.bounds),
            lifted: [ground.start, ground.vacated, ground.home.copied()].map(|it| grid.place(it?)),
            moving: filled([0; LANES], stencil.groups, budget)?,
            reached: filled([0; LANES], stencil.around.len(), budget)?,
            stencil,
            played: 0,
            states: Vec::new(),
            neighbours: Vec::new(),
            unhobbled: Vec::new(),
            rows: 0,
            landed: Vec::new(),
        })
    }

    /// Adds a square of the grid to the front, though it may be a wall.
    pub fn add(&mut self, square: Point, budget: &mut Budget) -> Result<(), Halt> {
        debug_assert!(self.ground.bounds.contains(square));
        self.atlas.grid.place(square).into_iter().try_for_each(|(tile, bit)| {
            let patch = self.close(tile, bit, budget)?;
            push(&mut self.patches, patch)
        })
    }

    /// Marks some squares as reached, so that no move lands on them.
    pub fn close(&mut self, tile: Tile, squares: u64, budget: &mut Budget) -> Result<Patch, Halt> {
        let slot = self.atlas.slot(tile)?;
        self.add_states(budget)?;
        self.states[slot as usize].open &= !squares;
        Ok(Patch { slot, squares })
    }

    /// For a tile that the front has moved on from: how many moves ago the flood came to the first
    /// of the tiles around it. No square that its moves can land on was reached before that.
    pub fn age_around(&self, slot: Slot) -> u32 {
        let (row, width) = (self.states[slot as usize].row as usize, self.stencil.around.len());
        let around = self.neighbours[row * width..][..width].iter();
        around.map(|&slot| self.played - self.states[slot as usize].born).fold(0, u32::max)
    }

    /// Replaces the front with the open squares that one move takes it to.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<(), Halt> {
        let Stencil { around, landings, .. } = &self.stencil;
        budget.spend(tuning::a_move(self.patches.len(), around.len(), landings.len()))?;
        self.add_rows(budget)?;
        // Each slot is listed once, but the place after the last is written too.
        resize(&mut self.landed, self.states.len() + 1, 0)?;
        let count = self.spread();

        self.patches.clear();
        self.patches.try_reserve(count)?;
        self.patches.extend(self.landed[..count].iter().map(|&slot| {
            let state = &mut self.states[slot as usize];
            state.open &= !state.fresh;
            Patch { slot, squares: core::mem::take(&mut state.fresh) }
        }));
        self.played = self.played.checked_add(1).ok_or(Halt::PastLimit)?;
        Ok(())
    }

    /// Plays every move from every patch, and returns how many slots it landed in. Whether a move
    /// finds an open square is too hard to predict, so nothing branches on it.
    fn spread(&mut self) -> usize {
        let Self { stencil, neighbours, unhobbled, moving, reached, .. } = self;
        let (width, groups) = (stencil.around.len(), stencil.groups);
        let (states, landed, mut count) = (&mut self.states[..], &mut self.landed[..], 0);
        for patches in self.patches.chunks(LANES) {
            let mut rows = [0; LANES];
            for (lane, patch) in (0..LANES).zip(patches) {
                rows[lane] = states[patch.slot as usize].row as usize;
                for (moving, free) in moving.iter_mut().zip(&unhobbled[rows[lane] * groups..]) {
                    moving[lane] = patch.squares & free;
                }
            }
            for shifts in stencil.landings.chunk_by(|a, b| a.neighbour == b.neighbour) {
                land(shifts, moving, &mut reached[shifts[0].neighbour]);
            }
            for (lane, row) in rows.into_iter().enumerate().take(patches.len()) {
                for (&slot, reached) in neighbours[row * width..][..width].iter().zip(&*reached) {
                    let state = &mut states[slot as usize];
                    let (earlier, fresh) = (state.fresh, reached[lane] & state.open);
                    (state.fresh, landed[count]) = (earlier | fresh, slot);
                    count += usize::from((earlier == 0) & (fresh != 0));
                }
            }
        }
        count
    }

    /// Looks up what the moves from each new tile need, once for all its turns in the front.
    fn add_rows(&mut self, budget: &mut Budget) -> Result<(), Halt> {
        let (first, Stencil { around, .. }) = (self.rows as usize, &self.stencil);
        for patch in &self.patches {
            let state = &mut self.states[patch.slot as usize];
            if state.row == NO_ROW {
                budget.spend(tuning::a_row(around.len(), self.stencil.legs.len()))?;
                (state.row, self.rows) = (self.rows, self.rows + 1);
                let (x, y) = self.atlas.tile(patch.slot);
                for (dx, dy) in around {
                    push(&mut self.neighbours, self.atlas.slot((x + dx, y + dy))?)?;
                }
            }
        }
        self.add_states(budget)?;

        let Stencil { around, groups, legs, .. } = &self.stencil;
        resize(&mut self.unhobbled, self.rows as usize * groups, u64::MAX)?;
        for row in first..self.rows as usize {
            let neighbours = &self.neighbours[row * around.len()..];
            let unhobbled = &mut self.unhobbled[row * groups..];
            for leg in legs {
                let walls = self.states[neighbours[leg.neighbour] as usize].walls;
                unhobbled[leg.group] &= !leg.undo(walls);
            }
        }
        Ok(())
    }

    /// Reads the walls of the new tiles. In a loop of their own, the slow reads overlap.
    fn add_states(&mut self, budget: &mut Budget) -> Result<(), Halt> {
        let (grid, walls, known) = (self.atlas.grid, self.ground.walls, self.states.len());
        let tiles = &self.atlas.tiles()[known..];
        budget.spend(tiles.len() as Work * tuning::A_TILE)?;
        self.states.try_reserve(tiles.len())?;
        for &tile in tiles {
            let walls = match grid.scale {
                1 => walls.on_tile(tile),
                _ => grid.walls_on(tile, walls, budget)?,
            };
            self.states.push(State { open: 0, fresh: 0, walls, row: NO_ROW, born: self.played });
        }
        for (state, &tile) in self.states[known..].iter_mut().zip(tiles) {
            let [start, vacated, home] =
                self.lifted.map(|place| place.filter(|it| it.0 == tile).map_or(0, |it| it.1));
            state.open = tile::mask(tile, self.bounds) & (!state.walls | start);
            state.walls &= !vacated & !home;
        }
        Ok(())
    }
}

/// Where some shifts into one neighbour take each lane. Inlined, it would not be vectorised.
#[inline(never)]
fn land(shifts: &[Shift], moving: &[Lanes], out: &mut Lanes) {
    let mut reached = [0; LANES];
    for shift in shifts {
        for (reached, &squares) in reached.iter_mut().zip(&moving[shift.group]) {
            *reached |= shift.apply(squares);
        }
    }
    *out = reached;
}
