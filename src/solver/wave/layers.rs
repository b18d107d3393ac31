//! The squares that a search reached after each number of moves, where long runs of them repeat.

use alloc::vec::Vec;

use super::memory::{collect, push};
use super::point::{Moves, Point, Rect};
use crate::Error;

/// Sorted.
pub type Layer = Vec<Point>;

/// Each layer is the one `moves` before it, moved by `shift`.
#[derive(Clone, Copy)]
pub struct Period {
    pub moves: usize,
    pub shift: Point,
}

/// Some layers that were searched, and perhaps many more that repeat the last of them.
pub struct Run {
    /// The moves to the first.
    pub first: Moves,
    pub layers: Vec<Layer>,
    pub period: Option<Period>,
}

pub struct Layers {
    /// Each holds up to where the next begins.
    earlier: Vec<Run>,
    pub latest: Run,
    /// A rectangle round the squares of all the layers.
    pub extent: Rect,
    /// How many of the last layers the next one depends on.
    pub memory: usize,
}

impl Layers {
    pub fn new(source: Point, memory: usize) -> Self {
        let latest = Run { first: 0, layers: Vec::from([Vec::from([source])]), period: None };
        Self { earlier: Vec::new(), latest, extent: Rect::at(source), memory }
    }

    /// The moves to the last layer.
    pub fn depth(&self) -> Moves {
        self.latest.first + self.latest.layers.len() as Moves - 1
    }

    /// The last layer.
    pub fn front(&self) -> &[Point] {
        self.latest.layers.last().map_or(&[], Vec::as_slice)
    }

    /// The layers that the next one depends on.
    pub fn remembered(&self) -> &[Layer] {
        &self.latest.layers[self.latest.layers.len().saturating_sub(self.memory)..]
    }

    pub fn has_jumped(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn push(&mut self, layer: Layer) -> Result<(), Error> {
        self.extent = layer.iter().copied().fold(self.extent, Rect::with);
        push(&mut self.latest.layers, layer)
    }

    /// Goes on by so many periods, whose squares stay within `swept`.
    pub fn jump(&mut self, period: Period, times: i128, swept: Rect) -> Result<(), Error> {
        let moved = |layer: &Layer| collect(layer.iter().map(|&it| it + period.shift * times));
        let done = self.begin_run(period.moves as Moves * times, moved)?;
        self.extent = self.extent.with(swept.low).with(swept.high);
        push(&mut self.earlier, Run { period: Some(period), ..done })
    }

    /// Goes on from only some squares of the remembered layers.
    pub fn restart(&mut self, keep: impl Fn(&Point) -> bool) -> Result<(), Error> {
        let done = self.begin_run(0, |layer| collect(layer.iter().copied().filter(&keep)))?;
        push(&mut self.earlier, done)
    }

    /// Begins with the remembered layers, changed and so many moves later. It returns the last run.
    fn begin_run(
        &mut self,
        later: Moves,
        change: impl Fn(&Layer) -> Result<Layer, Error>,
    ) -> Result<Run, Error> {
        let layers = self.remembered().iter().map(change).collect::<Result<Vec<_>, _>>()?;
        let first = self.depth() + later + 1 - layers.len() as Moves;
        Ok(core::mem::replace(&mut self.latest, Run { first, layers, period: None }))
    }

    /// The run that holds the layer after so many moves.
    pub fn run(&self, moves: Moves) -> &Run {
        let begun = &self.earlier[..self.earlier.partition_point(|run| run.first <= moves)];
        begun.last().filter(|_| moves < self.latest.first).unwrap_or(&self.latest)
    }

    /// The layer after so many moves, as a stored one and a shift.
    pub fn get(&self, moves: Moves) -> (&[Point], Point) {
        let run = self.run(moves);
        let (mut place, mut shift) = (moves - run.first, Point::ZERO);
        let past = place - run.layers.len() as Moves;
        if let Some(period) = run.period.filter(|_| past >= 0) {
            let times = past / period.moves as Moves + 1;
            (place, shift) = (place - period.moves as Moves * times, period.shift * times);
        }
        let layer = usize::try_from(place).ok().and_then(|place| run.layers.get(place));
        (layer.map_or(&[], Vec::as_slice), shift)
    }

    /// If the layers below this one repeat: how, and how many times.
    pub fn repeats_below(&self, moves: Moves) -> Option<(Period, i128)> {
        let run = self.run(moves);
        let skipped = moves - run.first - run.layers.len() as Moves;
        run.period.map(|period| (period, skipped / period.moves as Moves))
    }

    pub fn contains(&self, moves: Moves, point: Point) -> bool {
        let (layer, shift) = self.get(moves);
        layer.binary_search(&(point - shift)).is_ok()
    }
}
