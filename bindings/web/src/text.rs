//! Squares, boards and leapers, read by the command's rules.
//!
//! Each export takes the text as pushed bytes. It emits the value and returns true, or emits the
//! bytes of a message.

use abi::{KNIGHT_PLANE, KNIGHT_QUADRANT, KNIGHT_RECTANGLE};
use knight_moves::text::{self, BoardSpec, Notation, Written};

use crate::{PUSHED, emit, messages};

fn read<V>(parse: impl FnOnce(&str) -> Result<V, String>, show: impl FnOnce(V)) -> bool {
    let bytes: Vec<u8> = PUSHED.take().into_iter().map(|(byte, _)| byte as u8).collect();
    let shown = parse(&String::from_utf8_lossy(&bytes)).map(show);
    shown.map_err(|message| message.bytes().for_each(|byte| emit(byte.into(), 0))).is_ok()
}

/// Emits the square, and whether it is a name.
#[unsafe(no_mangle)]
extern "C" fn read_square() -> bool {
    read(
        |text| text.parse().map_err(messages::square),
        |square: Written| {
            emit(square.x, square.y);
            emit((square.notation == Notation::Algebraic).into(), 0);
        },
    )
}

/// Emits the sides, and the kind.
#[unsafe(no_mangle)]
extern "C" fn read_board() -> bool {
    read(
        |text| text.parse().map_err(messages::board),
        |shape| {
            let (kind, width, height) = match shape {
                BoardSpec::Plane => (KNIGHT_PLANE, 0, 0),
                BoardSpec::Quadrant => (KNIGHT_QUADRANT, 0, 0),
                BoardSpec::Rectangle(sides) => (KNIGHT_RECTANGLE, sides.0, sides.1),
            };
            emit(width, height);
            emit(kind.into(), 0);
        },
    )
}

#[unsafe(no_mangle)]
extern "C" fn read_leaper() -> bool {
    read(
        |text| text::leaper(text).map_err(|error| error.to_string()),
        |leaper| emit(leaper.legs().0.into(), leaper.legs().1.into()),
    )
}
