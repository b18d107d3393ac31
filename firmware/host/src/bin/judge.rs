//! Checks a survey on stdin against the oracle, and prints how many answers it held.
//!
//! | Line | Meaning |
//! |---|---|
//! | `T topic type bits signed` | a topic begins |
//! | `P`, `Q`, `R x y` | the board: plane, quadrant, or a rectangle by its far corner |
//! | `W bits` | its blocked squares, row by row |
//! | `L a b` | the leaper |
//! | `D [moves]` | its diameter |
//! | `d from to moves…` | the distance, by one method or more |
//! | `e from to entry` | an entry of a batch |
//! | `m from to squares…` | the best moves |
//! | `r from to squares…` | the first five squares of the route |
//! | `w from to squares…` | the route around the blocked squares |
//! | `f from to entries…` | the field from the first square, around the blocked ones, in bytes |
//! | `h from to squares…` | the best moves around them |
//! | `i from to bits…` | the rings round the first square, around them |
//! | `g from to goals [nearest moves]` | the nearest of some goals, around them |
//! | `u from to moves bits` | the squares at that distance that have one route, around them |
//! | `l from to moves` | the leaper's distance |
//! | `n from to routes` | the number of routes |
//! | `c from to moves best ring [avoiding]` | the chess module's answers |
//! | `.` | the survey is complete |

use std::io;
use std::process::ExitCode;

use oracle::survey::{Survey, leaps};
use oracle::{Area, JUMPS, Point};

struct Judge {
    bits: u32,
    range: Area,
    area: Area,
    walls: u64,
    legs: Point,
    answers: usize,
}

impl Judge {
    fn accepts(&mut self, line: &str) -> Option<bool> {
        let (line, error) =
            line.split_once('!').map_or((line, None), |(line, error)| (line, Some(error)));
        let mut words = line.split(' ');
        let letter = words.next()?;
        let numbers: Vec<u64> =
            words.map(|word| u64::from_str_radix(word, 16).ok()).collect::<Option<_>>()?;
        match (letter, &numbers[..]) {
            ("T", &[_, _, bits, signed]) => {
                let low = -(i128::from(signed) << (bits - 1));
                let high = low + (1 << bits) - 1;
                (self.bits, self.range) =
                    (bits as u32, Area { low: (low, low), high: (high, high) });
            }
            ("P", []) => self.area = Area::PLANE,
            ("Q", []) => self.area = Area::QUADRANT,
            ("R", &[x, y]) => self.area = Area { low: (0, 0), high: (x.into(), y.into()) },
            ("W", &[walls]) => self.walls = walls,
            ("L", &[a, b]) => self.legs = (a.into(), b.into()),
            ("D", given) => {
                self.answers += 1;
                return Some(given.first().copied() == self.diameter());
            }
            (_, [_, _, _, _, given @ ..]) => {
                self.answers += 1;
                let ends = self.points(&numbers[..4]);
                return Some(match (self.is_right(letter, ends[0], ends[1], given), error) {
                    (Ok(is_right), None) => is_right,
                    (expected, given) => expected.err() == given,
                });
            }
            _ => return None,
        }
        Some(true)
    }

    /// Whether `given` is the answer, or the letter of the error that is due instead.
    fn is_right(
        &self,
        letter: &str,
        from: Point,
        to: Point,
        given: &[u64],
    ) -> Result<bool, &'static str> {
        let moves = oracle::distance(self.area, from, to);
        if letter == "e" {
            return Ok(given == [moves.unwrap_or(u64::MAX >> (64 - self.bits))]);
        }
        let on_board = self.area.contains(from) && self.area.contains(to);
        let moves = moves.ok_or(if on_board { "u" } else { "o" })?;

