//! Calls every public function with arguments that the optimiser cannot see. The panic handler
//! calls a function that does not exist, so this links only if no call can panic.

#![no_std]
#![no_main]

use core::hash::{Hash, Hasher};
use core::hint::black_box;

use knight_moves::chess::{self, Square};
use knight_moves::{Board, Coord, Pathfinder, const_distance, distance, distances, methods};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}

/// Evaluates each expression and keeps its result.
macro_rules! keep {
    ($($call:expr),* $(,)?) => {{ $(let _ = black_box($call);)* }};
}

struct Discard;

impl Hasher for Discard {
    fn finish(&self) -> u64 {
        0
    }

    fn write(&mut self, bytes: &[u8]) {
        keep!(bytes);
    }
}

#[inline(never)]
fn generic<T: Coord + Default>() {
    let any = || black_box((T::default(), T::default()));
    let board = || black_box(Board::<T>::plane());
    keep!(
        distance(any(), any()),
        methods::greedy(any(), any()),
        methods::greedy_walk(any(), any()).last(),
        methods::far_field(any(), any()),
        methods::reduction(any(), any()),
        Board::<T>::quadrant(),
        Board::new(any().0, any().1),
        Board::with_far_corner(any()),
        board() == board(),
        board().far_corner(),
        board().contains(any()),
        board().distance(any(), any()),
        board().diameter(),
        board().best_moves(any(), any()),
    );
    board().hash(&mut Discard);
    let moves = || black_box(board().moves(any()));
    keep!(moves().len(), moves().next());

    let mut squares = [any(); 4];
    if let Ok(route) = board().route(any(), any()) {
        let route = || black_box(route.clone());
        keep!(
            route().next(),
            route().size_hint(),
            route().remaining_moves(),
            route().write_to(black_box(&mut squares[..])),
            route().to_heapless::<4>(),
        );
    }

    let (mut pathfinder, mut out) = (Pathfinder::<T, 10>::new(), [T::Distance::default(); 4]);
    let slice = || black_box(&squares[..]);
    keep!(
        black_box(&mut pathfinder).route(&board(), any(), any(), |at| at == any()),
        distances(slice(), slice(), black_box(&mut out[..])),
        board().distances(slice(), slice(), black_box(&mut out[..])),
        board().distance_field(
            any(),
            any().0..=any().0,
            any().1..=any().1,
            black_box(&mut out[..])
        ),
    );

    #[cfg(feature = "print-errors")]
    if let Err(error) = board().distance(any(), any()) {
        keep!(format_args!("{error}"));
    }
}

#[inline(never)]
fn the_rest() {
    let any = || black_box((0, 0));
    let walk = black_box(methods::reduction(any(), any()));
    let (square, byte) = (|| black_box(Square::A1), || black_box(0_u8));
    keep!(
        const_distance(any(), any()),
        black_box(Board::plane()).const_distance(any(), any()),
        (walk.offset(), walk.n_x(), walk.n_y(), walk.rest(), walk.distance()),
        Square::new(byte(), byte()),
        Square::from_index(byte()),
        Square::from_name(black_box("")),
        Square::try_from(byte()),
        black_box("").parse::<Square>(),
        (square().index(), square().file(), square().rank(), square().bitboard()),
        (
            square().to_ascii(),
            u8::from(square()),
            usize::from(square()),
            <(u8, u8)>::from(square())
        ),
        chess::distance(square(), square()),
        chess::moves(square()),
        chess::best_moves(square(), square()),
        chess::at_distance(square(), byte()),
        chess::distance_avoiding(square(), square(), black_box(0)),
    );
}

programs::program!({
    generic::<i8>();
    generic::<u8>();
    generic::<i16>();
    generic::<u16>();
    generic::<i32>();
    generic::<u32>();
    generic::<i64>();
    generic::<u64>();
    generic::<isize>();
    generic::<usize>();
    the_rest();
});
