//! A flood from one end of a trip that keeps its layers, and skips those that only repeat.
//!
//! Every square of a layer is reached in that many moves. And every square of a route that the lens
//! allows is in the layer of its distance. So the first layer that has the target gives its distance.

mod layers;
mod lens;
mod repeats;
mod sliding;
mod trace;

pub use self::layers::{Layers, Period};
use self::lens::Lens;
use super::budget::{Budget, Halt};
use super::flood::{Atlas, Front, Grid};
use super::point::{Moves, Point};
use super::problem::Problem;
use super::tile;
use super::trip::Heading;
use super::tuning;

pub struct Wave<'a> {
    problem: Problem<'a>,
    heading: Heading,
    lens: Lens,
    front: Front<'a>,
    layers: Layers,
}

impl<'a> Wave<'a> {
    /// With `most`, it may leave out the squares that are on no route of at most so many moves.
    pub fn new(
        problem: &Problem<'a>,
        heading: Heading,
        most: Option<Moves>,
        budget: &mut Budget,
    ) -> Result<Self, Halt> {
        let (ground, source) = (problem.ground, problem.trip.source(heading));
        let grid = Grid::through(source, ground.piece.scale);
        let mut front = Front::new(ground, heading, grid, budget)?;
        front.add(source, budget)?;
        let (lens, layers) = (Lens::new(ground.piece, most), Layers::new(&front.patches)?);
        Ok(Self { problem: *problem, heading, lens, front, layers })
    }

    /// The wave that has come to its target; `None` if it died out first.
    pub fn run(
        problem: &Problem<'a>,
        heading: Heading,
        most: Option<Moves>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Halt> {
        let (mut wave, mut until_look) =
            (Self::new(problem, heading, most, budget)?, tuning::FIRST_LOOK);
        let target = problem.trip.target(heading);
        while !wave.layers.contains(&wave.front.atlas, wave.depth(), target) {
            if until_look == 0 {
                wave.skip_repeats(budget)?;
                until_look = tuning::until_next_look(wave.layers.latest_run().len());
            }
            until_look -= 1;
            if !wave.advance(budget)? {
                return Ok(None);
            }
        }
        debug_assert!(most.is_none_or(|most| wave.depth() <= most));
        Ok(Some(wave))
    }

    /// Adds a layer, and returns whether it has any squares.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<bool, Halt> {
        self.front.advance(budget)?;
        self.lens.trim(&self.problem, self.heading, self.depth() + 1, &mut self.front, budget)?;
        self.layers.push(&self.front.patches)?;
        Ok(!self.front.patches.is_empty())
    }

    /// The moves to the last layer.
    pub fn depth(&self) -> Moves {
        self.layers.depth()
    }

    /// The squares of the last layer.
    pub fn squares(&self) -> impl Iterator<Item = Point> {
        let Front { atlas, patches, .. } = &self.front;
        let points = patches.iter().flat_map(|it| tile::points(atlas.tile(it.slot), it.squares));
        points.map(|point| atlas.grid.square(point))
    }

    /// The layers, made ready for many looks.
    pub fn into_layers(mut self) -> (Atlas, Layers) {
        self.layers.sort();
        (self.front.atlas, self.layers)
    }
}
