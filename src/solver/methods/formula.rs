//! The core's own answers, where nothing is in their way.

use super::{Search, Trip};
use crate::solver::ground::Heading;
use crate::solver::point::{Moves, Point, Rect};
use crate::solver::route::{Stretch, Way};
use crate::{Board, Error, Leaper};

/// A route is walked for at most so many moves to see that it is clear.
const LONGEST_WALK: Moves = 1 << 12;

/// More walls are not worth asking about one by one.
const MOST_WALLS: u64 = 1 << 20;

impl Search {
    /// The distance by formula, if there is one for the empty board. No walls make it shorter.
    pub fn free_distance(
        &mut self,
        board: &Board<i64>,
        trip: Trip,
    ) -> Option<Result<Moves, Error>> {
        match (self.leaper(), trip.from.square(), trip.to.square()) {
            (Some(Leaper::KNIGHT), Some(from), Some(to)) => {
                Some(board.distance(from, to).map(Moves::from))
            }
            _ if *board == Board::plane() => {
                let moves = self.moves_left(trip, Heading::Forward, trip.from);
                Some(moves.and_then(|moves| moves.ok_or(Error::Unreachable)))
            }
            _ => None,
        }
    }

    /// The walls that some route of so many moves lands on if it ignores the others, with the
    /// move that does. `None` if there are too many walls to ask.
    pub fn walls_in_the_way(
        &self,
        board: &Board<i64>,
        trip: Trip,
        moves: Moves,
    ) -> Option<impl Iterator<Item = (Point, Moves)>> {
        let leaper = self.leaper().filter(|_| self.ground.walls.len() as u64 <= MOST_WALLS)?;
        let board = *board;
        let between = move |from, to| moves_by_formula(&board, leaper, from, to);
        Some(self.ground.walls.iter().filter_map(move |wall| {
            let before = between(trip.from, wall).filter(|&before| before > 0)?;
            (before + between(wall, trip.to)? <= moves).then_some((wall, before))
        }))
    }

    /// The route that the core gives, if it can be shown to be clear.
    pub fn unhindered_way(&self, board: &Board<i64>, trip: Trip) -> Option<Way> {
        let (leaper, from, to) = (self.leaper()?, trip.from.square()?, trip.to.square()?);
        let stretch = Stretch::by_formula(board, leaper, from, to)?;
        let moves = moves_by_formula(board, leaper, trip.from, trip.to)?;

        // Away from the edges such a route keeps within a move of the straight line.
        let near_line = trip.span().grown(Point::both(6 * self.ground.piece.reach));
        let has_room = self.ground.bounds.within(Rect::RANGE).holds(near_line);
        let is_short = moves <= LONGEST_WALK.min(self.ground.walls.len() as Moves);
        let to_walk = if is_short || !has_room && leaper != Leaper::KNIGHT {
            moves
        } else {
            let walls = self.walls_in_the_way(board, trip, moves)?;
            let near = walls.filter(|&(wall, _)| !has_room || self.is_near_line(trip, wall));
            near.map(|(_, moves)| moves).max().unwrap_or(0)
        };
        let squares =
            stretch.clone().take(Some(to_walk).filter(|&it| it <= LONGEST_WALK)? as usize);
        let is_clear = squares.filter(|&at| self.ground.is_open(at)).count() as Moves == to_walk;
        is_clear.then(|| Way::at(trip.from).then(stretch, moves, trip.span()))
    }

    fn is_near_line(&self, trip: Trip, wall: Point) -> bool {
        let (line, aside) = (trip.to - trip.from, wall - trip.from);
        let drift = || {
            aside.x.checked_mul(line.y)?.checked_sub(aside.y.checked_mul(line.x)?)?.checked_abs()
        };
        drift().is_none_or(|drift| drift <= 2 * self.ground.piece.reach * line.size())
    }

    pub fn leaper(&self) -> Option<Leaper> {
        self.ground.piece.set(Heading::Forward).as_leaper()
    }
}

/// The length of [`Stretch::by_formula`].
fn moves_by_formula(board: &Board<i64>, leaper: Leaper, from: Point, to: Point) -> Option<Moves> {
    let (from, to) = (from.square()?, to.square()?);
    let moves = match leaper {
        Leaper::KNIGHT => board.distance(from, to),
        _ => leaper.distance(from, to),
    };
    moves.ok().map(Moves::from)
}
