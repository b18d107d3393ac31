//! What a chess position shows, beyond its walls.

use abi::KnightStatus;

use crate::engine::{ask, code};
use crate::page::{emit_square, emit_text};
use crate::questions::trip;

/// Emits the letter of the piece that travels from there, and the squares that it must keep off.
#[unsafe(no_mangle)]
extern "C" fn traveller(x: i64, y: i64) -> KnightStatus {
    ask(|engine, _| {
        if let Some(position) = engine.position() {
            emit_text(position.traveller((x, y)).letter());
            engine.attacked((x, y)).into_iter().for_each(emit_square);
        }
        Ok(())
    })
}

/// Emits what had to be assumed, and where the trip breaks the rules of chess.
#[unsafe(no_mangle)]
extern "C" fn cautions(x1: i64, y1: i64, x2: i64, y2: i64) -> KnightStatus {
    ask(|engine, _| {
        engine.distance(&trip((x1, y1), (x2, y2))).map_err(code)?;
        engine.cautions().iter().for_each(emit_text);
        Ok(())
    })
}
