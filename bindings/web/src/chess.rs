//! What a chess position shows, beyond its walls.

use abi::KnightStatus;

use crate::page::{emit_square, emit_text};
use crate::scene::{ask, cause};

/// Emits the letter of the piece that travels from there, and the squares attacked once it has left.
#[unsafe(no_mangle)]
extern "C" fn traveller(x: i64, y: i64) -> KnightStatus {
    ask(|scene| {
        if let Some(position) = scene.game.scene.position() {
            emit_text(position.traveller((x, y)).letter());
            position.attacked((x, y)).into_iter().for_each(emit_square);
        }
        Ok(())
    })
}

/// Emits what had to be assumed, and where the trip breaks the rules of chess.
#[unsafe(no_mangle)]
extern "C" fn cautions(x1: i64, y1: i64, x2: i64, y2: i64) -> KnightStatus {
    let (from, to) = ((x1, y1), (x2, y2));
    ask(|scene| {
        scene.game.cautions(from, &[to], &[to]).map_err(cause)?.into_iter().for_each(emit_text);
        Ok(())
    })
}
