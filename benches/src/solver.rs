//! The solver: far trips at any length, mazes beside an array search, and questions that must cost
//! no more than their job. Figures are in µs, and each includes making the solver.

use std::hint::black_box;

use knight_moves::solver::{MoveSet, Solver, Square, TourEnd, Window};
use knight_moves::{Board, Error, Leaper};

use crate::lab::Lab;

const LEAPERS: [&str; 9] =
    ["knight", "camel", "zebra", "giraffe", "antelope", "wazir", "ferz", "dabbaba", "alfil"];
const G: i64 = 1_000_000_000;

pub fn measure(lab: &mut Lab) {
    for (column, length) in [("10³", 1000), ("10⁶", 1_000_000), ("10¹²", 1000 * G), ("10¹⁸", G * G)]
    {
        if lab.select("Solver, far trips", column) {
            far_trips(lab, length);
        }
    }
    for piece in ["horse", "knight+camel", "knight"] {
        if lab.select("Solver, a maze", piece) {
            maze(lab, piece);
        }
    }
    for length in [300, 2000, 8000] {
        if lab.select("Solver, long walls", &length.to_string()) {
            long_walls(lab, length);
        }
    }
    for walls in [1, 1000, 100_000] {
        if lab.select("Solver, far walls", &walls.to_string()) {
            rows(lab, walls);
        }
    }
    if lab.select("Solver, questions", "µs") {
        questions(lab);
    }
}

fn solver(board: Board<i64>, piece: &str, walls: &[Square]) -> Solver {
    let piece = piece.parse().or_else(|_| MoveSet::from_offsets(piece)).unwrap();
    let mut solver = Solver::new(board, piece);
    for &wall in walls.iter().filter(|&&wall| board.contains(wall)) {
        solver.set_blocked(wall, true).unwrap();
    }
    solver
}

/// Each figure is that of the slowest named leaper.
fn far_trips(lab: &mut Lab, length: i64) {
    let n = length / 48 * 48;
    for place in ["along an edge", "along a move", "corner to corner", "a strip 7 wide"] {
        for walls in ["no walls", "walls at both ends", "three on the way"] {
            let trips = LEAPERS.map(|name| {
                let (a, b) = name.parse::<Leaper>().unwrap().legs();
                let (a, b) = (i64::from(a), i64::from(b));
                let (board, to) = match place {
                    "along an edge" => (Board::quadrant(), (n, 0)),
                    "along a move" => (Board::quadrant(), (n, n / b * a)),
                    "corner to corner" => (Board::new(n + 1, n + 1), (n, n)),
                    _ => (Board::new(n + 1, 7), (n, 4)),
                };
                let walls = match walls {
                    "no walls" => vec![],
                    "walls at both ends" => {
                        vec![(b, a), (2 * b, 0), (n - b, to.1 - a), (n - 2 * b, to.1)]
                    }
                    _ => (1..4).map(|part| (n / 4 * part, to.1 / 4 * part)).collect(),
                };
                move || {
                    let moves = solver(board, name, &walls).route((0, 0), to).map(|it| it.moves());
                    assert!(matches!(black_box(moves), Ok(_) | Err(Error::Unreachable)));
                }
            });
            lab.time_slowest(&format!("{place}, {walls}"), &trips);
        }
    }
}

