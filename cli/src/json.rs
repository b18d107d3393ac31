//! The `--json` output. Users keep it, so its keys, their order and their meaning are fixed for good.

use std::cell::Cell;
use std::io::{self, Write};

use knight_query::{Game, Setting, Square, Written};
use serde::{Serialize, Serializer};

use crate::trip::{Plan, Trip};

#[derive(Serialize)]
pub struct Question {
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
    question: Question,
    to: Option<Place>,
    moves: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visit: Option<Vec<Place>>,
}

/// A distance, and what else was asked.
#[derive(Serialize)]
pub struct Answer<L> {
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
    pub question: Question,
    pub x: Vec<i128>,
    pub y: Vec<i128>,
    pub moves: Vec<Vec<Option<u64>>>,
    pub blocked: Vec<Place>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Place {
    Name(String),
    Numbers(i128, i128),
}

/// A list that is written as it is worked out, and so only once.
pub struct Stream<I>(Cell<Option<I>>);

impl Question {
    pub fn new(game: &Game, from: Square) -> Self {
        let setting = &game.scene.setting;
        let from = Place::new(setting, from, setting.is_algebraic());
        let leaper = game.piece().as_leaper().map(|leaper| leaper.legs());
        let piece = leaper.is_none().then(|| game.piece().to_string());
        Self { board: setting.spec().to_string(), leaper, piece, from }
    }
}

impl Distance {
    pub fn new(game: &Game, trip: &Trip, moves: Option<u64>) -> Self {
        let setting = &game.scene.setting;
        let place = |&square| Place::new(setting, square, setting.is_algebraic());
        let to = trip.goals().first().map(place);
        let visit =
            matches!(trip.plan, Plan::Tour(..)).then(|| trip.stops().iter().map(place).collect());
        Self { question: Question::new(game, trip.from), to, moves, visit }
    }

    pub fn with<L>(self, detail: Detail<L>) -> Answer<L> {
        Answer { distance: self, detail }
    }
}

impl Place {
    pub fn new(setting: &Setting, (x, y): Square, by_name: bool) -> Self {
        match Written::named((x, y)) {
            Some(name) if by_name => Self::Name(name.to_string()),
            _ => Self::Numbers(setting.counted(x), setting.counted(y)),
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

pub fn write(object: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}
