//! The 8×8 board, by square numbers and bitboards.

use abi::{KNIGHT_BUFFER_TOO_SMALL, KNIGHT_OFF_BOARD, KNIGHT_UNREACHABLE, KnightStatus, status};
use knight_moves::chess::{self, Square};
use knight_moves::{Board, Error};

use crate::pointers::{present, write, write_route};

/// The entry of a chess field for a square that is blocked or unreachable.
pub const KNIGHT_CHESS_NO_ANSWER: u8 = 255;
const _: () = assert!(chess::distance_field(0, 0)[0] == KNIGHT_CHESS_NO_ANSWER);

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
/// those are the knight's moves. With 0, it is the start, even if that is blocked.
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

/// A puzzle: sets `*bitboard` to those squares of `knight_chess_at_distance` that have just one
/// shortest route. There may be none.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_chess_unique_at_distance(
    from: u32,
    moves: u32,
    blocked: u64,
    bitboard: *mut u64,
) -> KnightStatus {
    let moves = moves.try_into().unwrap_or(u8::MAX);
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        write(bitboard, Ok(chess::unique_at_distance(square(from)?, moves, blocked)))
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

/// Writes the `starts` to `rings`, then the squares that are one move from the nearest of them, then
/// two, and so on while there are any. No move lands on a `blocked` square, but a start may be one.
///
/// Sets `*count` to the number of rings, which is at most 64. If `capacity` is less, it writes the
/// first ones and returns `KNIGHT_BUFFER_TOO_SMALL`.
///
/// # Safety
/// Each pointer must be null or valid, and `rings` must have room for `capacity` bitboards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_chess_rings(
    starts: u64,
    blocked: u64,
    rings: *mut u64,
    capacity: usize,
    count: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        let (count, mut found) = (present(count)?, 0);
        for ring in chess::rings(starts, blocked) {
            if found < capacity {
                present(rings)?.add(found).write(ring);
            }
            found += 1;
        }
        count.write(found as u32);
        if found <= capacity { Ok(()) } else { Err(KNIGHT_BUFFER_TOO_SMALL) }
    })
}

/// Sets `*nearest` to all the `goals` that take the fewest moves round the `blocked` squares, and
/// `*moves` to that number. The ends count as in `knight_chess_distance_avoiding`.
///
/// # Safety
/// Each pointer must be null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_chess_nearest(
    from: u32,
    goals: u64,
    blocked: u64,
    nearest: *mut u64,
    moves: *mut u32,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointers.
    status(|| unsafe {
        let (nearest, moves) = (present(nearest)?, present(moves)?);
        let found = chess::nearest(square(from)?, goals, blocked).ok_or(KNIGHT_UNREACHABLE)?;
        nearest.write(found.0);
        moves.write(found.1.into());
        Ok(())
    })
}

/// Sets `field[i]` to the distance from the nearest of the `starts` to square i. A square that is
/// `blocked`, even a start, or that cannot be reached gets `KNIGHT_CHESS_NO_ANSWER`.
///
/// # Safety
/// `field` must be null, or have room for 64.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_chess_distance_field(
    starts: u64,
    blocked: u64,
    field: *mut u8,
) -> KnightStatus {
    // SAFETY: the caller vouches for the pointer.
    status(|| unsafe { write(field.cast(), Ok(chess::distance_field(starts, blocked))) })
}