/// Corner to corner on 1000×1000, with a fifth blocked.
fn maze(lab: &mut Lab, piece: &str) {
    const SIDE: i64 = 1000;
    let (mut random, board) = (fastrand::Rng::with_seed(1), Board::new(SIDE, SIDE));
    let is_inner = |&(x, y): &Square| (8..2 * SIDE - 10).contains(&(x + y));
    let squares = Window::of(&board).unwrap().squares();
    let walls: Vec<_> = squares.filter(|at| is_inner(at) && random.u8(..5) == 0).collect();
    let mut solver = solver(board, piece, &walls);

    let stride = SIDE + 6;
    let index = |(x, y): Square| ((y + 3) * stride + x + 3) as usize;
    let mut blank = vec![WALL; (stride * stride) as usize];
    Window::of(&board).unwrap().squares().for_each(|at| blank[index(at)] = FREE);
    walls.iter().for_each(|&at| blank[index(at)] = WALL);
    let shift = |(x, y): Square| (y * stride + x) as isize;
    let leg = |legs: &[Square]| legs.first().map_or(0, |&leg| shift(leg));
    let moves: Vec<_> =
        solver.piece().moves().iter().map(|it| (shift(it.offset()), leg(it.legs()))).collect();

    let (from, to) = ((0, 0), (SIDE - 1, SIDE - 1));
    let by_hand = || array_search(blank.clone(), &moves, index(from), index(to));
    assert_eq!(solver.distance(from, to), Ok(by_hand().into()));
    lab.time_long("`Solver`", || {
        // A change of the walls makes it forget its floods.
        solver.set_blocked((1, 1), true).unwrap();
        solver.set_blocked((1, 1), false).unwrap();
        black_box(solver.distance(from, to).unwrap());
    });
    lab.time_long("array BFS", || _ = black_box(by_hand()));
}

const FREE: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;

/// Each move is the shift to where it lands, and to its leg, or 0.
fn array_search(mut cells: Vec<u32>, moves: &[(isize, isize)], from: usize, to: usize) -> u32 {
    let (mut queue, mut head) = (Vec::with_capacity(cells.len()), 0);
    queue.push(from as u32);
    cells[from] = 0;
    while cells[to] == FREE {
        let at = queue[head] as usize;
        let onward = cells[at] + 1;
        for &(landing, leg) in moves {
            let next = at.wrapping_add_signed(landing);
            if cells[next] == FREE && cells[at.wrapping_add_signed(leg)] != WALL {
                cells[next] = onward;
                queue.push(next as u32);
            }
        }
        head += 1;
    }
    cells[to]
}

fn questions(lab: &mut Lab) {
    fn time<T>(lab: &mut Lab, row: &str, mut ask: impl FnMut() -> Result<T, Error>) {
        lab.time_long(row, || assert!(black_box(ask()).is_ok(), "{row}"));
    }
    let (plane, quadrant, origin) = (Board::plane(), Board::quadrant(), (0, 0));
    let around = |at: i64| Window { low: (at - 10, at - 10), high: (at + 10, at + 10) };
    let maze = || solver(Board::new(600, 600), "zebra", &[(3, 2)]);
    let all: Vec<_> = Window { low: (4, 0), high: (599, 599) }.squares().collect();

    time(lab, "a zebra's flood of 600×600", || maze().field(&[origin], None));
    time(lab, "the nearest of 357,600 goals there", || maze().nearest(origin, &all));
    time(lab, "one start to each of them", || {
        let mut maze = maze();
        all.iter().try_for_each(|&to| maze.distance(origin, to).map(drop))
    });
    time(lab, "each of them to one goal", || {
        let mut maze = maze();
        all.iter().try_for_each(|&from| maze.distance(from, origin).map(drop))
    });
    time(lab, "a million zebra pairs on 8×8", || {
        let mut zebra = solver(Board::new(8, 8), "zebra", &[]);
        (0..1_000_000).try_for_each(|n| {
            zebra.distance((n & 7, n >> 3 & 7), (n >> 6 & 7, n >> 9 & 7)).map(drop)
        })
    });
    time(lab, "21×21 squares at 2000,2000, with a wall at 2,1", || {
        solver(plane, "knight", &[(2, 1)]).field(&[origin], around(2000))
    });
    time(lab, "a zebra's 21×21 at 100000,100000 of the quadrant", || {
        solver(quadrant, "zebra", &[]).field(&[origin], around(100_000))
    });
    let scale = 1 << 30;
    let scaled: Vec<_> = wall((10, 0), 2000).iter().map(|(x, y)| (x * scale, y * scale)).collect();
    time(lab, "round a wall 2,000 long, with it and the knight scaled by 2³⁰", || {
        solver(plane, &format!("{scale},{}", 2 * scale), &scaled).distance(origin, (20 * scale, 0))
    });
    time(lab, "17×17 squares at 10⁹, behind a wall 300 long", || {
        let window = Window { low: (G + 5, -8), high: (G + 21, 8) };
        solver(plane, "knight", &wall((G, 0), 300)).field(&[origin], window)
    });
    let sixteen = "3,1 3,2 2,3 0,3 -1,3 -3,3 -3,1 -2,0 -3,-2 -1,-3 1,-2 2,-3 3,-3 3,-1 1,1 -1,-2";
    time(lab, "16 moves within 3 squares, to 10¹⁸", || {
        solver(plane, sixteen, &[]).distance(origin, (G * G, G * G / 3 + 1))
    });
    for (row, board, walls, to) in [
        ("the count to 10000,5003, with a wall at 1,2", plane, &[(1, 2)][..], (10_000, 5003)),
        ("the count across 500×500", Board::new(500, 500), &[], (499, 499)),
        ("the count to 10000,10000", plane, &[], (10_000, 10_000)),
    ] {
        time(lab, row, || {
            solver(board, "knight", walls).count_routes(origin, to).map(|it| it.to_string())
        });
    }
    let stops: Vec<_> = (1..=20).map(|n| (n * 37 % 100, n * 53 % 97)).collect();
    for count in [16, 20] {
        time(lab, &format!("a tour of {count} stops on 100×100, with a wall"), || {
            let mut solver = solver(Board::new(100, 100), "knight", &[(3, 3)]);
            solver.tour(origin, &stops[..count], TourEnd::Anywhere).map_err(|it| it.error)
        });
    }
    time(lab, "the count across 700000×8", || {
        solver(Board::new(700_000, 8), "knight", &[]).count_routes(origin, (699_999, 7))
    });
}

