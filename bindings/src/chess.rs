//! The 8×8 board, by square numbers and bitboards.

use abi::{KNIGHT_OFF_BOARD, KNIGHT_UNREACHABLE, KnightStatus, status};
use knight_moves::chess::{self, Square};
use knight_moves::{Board, Error};

use crate::pointers::{write, write_route};

fn square(index: u32) -> Result<Square, KnightStatus> {
    u8::try_from(index).ok().and_then(Square::from_index).ok_or(KNIGHT_OFF_BOARD)
}

/// The file and the rank. Unlike `Square`, these need no table.
fn coordinates(index: u32) -> (u32, u32) {
    (index % 8, index / 8)
}

/// Sets `*moves` to the distance on the empty chessboard. Squares count from a1 = 0 along the rank
/// to h8 = 63, and a bitboard has bit i for square i.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_chess_distance(
    from: u32,
    to: u32,
    moves: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        write(
            moves,
            Board::new(8, 8).distance(coordinates(from), coordinates(to)).map(|it| it as u32),
        )
    })
}

/// Sets `*count` to the number of shortest routes on the empty chessboard.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_chess_count_routes(
    from: u32,
    to: u32,
    count: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe { write(count, Ok(chess::count_routes(square(from)?, square(to)?).into())) })
}

/// Sets `*moves` to the least number of moves that land on no `blocked` square.
///
/// The knight may leave a blocked start, so the occupancy can be passed as it is. A blocked goal is
/// unreachable; clear its bit to allow a capture.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_chess_distance_avoiding(
    from: u32,
    to: u32,
    blocked: u64,
    moves: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        let found = chess::distance_avoiding(square(from)?, square(to)?, blocked);
        write(moves, found.map(u32::from).ok_or(Error::Unreachable))
    })
}

/// Sets `*bitboard` to the squares that start a shortest route round the `blocked` ones. There are
/// none if the knight has arrived, or has no way.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_chess_best_moves(
    from: u32,
    to: u32,
    blocked: u64,
    bitboard: *mut u64,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        write(bitboard, Ok(chess::best_moves_avoiding(square(from)?, square(to)?, blocked)))
    })
}

/// Sets `*bitboard` to the squares that take exactly `moves` round the `blocked` ones. With 1,
/// those are the knight's moves.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_chess_at_distance(
    from: u32,
    moves: u32,
    blocked: u64,
    bitboard: *mut u64,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        write(
            bitboard,
            Ok(chess::at_distance_avoiding(
                square(from)?,
                moves.try_into().unwrap_or(u8::MAX),
                blocked,
            )),
        )
    })
}

/// Writes a shortest route round the `blocked` squares, as `knight_route32` does.
///
/// # Safety
/// Each pointer must be null or valid, and `squares` must have room for `capacity` squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_chess_route(
    from: u32,
    to: u32,
    blocked: u64,
    squares: *mut u8,
    capacity: usize,
    length: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        let route =
            chess::route_avoiding(square(from)?, square(to)?, blocked).ok_or(KNIGHT_UNREACHABLE)?;
        write_route(route.len() as u64 - 1, route.map(Ok), squares, capacity, length)
    })
}
