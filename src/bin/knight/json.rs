//! The `--json` output. Users keep it, so its keys, their order and their meaning are fixed for good.

use std::cell::Cell;
use std::io::{self, Write};

use knight_moves::text::{Setting, Square, Written};
use serde::{Serialize, Serializer};

use crate::scene::{Game, Trip};

#[derive(Serialize)]
pub struct Question {
    board: String,
    leaper: (u32, u32),
    from: Place,
}

#[derive(Serialize)]
pub struct Distance {
    #[serde(flatten)]
    question: Question,
    to: Option<Place>,
    moves: Option<u64>,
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
        let setting = game.setting();
        let from = Place::new(setting, from, setting.is_algebraic());
        Self { board: setting.spec().to_string(), leaper: game.leaper.legs(), from }
    }
}

impl Distance {
    pub fn new(game: &Game, trip: &Trip, moves: Option<u64>) -> Self {
        let setting = game.setting();
        let to = trip.to().ok().map(|to| Place::new(setting, to, setting.is_algebraic()));
        Self { question: Question::new(game, trip.from), to, moves }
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
