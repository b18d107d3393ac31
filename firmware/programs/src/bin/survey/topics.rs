//! The survey's questions. `firmware/host` documents the letters.

// `survey!` names a type for every topic, even those that have only one.
#![allow(clippy::extra_unused_type_parameters)]

use core::hint::black_box;
use core::task::Poll;

use knight_moves::chess::{self, Square};
use knight_moves::maze::{Maze, RowMaze, Tile};
use knight_moves::{Board, Leaper, Pathfinder, distance, distances, methods};
use programs::Dice;

use crate::report::{Int, answer, end, line, number, question, square};

/// Near 0, near an end of the range, near `far`, or anywhere.
#[inline(never)]
fn coordinate<T: Int>(dice: &mut Dice, far: T) -> T {
    let anchor = match dice.below(8) {
        0..=2 => 0,
        3..=5 => far.to_bits().wrapping_sub(1),
        6 => 1 << (T::BITS - 1),
        _ => u64::from(dice.roll()) << 32 | u64::from(dice.roll()),
    };
    let nudge = if dice.below(8) == 0 { u64::MAX } else { dice.below(2).into() };
    T::from_bits(anchor.wrapping_add(nudge))
}

#[inline(never)]
fn pair<T: Int>(dice: &mut Dice, far: (T, T)) -> ((T, T), (T, T)) {
    let from = (coordinate(dice, far.0), coordinate(dice, far.1));
    if dice.below(2) == 0 {
        return (from, (coordinate(dice, far.0), coordinate(dice, far.1)));
    }
    let reach = 1 + dice.below(2);
    let mut near = |at: T| {
        T::from_bits(
            at.to_bits().wrapping_add(dice.below(2 * reach + 1).into()).wrapping_sub(reach.into()),
        )
    };
    (from, (near(from.0), near(from.1)))
}

fn highest<T: Int>() -> T {
    T::from_bits(const { u64::MAX >> (64 - T::BITS + T::IS_SIGNED as u32) })
}

fn small<T: Int>(value: u8) -> T {
    T::from_bits(value.into())
}

#[inline(never)]
fn rectangle<T: Int>(far: (T, T)) -> Board<T> {
    line(b'R', &[far.0.to_bits(), far.1.to_bits()]);
    core::hint::black_box(Board::with_far_corner(far))
}

/// The board for a round: the plane, the quadrant, the largest rectangle, then random ones.
#[inline(never)]
fn board<T: Int>(dice: &mut Dice, round: u8) -> (Board<T>, (T, T)) {
    let mut side =
        || if round < 3 || dice.below(4) == 0 { highest() } else { small(dice.below(8)) };
    let far = (side(), side());
    let (letter, endless) = match round {
        0 => (b'P', Board::plane()),
        1 => (b'Q', Board::quadrant()),
        _ => return (rectangle(far), far),
    };
    line(letter, &[]);
    (core::hint::black_box(endless), far)
}

#[inline(never)]
pub fn plane<T: Int>(dice: &mut Dice) {
    line(b'P', &[]);
    for _ in 0..200_u8 {
        let (from, to) = pair::<T>(dice, (highest(), highest()));
        let moves = distance(from, to);
        question(b'd', from, to);
        number(moves);
        number(methods::reduction(from, to).distance());
        if moves < 100 {
            number(methods::greedy(from, to));
        }
        end();
    }
}

#[inline(never)]
fn ask<T: Int>(board: &Board<T>, &(from, to): &((T, T), (T, T))) {
    question(b'd', from, to);
    answer(board.distance(from, to), number);
}

#[inline(never)]
pub fn boards<T: Int>(dice: &mut Dice) {
    for round in 0..12 {
        let (board, far) = board::<T>(dice, round);
        for _ in 0..40_u8 {
            ask(&board, &pair(dice, far));
        }
    }
}

/// Every pair on boards 3 or 4 wide and up to 8 long, which meets every key of the narrow map.
#[inline(never)]
pub fn narrow<T: Int>(_: &mut Dice) {
    for lanes in 3..5 {
        for length in lanes..9 {
            let board = rectangle::<T>((small(length - 1), small(lanes - 1)));
            let at = |index: u8| (small(index / lanes), small(index % lanes));
            for from in 0..length * lanes {
                for to in 0..length * lanes {
                    ask(&board, &(at(from), at(to)));
                }
            }
        }
    }
}

#[inline(never)]
pub fn diameters<T: Int>(_: &mut Dice) {
    for size in 0..64 {
        match rectangle::<T>((small(size / 8), small(size % 8))).diameter() {
            Some(moves) => line(b'D', &[moves]),
            None => line(b'D', &[]),
        }
    }
}

#[inline(never)]
pub fn constants<T: Int + Into<i64>>(dice: &mut Dice) {
    let wide = |(x, y): (T, T)| (x.into(), y.into());
    for round in 0..12 {
        let (_, far) = board::<T>(dice, round);
        let board = core::hint::black_box(match round {
            0 => Board::plane(),
            1 => Board::quadrant(),
            _ => Board::with_far_corner(wide(far)),
        });
        for _ in 0..40_u8 {
            let (from, to) = pair(dice, far);
            question(b'd', from, to);
            answer(board.const_distance(wide(from), wide(to)), number);
        }
    }
}

