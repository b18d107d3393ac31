//! Calls every public function with arguments that the optimiser cannot see. The panic handler
//! calls a function that does not exist, so this links only if no call can panic.

#![no_std]
#![no_main]

use core::hash::{Hash, Hasher};
use core::hint::black_box;

use knight_moves::chess::{self, Square};
use knight_moves::maze::{Maze, Row, RowMaze, Tile, tiles};
use knight_moves::{
    Board, Coord, Distance, Leaper, Pathfinder, PathfinderView, Piece, Slot, const_distance,
    distance, distances, methods,
};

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
        (board().is_empty(), board().is_endless()),
        black_box(board().squares()).next(),
        board().count_routes(any(), any()),
        black_box(T::Distance::NO_ANSWER).as_u64(),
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
            (route().count(), route().last()),
            route().write_to(black_box(&mut squares[..])),
            route().to_heapless::<4>(),
        );
    }

    if let Ok(mut routes) = board().all_routes(any(), any(), black_box(&mut squares[..])) {
        keep!(black_box(&mut routes).next_route());
    }
    leapers_and_mazes::<T>();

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
fn leapers_and_mazes<T: Coord + Default>() {
    let any = || black_box((T::default(), T::default()));
    let (board, leaper) = (black_box(Board::<T>::plane()), black_box(Leaper::KNIGHT));
    let (mut pathfinder, mut slots) = (Pathfinder::<T, 10>::new(), [Slot::EMPTY; 4]);
    let mut view = PathfinderView::new(black_box(&mut slots[..]));
    keep!(
        leaper.distance(any(), any()),
        black_box(leaper.moves(any())).next(),
        leaper.best_moves(any(), any()),
        leaper.route(any(), any()).map(|route| black_box(route).next()),
        black_box(&mut pathfinder).leaper_route(&leaper, &board, any(), any(), |at| at == any()),
        view.route(&board, any(), any(), |at| at == any()).map(|route| black_box(route).next()),
        view.route(&board, any(), any(), |at| at == any()).map(|route| {
            let route = black_box(route);
            (route.remaining_moves(), route.write_to(black_box(&mut [any(); 4][..])).is_ok())
        }),
        leaper
            .route(any(), any())
            .map(|route| black_box(route).write_to(black_box(&mut [any(); 4][..])).is_ok()),
        view.leaper_route(&leaper, &board, any(), any(), |at| at == any()),
    );
    if let Ok(mut maze) = Maze::new(&board, black_box(&mut [Tile::EMPTY; 2][..])) {
        questions(black_box(&mut maze.as_leaper(leaper)));
        questions(black_box(&mut maze));
    }
}

fn questions<T: Coord + Default>(maze: &mut Maze<T, &mut [Tile], impl Piece>) {
    let any = || black_box((T::default(), T::default()));
    keep!(
        (maze.board(), maze.is_blocked(any())),
        maze.set_blocked(any(), black_box(true)),
        maze.clear(),
        maze.moves(any()),
        maze.route(any(), any())
            .map(|route| route.write_to(black_box(&mut [any(); 4][..])).is_ok()),
        maze.distance(any(), any()),
        maze.best_moves(any(), any()),
        maze.route(any(), any()).map(|route| (route.size_hint(), black_box(route).next())),
        maze.nearest(any(), black_box(&[any()][..])).map(|found| black_box(found.0).next()),
        maze.distance_field(black_box(&[any()][..]), black_box(&mut [0_u8; 4][..])),
    );
}

#[inline(never)]
fn row_maze<R: Row + Default, const H: usize>() {
    let any = || black_box((0, 0));
    let mut maze = RowMaze::new(black_box(0), black_box([R::default(); H]));
    keep!(
        (maze.board(), maze.is_blocked(any()), maze.moves(any())),
        maze.set_blocked(any(), black_box(true)),
        maze.distance(any(), any()),
        maze.best_moves(any(), any()),
        maze.rings(any()).map(|rings| black_box(rings).next()),
        maze.search(any(), any()).map(|search| black_box(search).step()),
        maze.unique_at_distance(any(), black_box(0)),
        maze.nearest(any(), black_box(maze.walls())),
        (maze == *black_box(&maze), maze.hash(&mut Discard)),
        black_box(maze.squares_in(black_box(maze.walls()))).next(),
        black_box(&mut maze).clear(),
    );
    if let Ok(route) = maze.route(any(), any()) {
        let route = || black_box(route.clone());
        keep!(route().next(), route().len(), route().remaining_moves());
        keep!(route().write_to(black_box(&mut [any(); 4][..])));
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
        black_box(chess::rings(black_box(0), black_box(0))).next(),
        chess::nearest(square(), black_box(0), black_box(0)),
        chess::distance_field(black_box(0), black_box(0)),
        chess::count_routes(square(), square()),
        chess::at_distance_avoiding(square(), byte(), black_box(0)),
        chess::best_moves_avoiding(square(), square(), black_box(0)),
        chess::route_avoiding(square(), square(), black_box(0))
            .map(|route| (route.len(), black_box(route).next())),
        chess::unique_at_distance(square(), byte(), black_box(0)),
        black_box(chess::route(square(), square())).remaining_moves(),
        black_box(chess::route(square(), square())).write_to(black_box(&mut [square(); 4][..])),
        (
            Square::try_from(black_box(0_usize)),
            Square::try_from(black_box(0_u32)),
            Square::try_from(black_box(0_i32)),
            Square::try_from((byte(), byte()))
        ),
        Leaper::new(black_box(0), black_box(0)).legs(),
        tiles(black_box(0), black_box(0)),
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
    row_maze::<u8, 1>();
    row_maze::<u16, 16>();
    row_maze::<u32, 13>();
    row_maze::<u64, 256>();
    the_rest();
});
