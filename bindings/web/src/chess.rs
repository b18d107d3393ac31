//! What a chess position shows, beyond its distances.

use abi::KnightStatus;
use knight_query::{Bar, Colour, NoRoute, Refusal};

use crate::engine::ask;
use crate::page::{emit_square, emit_text};
use crate::questions::trip;

/// Emits the letter of the piece that travels from there, and the squares that it must keep off.
/// If those depend on a colour that the position leaves open, it emits none.
#[unsafe(no_mangle)]
extern "C" fn traveller(x: i64, y: i64) -> KnightStatus {
    ask(|engine, _| {
        if let Some(position) = engine.position() {
            emit_text(position.traveller((x, y), Colour::White).letter());
            engine.attacked((x, y)).into_iter().flatten().for_each(emit_square);
        }
        Ok(())
    })
}

/// Emits why the trip is refused, why it has no route, and what closes its goal. Each text is empty
/// if there is nothing to say.
#[unsafe(no_mangle)]
extern "C" fn why(x1: i64, y1: i64, x2: i64, y2: i64) -> KnightStatus {
    ask(|engine, _| {
        let answer = engine.distance(&trip((x1, y1), (x2, y2))).map(|answer| answer.value);
        let reason = answer.ok().and_then(Result::err).filter(|it| *it != NoRoute::Unexplained);
        emit_text(answer.err().as_ref().map(Refusal::to_string).unwrap_or_default());
        emit_text(reason.as_ref().map(NoRoute::to_string).unwrap_or_default());
        emit_text(match reason {
            Some(NoRoute::Goal(Bar::OwnPiece(role))) => {
                format!("held by a {role} of the same side")
            }
            Some(NoRoute::Goal(Bar::King)) => "held by a king".into(),
            Some(NoRoute::Goal(Bar::Attacked(enemy))) => format!("attacked by {enemy}"),
            _ => String::new(),
        });
        Ok(())
    })
}
