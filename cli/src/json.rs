//! The `--json` output. Users keep it, so its keys, their order and their meaning are fixed for good.

use std::cell::Cell;
use std::io::{self, Write};

use knight_query::{Answer, Axes, Engine, Question, Square, Written};
use serde::{Serialize, Serializer, ser};

/// The keys that every object starts with.
#[derive(Serialize)]
pub struct Subject {
    board: String,
    leaper: Option<(u32, u32)>,
    /// For a piece that is no leaper.
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<String>,
    from: Place,
}

#[derive(Serialize)]
pub struct Distance {
    #[serde(flatten)]
    subject: Subject,
    to: Option<Place>,
    moves: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visit: Option<Vec<Place>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    via: Option<Vec<Place>>,
}

/// A distance, and what else was asked.
#[derive(Serialize)]
pub struct Detailed<L> {
    #[serde(flatten)]
    pub distance: Distance,
    #[serde(flatten)]
    pub detail: Detail<L>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Detail<L> {
    Route(Option<L>),
    Routes(L),
    Count(L),
}

/// `moves[row][column]` belongs to `y[row]` and `x[column]`, and the top row comes first.
#[derive(Serialize)]
pub struct Map {
    #[serde(flatten)]
    pub subject: Subject,
    pub x: Vec<i128>,
    pub y: Vec<i128>,
    pub moves: Vec<Vec<Option<u64>>>,
    pub blocked: Vec<Place>,
}

/// `rings[n]` is the number of squares at distance n.
#[derive(Serialize)]
pub struct Rings<L> {
    #[serde(flatten)]
    pub subject: Subject,
    pub rings: L,
}

/// A value that could not be worked out breaks the output off, so that no parser takes it for whole.
pub struct Required<V>(pub Option<V>);

#[derive(Serialize)]
#[serde(untagged)]
pub enum Place {
    Name(String),
    Numbers(i128, i128),
}

/// A list that is written as it is worked out, and so only once.
pub struct Stream<I>(Cell<Option<I>>);

impl Subject {
    pub fn new(engine: &Engine, axes: Axes, from: Square) -> Self {
        let from = Place::new(axes, from, axes.is_algebraic());
        let leaper = engine.piece().as_leaper().map(|leaper| leaper.legs());
        let piece = leaper.is_none().then(|| engine.piece().to_string());
        Self { board: axes.board().to_string(), leaper, piece, from }
    }
}

impl Distance {
    pub fn new<V>(
        engine: &Engine,
        question: &Question,
        answer: &Answer<V>,
        moves: Option<u64>,
    ) -> Self {
        let Answer { axes, from, to, ref stops, .. } = *answer;
        let place = |square| Place::new(axes, square, axes.is_algebraic());
        let stops = stops.as_ref().map(|stops| stops.iter().copied().map(place).collect());
        let (visit, via) = if question.via.is_some() { (None, stops) } else { (stops, None) };
        Self { subject: Subject::new(engine, axes, from), to: to.map(place), moves, visit, via }
    }

    pub fn with<L>(self, detail: Detail<L>) -> Detailed<L> {
        Detailed { distance: self, detail }
    }
}

impl Place {
    pub fn new(axes: Axes, (x, y): Square, by_name: bool) -> Self {
        match Written::named((x, y)) {
            Some(name) if by_name => Self::Name(name.to_string()),
            _ => Self::Numbers(axes.counted(x), axes.counted(y)),
        }
    }
}

impl<I> Stream<I> {
    pub fn new(items: I) -> Self {
        Self(Cell::new(Some(items)))
    }
}

impl<I: Iterator<Item: Serialize>> Serialize for Stream<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.take().into_iter().flatten())
    }
}

impl<V: Serialize> Serialize for Required<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0
            .as_ref()
            .ok_or_else(|| ser::Error::custom("a value is missing"))?
            .serialize(serializer)
    }
}

pub fn write(object: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}