/// An upright wall that the knight cannot jump, with its middle on a square.
fn wall((x, y): Square, length: i64) -> Vec<Square> {
    Window { low: (x, y - length / 2), high: (x + 1, y + length / 2 - 1) }.squares().collect()
}

/// The knight on the plane, round a wall of some length. A refusal is timed too, and named.
fn long_walls(lab: &mut Lab, length: i64) {
    let half = length / 2;
    let level = (G..=G + length).flat_map(|x| [-half - 1, -half, half, half + 1].map(|y| (x, y)));
    let upright = [G, G + length].map(|x| wall((x, 0), length)).concat();
    for (row, walls, to) in [
        ("to just behind it", wall((10, 0), length), (20, 0)),
        ("to 10⁹, with it beside the start", wall((10, 0), length), (G, 0)),
        ("to 10⁹, with it halfway", wall((G / 2, 0), length), (G, 0)),
        ("the same, along one move", wall((G / 2, G / 4), length), (G, G / 2)),
        (
            "to 10⁹, into a sealed room with such sides",
            level.chain(upright).collect(),
            (G + half, 0),
        ),
    ] {
        let ask = || solver(Board::plane(), "knight", &walls).distance((0, 0), to);
        if ask() == Err(Error::WorkspaceFull) {
            println!("refused: {row}, {length}");
        }
        lab.time_long(row, || _ = black_box(ask()));
    }
}

/// A thousand trips of up to 1,000 squares, with some walls scattered far from them.
fn rows(lab: &mut Lab, walls: usize) {
    let mut random = fastrand::Rng::with_seed(1);
    let walls: Vec<_> = (0..walls).map(|_| (random.i64(G..2 * G), random.i64(-G..G))).collect();
    let squares: Vec<_> = (0..2000).map(|_| (random.i64(0..1000), random.i64(0..1000))).collect();
    for piece in ["knight", "zebra", "horse"] {
        let mut solver = solver(Board::plane(), piece, &walls);
        lab.time_long(piece, || {
            squares.chunks(2).for_each(|it| _ = black_box(solver.distance(it[0], it[1]).unwrap()));
        });
    }
}
