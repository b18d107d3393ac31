//! `RowMaze`, with every type of row.

use std::task::Poll;

use knight_moves::Error;
use knight_moves::maze::{Row, RowMaze};
use oracle::survey::Survey;
use oracle::{Area, JUMPS, Point};

use crate::dice::Dice;
use crate::{board, point, square};

/// Draws a type, a size, walls and a trip, and asks every question.
pub fn any_maze(dice: &mut impl Dice) {
    match dice.below(8) {
        0 => maze::<u8, 1>(dice),
        1 => maze::<u8, 3>(dice),
        2 => maze::<u8, 8>(dice),
        3 => maze::<u8, 256>(dice),
        4 => maze::<u16, 2>(dice),
        5 => maze::<u16, 16>(dice),
        6 => maze::<u32, 13>(dice),
        _ => maze::<u64, 6>(dice),
    }
}

fn maze<R: Row + TryFrom<u64> + Into<u64>, const H: usize>(dice: &mut impl Dice) {
    let columns = 8 * size_of::<R>() as u8;
    let width = if dice.one_in(2) { columns } else { 1 + dice.below(columns) as u8 };
    let layers = dice.pick(&[1, 2, 2, 3, 8]);
    let rows = any_rows::<R, H>(dice, layers);
    let walls: [u64; H] = rows.map(R::into);
    let [from, to] = [(); 2].map(|()| (dice.below(width), i128::from(dice.byte()) % H as i128));
    let area = Area::board(width.into(), H as i128);
    let is_blocked = |(x, y): Point| !area.contains((x, y)) || walls[y as usize] >> x & 1 == 1;
    let case = format!("{width} wide, {walls:x?}, {from:?} to {to:?}");

    let mut maze = RowMaze::new(width, rows);
    for blocked in [true, false, is_blocked(to)] {
        maze.set_blocked(square(to), blocked).unwrap();
        assert_eq!(maze.is_blocked(square(to)), blocked, "{case}");
    }
    assert_eq!((maze.board(), maze.walls()), (board(area), &rows), "{case}");
    let free = area.neighbours(from).filter(|&next| !is_blocked(next));
    assert!(maze.moves(square(from)).map(point).eq(free), "{case}");

    let found = Survey::of(area, &JUMPS, &[from], is_blocked);
    let moves = found.distance(to).ok_or(Error::Unreachable);
    assert_eq!(maze.distance(square(from), square(to)), moves, "{case}");

    let back = Survey::of(area, &JUMPS, &[to], is_blocked);
    let best = |at| if at == to { Vec::new() } else { back.nearest_neighbours(at) };
    let hint =
        maze.best_moves(square(from), square(to)).map(|best| Vec::from_iter(best.map(point)));
    assert_eq!(hint, moves.map(|_| best(from)), "{case}");

    let mut search = maze.search(square(from), square(to)).unwrap();
    let pauses = std::iter::repeat_with(|| search.step()).take_while(Poll::is_pending).count();
    assert_eq!(search.step().map_ok(|best| best.map(point).collect()), Poll::Ready(hint), "{case}");
    assert!(moves.is_err() || moves.map(|moves| moves.max(1)) == Ok(pauses as u64 + 1), "{case}");

    let route = maze.route(square(from), square(to)).map(|route| {
        assert_eq!(Ok(route.remaining_moves()), moves, "{case}");
        assert_eq!(route.len(), route.clone().count(), "{case}");
        route.map(point).collect::<Vec<_>>()
    });
    let firsts = std::iter::successors(Some(from), |&at| best(at).first().copied());
    assert_eq!(route, moves.map(|_| firsts.collect()), "{case}");

    let mut rings = Vec::new();
    for at in area.points() {
        let Some(moves) = (at == from).then_some(0).or(found.distance(at)) else { continue };
        rings.resize(rings.len().max(moves as usize + 1), [0_u64; H]);
        rings[moves as usize][at.1 as usize] |= 1 << at.0;
    }
    let mut given = maze.rings(square(from)).unwrap();
    assert!(given.by_ref().map(|ring| ring.map(R::into)).eq(rings.clone()), "{case}");
    assert_eq!(given.next(), None, "{case}");

    let rows_of = |is_member: &dyn Fn(Point) -> bool| {
        let mut rows = [0_u64; H];
        area.points().filter(|&at| is_member(at)).for_each(|(x, y)| rows[y as usize] |= 1 << x);
        rows
    };
    let moves = dice.below(rings.len().min(200) as u8 + 2) as u64;
    let is_unique = |at| found.distance(at) == Some(moves) && found.routes(at) == Some(1);
    let unique = rows_of(&|at| if moves == 0 { at == from } else { is_unique(at) });
    let given = maze.unique_at_distance(square(from), moves as u32).unwrap();
    assert_eq!(given.map(R::into), unique, "{case}, {moves} moves");

    let goals = any_rows::<R, H>(dice, 4);
    let is_goal = |(x, y): Point| Into::<u64>::into(goals[y as usize]) >> x & 1 == 1;
    assert!(
        maze.squares_in(&goals).map(point).eq(area.points().filter(|&at| is_goal(at))),
        "{case}"
    );
    let least = area.points().filter(|&at| is_goal(at)).filter_map(|at| found.distance(at)).min();
    let nearest = rows_of(&|at| is_goal(at) && found.distance(at) == least);
    assert_eq!(
        maze.nearest(square(from), &goals).map(|(rows, moves)| (rows.map(R::into), moves)),
        least.map(|moves| (nearest, moves)).ok_or(Error::Unreachable),
        "{case}, goals {goals:x?}"
    );
}

/// Each layer halves the share of set bits. Those beyond a board's width are random too.
fn any_rows<R: Row + TryFrom<u64>, const H: usize>(dice: &mut impl Dice, layers: u8) -> [R; H] {
    let full = u64::MAX >> (64 - 8 * size_of::<R>());
    [(); H].map(|()| (0..layers).fold(full, |row, _| row & dice.word()).try_into().ok().unwrap())
}