        let usable = self.area.within(self.range);
        let to_go = |at| oracle::distance(usable, at, to);
        let best = || usable.neighbours(from).filter(|&next| to_go(next) < Some(moves));
        let bit = |(x, y): Point| 1_u64 << (y * self.area.sides().0 + x);
        let is_wall = |at| self.walls & bit(at) != 0;
        let avoiding = || oracle::search(self.area, from, is_wall)(to);
        let ring = |moves| {
            let found = oracle::search(self.area, from, is_wall);
            self.area.points().filter(|&at| found(at) == Some(moves)).map(bit).sum::<u64>()
        };
        let points = self.points(given);
        Ok(match letter {
            "d" => !given.is_empty() && given.iter().all(|&answer| answer == moves),
            "m" | "r" if to_go(from) != Some(moves) => return Err("r"),
            "m" => best().eq(points),
            "r" => points.last().is_some_and(|&reached| {
                let taken = moves.min(4);
                oracle::is_route(usable, &points, from, reached, taken)
                    && to_go(reached) == Some(moves - taken)
            }),
            "w" => {
                oracle::is_route(self.area, &points, from, to, avoiding().ok_or("u")?)
                    && !points[1..].iter().any(|&at| is_wall(at))
            }
            "f" => {
                let found = oracle::search(self.area, from, is_wall);
                self.area.points().map(|at| found(at).unwrap_or(255)).eq(given.iter().copied())
            }
            "h" => {
                avoiding().ok_or("u")?;
                let back = Survey::of(self.area, &JUMPS, &[to], is_wall);
                points == if from == to { Vec::new() } else { back.nearest_neighbours(from) }
            }
            "i" => {
                let rings = (1..).map(ring).take_while(|&ring| ring != 0);
                [bit(from)].into_iter().chain(rings).eq(given.iter().copied())
            }
            "g" => given.split_first().is_some_and(|(goals, given)| {
                let mut met = (0..64).map(|moves| [ring(moves) & goals, moves]);
                met.find(|[nearest, _]| *nearest != 0)
                    .into_iter()
                    .flatten()
                    .eq(given.iter().copied())
            }),
            "u" => given.split_first().is_some_and(|(&moves, given)| {
                let found = Survey::of(self.area, &JUMPS, &[from], is_wall);
                let single = self.area.points().filter(|&at| found.routes(at) == Some(1));
                given == [ring(moves) & single.map(bit).sum::<u64>()]
            }),
            "l" => {
                let found = Survey::of(
                    Area::around(from, to, 30),
                    &leaps(self.legs.0, self.legs.1),
                    &[from],
                    |_| false,
                );
                given == [found.distance(to).ok_or("u")?]
            }
            "n" => {
                Survey::of(self.area, &JUMPS, &[from], |_| false).routes(to)
                    == given.first().map(|&it| it.into())
            }
            "c" => {
                let found = oracle::search(self.area, to, |_| false);
                let ring = self.area.points().filter(|&at| found(at) == Some(moves));
                let expected = [moves, best().map(bit).sum(), ring.map(bit).sum()];
                given.iter().copied().eq(expected.into_iter().chain(avoiding()))
            }
            _ => false,
        })
    }

    fn points(&self, numbers: &[u64]) -> Vec<Point> {
        let value = |bits: u64| match i128::from(bits) {
            negative if negative > self.range.high.0 => negative - (1 << self.bits),
            value => value,
        };
        numbers.chunks_exact(2).map(|pair| (value(pair[0]), value(pair[1]))).collect()
    }

    fn diameter(&self) -> Option<u64> {
        let searches = self.area.points().map(|from| oracle::search(self.area, from, |_| false));
        let mut distances = searches.flat_map(|found| self.area.points().map(found));
        distances.try_fold(0, |longest, moves| Some(moves?.max(longest)))
    }
}

fn main() -> ExitCode {
    let mut judge = Judge {
        bits: 64,
        range: Area::PLANE,
        area: Area::PLANE,
        walls: 0,
        legs: (1, 2),
        answers: 0,
    };
    // simavr colours its output, breaks long lines, and adds lines of its own.
    let text = io::read_to_string(io::stdin()).unwrap_or_default();
    let text = text.replace("\x1b[32m", "").replace("\x1b[0m", "").replace('\n', "");
    for (line, _) in text.split('<').skip(1).map_while(|line| line.split_once(';')) {
        if line == "." && judge.answers > 0 {
            println!("{}", judge.answers);
            return ExitCode::SUCCESS;
        }
        if judge.accepts(line) != Some(true) {
            eprintln!("wrong with {} bits on {:?}: {line}", judge.bits, judge.area);
            return ExitCode::FAILURE;
        }
    }
    eprintln!("the chip crashed or hung after {} answers", judge.answers);
    ExitCode::FAILURE
}
