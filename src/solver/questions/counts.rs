//! The questions about the number of shortest routes.

use num_bigint::BigUint;

use super::Solver;
use crate::solver::Square;
use crate::solver::budget::unless_too_large;
use crate::solver::count::{self, Count, FreeWalks, Obstacles, Rough, Tally, digits_of_bits};
use crate::solver::flood::{self, Flood};
use crate::solver::ground::Heading;
use crate::solver::guide::Guide;
use crate::solver::point::{Moves, Point, Rect, narrow};
use crate::solver::trip::Trip;
use crate::{Error, Leaper};

/// Routes that keep within so few squares are soonest counted move by move.
const SMALL_REGION: i128 = 1 << 10;

impl Solver {
    /// The number of shortest routes. Like the distance, it takes no notice of where `i64` ends.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distance`], and [`Error::Overflow`] if the count has more digits than
    /// the [`Limits`](crate::solver::Limits) allow. [`Solver::count_digits`] then gives its size.
    pub fn count_routes(&mut self, from: Square, to: Square) -> Result<Count, Error> {
        if !self.has_walls()
            && self.search.leaper() == Some(Leaper::KNIGHT)
            && let Ok(routes) = self.board.count_routes(from, to)
        {
            return self.within_limit(routes.into());
        }
        let trip = self.trip(from, to)?;
        let moves = self.moves(trip)?;
        self.count(trip, moves).and_then(|routes| self.within_limit(routes))
    }

    /// The shortest routes to all the [nearest](Solver::nearest) of some goals together.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::count_routes`].
    ///
    /// ```
    /// use knight_moves::{Board, Leaper, solver::Solver};
    ///
    /// let mut solver = Solver::new(Board::new(8, 8), Leaper::KNIGHT);
    /// assert_eq!(solver.count_routes_to_any((0, 0), &[(3, 3), (4, 2), (7, 7)])?, 3.into());
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn count_routes_to_any(&mut self, from: Square, goals: &[Square]) -> Result<Count, Error> {
        let (nearest, moves) = match goals {
            &[to] => return self.count_routes(from, to),
            _ => self.nearest(from, goals)?,
        };
        let (start, goals, moves) = (Point::from(from), self.all_on_board(&nearest)?, moves.into());
        self.lift(Some(start));
        let (ground, effort) = (&self.search.ground, &mut self.search.effort);
        let regions =
            goals.iter().map(|&to| Trip { from: start, to }.region(moves, ground.piece.reach));
        let region = regions.fold(Rect::at(start), |all, one| all.with(one.low).with(one.high));
        let region = region.within(ground.bounds);
        let routes = if goals.len() > 4 && flood::fits(region, effort) {
            let flood = Flood::from_sources(ground, Heading::Forward, region, &[start], effort)?;
            effort.allow(effort.most_for_a_count());
            count::down_a_flood(ground, &flood, (&goals, moves), effort)?
        } else {
            let add = |sum: BigUint, &to| Ok(sum + self.count_routes(from, to)?.0);
            nearest.iter().try_fold(BigUint::ZERO, add)?
        };
        self.within_limit(routes)
    }

    /// The decimal digits of [`Solver::count_routes`]. Past the limit it is an estimate.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distance`].
    ///
    /// ```
    /// use knight_moves::{Board, Leaper, solver::Solver};
    ///
    /// let mut solver = Solver::new(Board::plane(), Leaper::KNIGHT);
    /// assert_eq!(solver.count_digits((0, 0), (178, 178)), Ok(39));
    /// assert_eq!(solver.count_digits((0, 0), (1 << 30, 1 << 30))? / 1_000_000, 215);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn count_digits(&mut self, from: Square, to: Square) -> Result<u64, Error> {
        match self.count_routes(from, to) {
            Err(Error::Overflow) => {}
            count => return Ok(count?.digits()),
        }
        let trip = self.trip(from, to)?;
        let moves = narrow(self.moves(trip)?)?.into();
        let layered = match unless_too_large(self.obstacles(trip, moves))? {
            Some(_) => None,
            None => unless_too_large(self.by_layers::<Rough>(trip, moves))?,
        };
        let digits = match layered {
            Some(rough) => digits_of_bits(rough.bits()),
            None => self.digits_on_the_plane(&mut FreeWalks::default(), trip, moves)?,
        };
        Ok(digits.max(self.limits().digits.saturating_add(1)))
    }

    /// By formula if few walls and edges are in the way, and otherwise move by move.
    pub(super) fn count(&mut self, trip: Trip, moves: Moves) -> Result<BigUint, Error> {
        if narrow(moves)? == 0 {
            return Ok(BigUint::one());
        }
        let ground = &self.search.ground;
        let region = trip.region(moves, ground.piece.reach).within(ground.bounds);
        if region.area() <= SMALL_REGION.min(self.limits().area.into()) {
            return self.by_layers(trip, moves);
        }
        let mut free = FreeWalks::default();
        // A few obstacles can take away most routes, but only a few digits.
        let limit = self.limits().digits.saturating_add(2000);
        let is_too_long = self.digits_on_the_plane(&mut free, trip, moves)? > limit;
        if let Some(obstacles) = unless_too_large(self.obstacles(trip, moves))? {
            if is_too_long {
                return Err(Error::Overflow);
            }
            self.search.effort.allow(self.search.effort.most_for_a_count());
            if let Some(routes) = unless_too_large(obstacles.count(&mut free, &mut self.search))? {
                return Ok(routes);
            }
        }
        match self.by_layers(trip, moves) {
            Err(Error::WorkspaceFull) if is_too_long => Err(Error::Overflow),
            routes => routes,
        }
    }

    fn obstacles(&mut self, trip: Trip, moves: Moves) -> Result<Obstacles, Error> {
        self.search.effort.allow(self.search.effort.most());
        Obstacles::of(&mut self.search, trip, moves)
    }

    fn by_layers<T: Tally>(&mut self, trip: Trip, moves: Moves) -> Result<T, Error> {
        let known = self.search.by_search(trip, moves)?;
        let guide = Guide::new(self.search.ground.clone(), trip, moves, known);
        self.search.effort.allow(self.search.effort.most_for_a_count());
        count::by_layers(&guide, &mut self.search.effort)
    }

    /// 0 if the formula is too much work.
    fn digits_on_the_plane(
        &mut self,
        free: &mut FreeWalks,
        trip: Trip,
        moves: Moves,
    ) -> Result<u64, Error> {
        let (hull, effort) = (&self.search.plane.hull, &mut self.search.effort);
        effort.allow(effort.most() / 16);
        let bits = unless_too_large(free.bits(hull, trip.to - trip.from, moves, effort))?;
        Ok(bits.map_or(0, digits_of_bits))
    }

    fn within_limit(&self, routes: BigUint) -> Result<Count, Error> {
        let (most, limit) = (digits_of_bits(routes.bits().into()), self.limits().digits);
        Some(Count(routes))
            .filter(|count| most <= limit || count.digits() <= limit)
            .ok_or(Error::Overflow)
    }
}
