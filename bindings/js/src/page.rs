//! What only the page asks. These exports may change with it.

use knight_query::{
    self as query, Bar, BoardSpec, Colour, MoveSetError, NoRoute, Notation, Position, Refusal,
    Square, TextError, View, Working, Written,
};
use wasm_bindgen::prelude::*;

use crate::fault::Fault;
use crate::messages;
use crate::setup::Asked;
use crate::solver::Engine;
use crate::squares::packed;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> u32;
}

/// What the picture knows of a square.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Finding {
    Moves,
    /// One of the knight's tables overrides the formula there.
    Override,
    Unreachable,
    /// It is left for a later call.
    Pending,
    Overflow,
    NoSide,
    TooLarge,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Listing {
    pub text: String,
    /// As x and y in turn.
    pub squares: Vec<i64>,
}

fn listing(text: String, squares: impl IntoIterator<Item = Square>) -> Listing {
    Listing { text, squares: squares.into_iter().flat_map(|(x, y)| [x, y]).collect() }
}

fn worded(word: fn(TextError) -> String) -> impl Fn(TextError) -> Fault {
    move |error| Fault::new("invalid", word(error))
}

#[wasm_bindgen(js_name = typedSquare)]
pub fn typed_square(text: &str) -> Result<Vec<i64>, Fault> {
    text.parse().map(|square: Written| packed([square])).map_err(worded(messages::square))
}

/// The board as the command would print it.
#[wasm_bindgen(js_name = typedBoard)]
pub fn typed_board(text: &str) -> Result<String, Fault> {
    text.parse().map(|board: BoardSpec| board.to_string()).map_err(worded(messages::board))
}

/// Its name, and the offsets of its moves.
#[wasm_bindgen(js_name = typedPiece)]
pub fn typed_piece(text: &str) -> Result<Listing, Fault> {
    // The page's reasons and routes count on a piece that moves alike in every mirror.
    let unknown = Err(MoveSetError::UnknownPiece.into());
    let piece = if text.contains('{') { unknown } else { query::piece(text) };
    let piece = piece.map_err(worded(messages::piece))?;
    Ok(listing(piece.to_string(), piece.moves().iter().map(query::Move::offset)))
}

/// The letters and the squares of the pieces, and then the squares of the knights that may move.
#[wasm_bindgen(js_name = typedPosition)]
pub fn typed_position(text: &str) -> Result<Listing, Fault> {
    let position: Position = text.parse().map_err(worded(messages::position))?;
    let (men, knights) = (position.men().iter(), position.knights_to_move().unwrap_or_default());
    let letters = men.clone().map(|man| man.piece.letter()).collect();
    Ok(listing(letters, men.map(|man| man.at).chain(knights)))
}

/// (n_x, n_y), the rest, the plane's distance with the closed form, and the greedy walk.
#[wasm_bindgen]
pub fn working(x1: i64, y1: i64, x2: i64, y2: i64, steps: usize) -> Vec<u64> {
    let working = Working { board: BoardSpec::Plane, from: (x1, y1), to: (x2, y2) };
    let walk = working.reduction();
    let totals = [(walk.n_x(), walk.n_y()), walk.rest(), (walk.distance(), working.far_field())];
    totals.into_iter().chain(working.greedy_walk().take(steps)).flat_map(|(a, b)| [a, b]).collect()
}

#[wasm_bindgen]
impl Engine {
    /// Whether a route can be read backwards.
    #[wasm_bindgen(js_name = isReversible)]
    pub fn is_reversible(&self) -> bool {
        !self.engine.has_walls() || self.engine.piece().is_reversible()
    }

    /// The letter of the piece that travels from there, and the squares that it must keep off. If
    /// those depend on a colour that the position leaves open, there are none.
    pub fn traveller(&mut self, x: i64, y: i64) -> Option<Listing> {
        let letter = self.engine.position()?.traveller((x, y), Colour::White).letter();
        Some(listing(letter.into(), self.engine.attacked((x, y)).unwrap_or_default()))
    }

    /// What the rules of chess have against the goal itself.
    pub fn obstacle(&mut self, asked: &Asked) -> Option<String> {
        match self.engine.distance(&asked.question()).ok()?.value.err()? {
            NoRoute::Goal(Bar::OwnPiece(role)) => {
                Some(format!("held by a {role} of the same side"))
            }
            NoRoute::Goal(Bar::King) => Some("held by a king".into()),
            NoRoute::Goal(Bar::Attacked(enemy)) => Some(format!("attacked by {enemy}")),
            _ => None,
        }
    }

    /// The columns and the rows rise. Row by row, it gives each square's moves and its [`Finding`].
    pub fn survey(&mut self, x: i64, y: i64, xs: &[i64], ys: &[i64]) -> Result<Vec<u64>, Fault> {
        let engine = &mut self.engine;
        let squares = Vec::from_iter(ys.iter().flat_map(|&y| xs.iter().map(move |&x| (x, y))));
        let (from, board) = ((x, y), engine.axes_for(Notation::Numbers).board());
        let has_formula = engine.is_knight() && engine.position().is_none();
        let is_override = |to, moves| {
            let working = Working { board, from, to };
            has_formula && working.on_board() == Some(moves) && working.far_field() != moves
        };
        let view = self.view.get_or_insert_with(|| View::new(now));
        let finding = |(moves, &to): (Result<Option<u64>, Refusal>, _)| match moves {
            Ok(Some(moves)) if is_override(to, moves) => [moves, Finding::Override as u64],
            Ok(Some(moves)) => [moves, Finding::Moves as u64],
            Ok(None) => [0, Finding::Unreachable as u64],
            Err(Refusal::Interrupted) => [0, Finding::Pending as u64],
            Err(Refusal::Overflow) => [0, Finding::Overflow as u64],
            Err(Refusal::NoSideToMove) => [0, Finding::NoSide as u64],
            Err(_) => [0, Finding::TooLarge as u64],
        };
        Ok(view
            .distances(engine, from, &squares)?
            .into_iter()
            .zip(&squares)
            .flat_map(finding)
            .collect())
    }
}
