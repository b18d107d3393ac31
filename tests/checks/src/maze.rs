//! `Maze` and both pathfinders, for any leaper, on small boards with walls.

use knight_moves::maze::{Maze, Tile, tiles};
use knight_moves::{Distance, Error, Leaper, Pathfinder, PathfinderView, Piece, Slot};
use oracle::survey::{Survey, is_walk, leaps};
use oracle::{Area, Point};

use crate::dice::Dice;
use crate::{Int, board, point, square};

const LONGEST_SIDE: u8 = 26;
const MOST_SQUARES: usize = LONGEST_SIDE as usize * LONGEST_SIDE as usize;

#[derive(Debug)]
pub struct Puzzle {
    pub area: Area,
    pub legs: (u32, u32),
    walls: Vec<bool>,
    pub from: Point,
    pub goals: [Point; 3],
}

impl Puzzle {
    pub fn draw(dice: &mut impl Dice) -> Self {
        let longest = dice.pick(&[6, 10, LONGEST_SIDE]);
        let area = Area::board(1 + dice.below(longest), 1 + dice.below(longest));
        let reach = dice.pick(&[0, 0, 4, 4, 19]);
        let legs =
            if reach == 0 { (1, 2) } else { (dice.below(reach) as u32, dice.below(reach) as u32) };
        let (width, height) = area.sides();
        let [from, goals @ ..] =
            [(); 4].map(|()| (dice.below(width as u8), dice.below(height as u8)));
        let layers = dice.pick(&[1, 2, 2, 3, 8]);
        let mut row = || (0..layers).fold(u64::MAX, |row, _| row & dice.word());
        let rows: Vec<u64> = (0..=height / 2).map(|_| row()).collect();
        let walls =
            area.points().map(|(x, y)| rows[y as usize / 2] >> (y % 2 * 32 + x) & 1 == 1).collect();
        Self { area, legs, walls, from, goals }
    }

    pub fn is_blocked(&self, (x, y): Point) -> bool {
        !self.area.contains((x, y)) || self.walls[(y * self.area.sides().0 + x) as usize]
    }

    pub fn leaps(&self) -> Vec<Point> {
        leaps(self.legs.0.into(), self.legs.1.into())
    }

    pub fn survey(&self, starts: &[Point]) -> Survey {
        Survey::of(self.area, &self.leaps(), starts, |at| self.is_blocked(at))
    }

    /// Fails unless this is a shortest route to the first goal, or rightly none.
    pub fn verify(&self, route: Result<Vec<Point>, Error>) {
        let moves = self.survey(&[self.from]).distance(self.goals[0]).ok_or(Error::Unreachable);
        assert_eq!(route.clone().map(|route| route.len() as u64 - 1), moves, "{self:?}");
        let Ok(route) = route else { return };
        assert_eq!((route[0], route[route.len() - 1]), (self.from, self.goals[0]), "{self:?}");
        assert!(is_walk(&self.leaps(), &route, |at| !self.is_blocked(at)), "{self:?}");
    }
}

pub fn maze<T: Int>(puzzle: &Puzzle) {
    let (width, height) = puzzle.area.sides();
    let storage = vec![Tile::EMPTY; tiles(width as usize, height as usize)];
    let mut maze = Maze::new(&board::<T>(puzzle.area), storage).unwrap();
    maze.set_blocked(square(puzzle.from), true).unwrap();
    maze.clear();
    for at in puzzle.area.points() {
        assert!(!maze.is_blocked(square(at)), "{puzzle:?}");
        maze.set_blocked(square(at), true).unwrap();
        maze.set_blocked(square(at), puzzle.is_blocked(at)).unwrap();
        assert_eq!(maze.is_blocked(square(at)), puzzle.is_blocked(at));
    }
    match puzzle.legs {
        (1, 2) => questions(&mut maze, puzzle),
        (a, b) => questions(&mut maze.as_leaper(Leaper::new(a, b)), puzzle),
    }
}