#[inline(never)]
pub fn routes<T: Int>(dice: &mut Dice) {
    for round in 0..6 {
        let (board, far) = board::<T>(dice, round);
        for _ in 0..12_u8 {
            let (from, to) = pair(dice, far);
            question(b'm', from, to);
            answer(board.best_moves(from, to), |best| best.for_each(square));
            question(b'r', from, to);
            answer(board.route(from, to), |route| route.take(5).for_each(square));
        }
    }
}

/// Not inlined, so that any multiplication in `walls` is the library's.
#[inline(never)]
fn wall_bit<T: Int>((x, y): (T, T)) -> u8 {
    5 * y.to_bits() as u8 + x.to_bits() as u8
}

#[inline(never)]
pub fn walls<T: Int>(dice: &mut Dice) {
    let board = rectangle::<T>((small(4), small(4)));
    let mut pathfinder = Pathfinder::<T, 25>::new();
    for _ in 0..100_u8 {
        let mut any = || (small(dice.below(5)), small(dice.below(5)));
        let (from, to) = (any(), any());
        let walls = dice.roll() & dice.roll();
        let is_wall = |at| walls >> wall_bit::<T>(at) & 1 == 1;
        line(b'W', &[walls.into()]);
        question(b'w', from, to);
        answer(pathfinder.route(&board, from, to, is_wall), |route| {
            route.iter().copied().for_each(square)
        });
    }
}

/// Blocks a quarter of the squares, and tells the judge.
#[inline(never)]
fn any_walls(dice: &mut Dice) -> u64 {
    let walls = u64::from(dice.roll() & dice.roll()) << 32 | u64::from(dice.roll() & dice.roll());
    line(b'W', &[walls]);
    walls
}

/// Not inlined, so that any multiplication in the callers is the library's.
#[inline(never)]
fn walled<T: Int>(maze: &mut Maze<T, [Tile; 2]>, dice: &mut Dice) -> ((T, T), (T, T)) {
    let mut rest = any_walls(dice);
    for square in maze.board().squares() {
        let _ = maze.set_blocked(square, rest & 1 == 1);
        rest >>= 1;
    }
    let mut any = || (small(dice.below(12)), small(dice.below(5)));
    (any(), any())
}

/// On 12×5, which takes two tiles.
#[inline(never)]
pub fn mazes<T: Int>(dice: &mut Dice) {
    let Ok(mut maze) = Maze::new(&rectangle::<T>((small(11), small(4))), [Tile::EMPTY; 2]) else {
        return;
    };
    for _ in 0..100_u8 {
        let (from, to) = walled(&mut maze, dice);
        question(b'w', from, to);
        answer(maze.route(from, to), |route| route.for_each(square));
        let mut field = [0_u8; 60];
        question(b'f', from, to);
        answer(maze.distance_field(&[from], &mut field), |()| {
            field.iter().for_each(|&it| number(it.into()))
        });
    }
}

/// On 12×5 too: an odd height leaves a row without a partner.
#[inline(never)]
pub fn row_mazes<T>(dice: &mut Dice) {
    rectangle::<u8>((11, 4));
    for _ in 0..100_u8 {
        let (maze, from, to) = row_position(dice);
        question(b'w', from, to);
        answer(maze.route(from, to), |route| route.for_each(square));
        question(b'h', from, to);
        answer(maze.best_moves(from, to), |best| best.for_each(square));
        question(b'i', from, to);
        answer(maze.rings(from), |rings| rings.for_each(|ring| number(from_rows(&ring))));
    }
}

#[inline(never)]
fn row_position(dice: &mut Dice) -> (RowMaze<u16, 5>, (u8, u8), (u8, u8)) {
    let maze = RowMaze::new(12, to_rows(any_walls(dice)));
    let mut any = || (dice.below(12), dice.below(5));
    (maze, any(), any())
}

fn to_rows(squares: u64) -> [u16; 5] {
    [0, 12, 24, 36, 48].map(|shift| (squares >> shift) as u16)
}

fn from_rows(rows: &[u16; 5]) -> u64 {
    rows.iter().rfold(0, |all, &row| all << 12 | u64::from(row))
}

/// What a trainer asks: puzzles, a hint that pauses, and the nearest goals.
#[inline(never)]
pub fn puzzles<T>(dice: &mut Dice) {
    rectangle::<u8>((11, 4));
    for _ in 0..100_u8 {
        let ((maze, from, to), moves) = (row_position(dice), 1 + dice.below(6));
        question(b'u', from, to);
        number(moves.into());
        answer(maze.unique_at_distance(from, moves.into()), |goals| number(from_rows(&goals)));
        question(b'h', from, to);
        let best = maze.search(from, to).and_then(|mut search| {
            loop {
                if let Poll::Ready(best) = search.step() {
                    break best;
                }
            }
        });
        answer(best, |best| best.for_each(square));
        let goals = u64::from(dice.roll() & dice.roll()) << 20;
        question(b'g', from, to);
        number(goals);
        if let Ok((nearest, moves)) = maze.nearest(from, &to_rows(goals)) {
            number(from_rows(&nearest));
            number(moves);
        }
        end();
    }
    rectangle::<u8>((7, 7));
    for _ in 0..100_u8 {
        let ((from, to, walls), moves) = (chess_position(dice), 1 + dice.below(6));
        question::<u8>(b'u', from.into(), to.into());
        number(moves.into());
        number(chess::unique_at_distance(from, moves, walls));
        end();
    }
}

