//! Squares, boards, pieces and positions, read by the command's rules.
//!
//! Each export takes a pushed text. It emits the value and returns true, or emits a message.

use abi::{KNIGHT_PLANE, KNIGHT_QUADRANT, KNIGHT_RECTANGLE};
use knight_query::{BoardSpec, Move, MoveSetError, Notation, Position, TextError, Written};

use crate::messages;
use crate::page::{emit, emit_square, emit_text, pushed_text};

fn read<V>(
    parse: fn(&str) -> Result<V, TextError>,
    word: fn(TextError) -> String,
    show: fn(V),
) -> bool {
    parse(&pushed_text()).map(show).map_err(word).map_err(emit_text).is_ok()
}

/// Emits the square, and whether it is a name.
#[unsafe(no_mangle)]
extern "C" fn read_square() -> bool {
    read(str::parse, messages::square, |square: Written| {
        emit(square.x, square.y);
        emit((square.notation == Notation::Algebraic).into(), 0);
    })
}

/// Emits the sides, and the kind.
#[unsafe(no_mangle)]
extern "C" fn read_board() -> bool {
    read(str::parse, messages::board, |board| {
        let (kind, width, height) = match board {
            BoardSpec::Plane => (KNIGHT_PLANE, 0, 0),
            BoardSpec::Quadrant => (KNIGHT_QUADRANT, 0, 0),
            BoardSpec::Rectangle(sides) => (KNIGHT_RECTANGLE, sides.0, sides.1),
        };
        emit(width, height);
        emit(kind.into(), 0);
    })
}

/// Emits its name, and the offsets of its moves.
#[unsafe(no_mangle)]
extern "C" fn read_piece() -> bool {
    // The page's reasons and routes count on a piece that moves alike in every mirror.
    let mirrored = |text: &str| match text.contains('{') {
        true => Err(MoveSetError::UnknownPiece.into()),
        false => knight_query::piece(text),
    };
    read(mirrored, messages::piece, |piece| {
        emit_text(&piece);
        piece.moves().iter().map(Move::offset).for_each(emit_square);
    })
}

/// Emits each piece's square and letter.
#[unsafe(no_mangle)]
extern "C" fn read_position() -> bool {
    read(str::parse, messages::position, |position: Position| {
        for man in position.men() {
            emit_square(man.at);
            emit_text(man.piece.letter());
        }
    })
}