fn questions<T: Int, S: AsRef<[Tile]> + AsMut<[Tile]>>(
    maze: &mut Maze<T, S, impl Piece>,
    puzzle: &Puzzle,
) {
    let (from, goals) = (square(puzzle.from), puzzle.goals.map(square));
    let landings = puzzle.leaps().into_iter().map(|(x, y)| (puzzle.from.0 + x, puzzle.from.1 + y));
    let free: Vec<Point> = landings.filter(|&next| !puzzle.is_blocked(next)).collect();
    assert_eq!(maze.moves(from).map(point).collect::<Vec<_>>(), free, "{puzzle:?}");

    let found = puzzle.survey(&[puzzle.from]);
    let moves = found.distance(puzzle.goals[0]).ok_or(Error::Unreachable);
    assert_eq!(maze.distance(from, goals[0]), moves, "{puzzle:?}");

    let back = puzzle.survey(&puzzle.goals[..1]);
    let best = |at| if at == puzzle.goals[0] { Vec::new() } else { back.nearest_neighbours(at) };
    let hint = maze.best_moves(from, goals[0]).map(|best| best.map(point).collect());
    assert_eq!(hint, moves.map(|_| best(puzzle.from)), "{puzzle:?}");
    let route = maze.route(from, goals[0]).map(|route| {
        assert_eq!(Ok(route.remaining_moves()), moves);
        assert_eq!(route.size_hint(), (route.clone().count(), Some(route.clone().count())));
        let mut buffer = vec![from; route.clone().count()];
        assert_eq!(route.clone().write_to(&mut buffer[1..]), Err(Error::BufferTooSmall));
        assert!(route.clone().write_to(&mut buffer).unwrap().iter().copied().eq(route.clone()));
        route.map(point).collect::<Vec<_>>()
    });
    assert!(
        route.iter().flat_map(|route| route.windows(2)).all(|pair| best(pair[0])[0] == pair[1])
    );
    puzzle.verify(route);

    let least = puzzle.goals.iter().filter_map(|&goal| found.distance(goal)).min();
    let is_new = |place: usize| !puzzle.goals[..place].contains(&puzzle.goals[place]);
    let firsts = (0..goals.len()).filter(|&place| is_new(place)).map(|place| puzzle.goals[place]);
    let nearest: Vec<_> = firsts.filter(|&goal| found.distance(goal) == least).collect();
    assert_eq!(
        maze.nearest(from, &goals).map(|(goals, moves)| (goals.map(point).collect(), moves)),
        least.map(|moves| (nearest, moves)).ok_or(Error::Unreachable),
        "{puzzle:?}"
    );

    let (mut field, found) =
        (vec![7_u16; puzzle.area.points().count()], puzzle.survey(&puzzle.goals));
    assert_eq!(maze.distance_field(&goals, &mut field), Ok(()));
    let entries = field.into_iter().map(|entry| (entry != u16::NO_ANSWER).then_some(entry.into()));
    assert!(entries.eq(puzzle.area.points().map(|at| found.distance(at))), "{puzzle:?}");
}

pub fn pathfinders<T: Int>(puzzle: &Puzzle) {
    let (board, leaper) = (board::<T>(puzzle.area), Leaper::new(puzzle.legs.0, puzzle.legs.1));
    let (from, to) = (square(puzzle.from), square(puzzle.goals[0]));
    let is_blocked = |at| {
        assert!(puzzle.area.contains(point(at)), "{puzzle:?} asked about {at:?}");
        puzzle.is_blocked(point(at))
    };
    let mut sized = Pathfinder::<T, MOST_SQUARES>::new();
    let route = sized.leaper_route(&leaper, &board, from, to, is_blocked);
    puzzle.verify(route.map(|route| route.iter().copied().map(point).collect()));

    let mut slots = vec![Slot::EMPTY; puzzle.area.points().count()];
    let squares = slots.len();
    for room in [squares, squares / 2, squares / 7] {
        let mut view = PathfinderView::new(&mut slots[..room]);
        let route = match puzzle.legs {
            (1, 2) => view.route(&board, from, to, is_blocked),
            _ => view.leaper_route(&leaper, &board, from, to, is_blocked),
        };
        // With less room than the board has squares, it may give up, but must not be wrong.
        if room == squares || !matches!(route, Err(Error::WorkspaceFull)) {
            puzzle.verify(route.map(|route| route.map(point).collect()));
        }
    }
}