#[inline(never)]
pub fn chess_sets<T>(dice: &mut Dice) {
    rectangle::<u8>((7, 7));
    for _ in 0..100_u8 {
        let (from, to, walls) = chess_position(dice);
        question::<u8>(b'i', from.into(), to.into());
        chess::rings(from.bitboard(), walls).for_each(number);
        end();
        question::<u8>(b'f', from.into(), to.into());
        chess::distance_field(from.bitboard(), walls).iter().for_each(|&it| number(it.into()));
        end();
        let goals = to.bitboard() | to.bitboard().swap_bytes();
        question::<u8>(b'g', from.into(), to.into());
        number(goals);
        if let Some((nearest, moves)) = chess::nearest(from, goals, walls) {
            number(nearest);
            number(moves.into());
        }
        end();
    }
}

/// Every trip on a board with all the short trips and corners, and on a narrow one.
#[inline(never)]
pub fn hints<T>(_: &mut Dice) {
    for far in [(5, 4), (3, 2)] {
        let board = rectangle::<u8>(black_box(far));
        for from in board.squares() {
            for to in board.squares() {
                question(b'm', from, to);
                answer(board.best_moves(from, to), |best| best.for_each(square));
            }
        }
    }
}

#[inline(never)]
pub fn leapers<T: Int>(dice: &mut Dice) {
    line(b'P', &[]);
    for _ in 0..100_u8 {
        let (a, b) = (dice.below(5), dice.below(6));
        let mut any = || (small::<T>(dice.below(30)), small(dice.below(30)));
        let (from, to) = (any(), any());
        line(b'L', &[a.into(), b.into()]);
        question(b'l', from, to);
        answer(Leaper::new(a.into(), b.into()).distance(from, to), number);
    }
}

#[inline(never)]
pub fn counts<T: Int>(dice: &mut Dice) {
    let board = rectangle::<T>((small(15), small(15)));
    for _ in 0..100_u8 {
        let mut any = || (small(dice.below(16)), small(dice.below(16)));
        let (from, to) = (any(), any());
        question(b'n', from, to);
        answer(board.count_routes(from, to), |routes| number(routes as u64));
    }
}

#[inline(never)]
pub fn chess_routes<T>(dice: &mut Dice) {
    rectangle::<u8>((7, 7));
    for _ in 0..200_u8 {
        let (from, to, walls) = chess_position(dice);
        question::<u8>(b'w', from.into(), to.into());
        let route = chess::route_avoiding(from, to, walls).ok_or(knight_moves::Error::Unreachable);
        answer(route, |route| route.for_each(|at| square::<u8>(at.into())));
        question::<u8>(b'n', from.into(), to.into());
        number(chess::count_routes(from, to).into());
        end();
    }
}

#[inline(never)]
fn chess_position(dice: &mut Dice) -> (Square, Square, u64) {
    let mut any = || Square::from_index(dice.below(64)).unwrap_or(Square::A1);
    let (from, to) = (any(), any());
    (from, to, any_walls(dice))
}

#[inline(never)]
pub fn batches<T: Int>(dice: &mut Dice) {
    let entry = |from, to, entry| {
        question::<T>(b'e', from, to);
        number(T::entry_bits(entry));
        end();
    };
    for round in 0..12 {
        let (board, far) = board::<T>(dice, round);
        let pairs = [(); 6].map(|()| pair(dice, far));
        let (from, to) = (pairs.map(|pair| pair.0), pairs.map(|pair| pair.1));
        let mut out = [T::Distance::default(); 6];
        // The entries show the squares that are off the board.
        let _ = if round == 0 {
            distances(&from, &to, &mut out)
        } else {
            board.distances(&from, &to, &mut out)
        };
        (0..6).for_each(|i| entry(from[i], to[i], out[i]));
        let _ = board.distance_field(from[0], small(0)..=small(2), small(0)..=small(1), &mut out);
        for ((x, y), moves) in [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1)].into_iter().zip(out)
        {
            entry(from[0], (small(x), small(y)), moves);
        }
    }
}

#[inline(never)]
pub fn chess<T>(dice: &mut Dice) {
    rectangle::<u8>((7, 7));
    for _ in 0..500_u16 {
        let (from, to, walls) = chess_position(dice);
        question::<u8>(b'c', from.into(), to.into());
        number(chess::distance(from, to).into());
        number(chess::best_moves(from, to));
        number(chess::at_distance(to, chess::distance(from, to)));
        if let Some(moves) = chess::distance_avoiding(from, to, walls) {
            number(moves.into());
        }
        end();
    }
}
