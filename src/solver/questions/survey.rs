//! Works out a field, at about the cost of its squares.
//!
//! Near the sources, one flood does it. Far from them, every route enters the window by its rim, so
//! it is enough to ask about the rim and to flood inward.

use alloc::vec::Vec;

use super::Solver;
use super::field::{Bulk, Field};
use crate::solver::budget::{Work, unless_too_large};
use crate::solver::flood::{self, Flood};
use crate::solver::ground::Heading;
use crate::solver::memory::{Map, collect, with_spare_entry};
use crate::solver::point::{Point, Rect};
use crate::solver::{Square, Window};
use crate::{Board, Error, Leaper};

/// Up to so many sources, a formula for each is as quick as a flood.
const FEW_SOURCES: usize = 2;

impl Solver {
    /// The moves from the nearest of the starts to each square of a window. `None` is the whole
    /// board, or all that `i64` holds of an endless one.
    ///
    /// # Errors
    ///
    /// None of its own. A window past the [`Limits`](crate::solver::Limits) is refused at once,
    /// unless a formula gives every square.
    ///
    /// ```
    /// use knight_moves::solver::{Solver, Window};
    /// use knight_moves::{Board, Leaper};
    ///
    /// let mut solver = Solver::new(Board::quadrant(), Leaper::ZEBRA);
    /// let window = Window { low: (100_000, 100_000), high: (100_009, 100_009) };
    /// assert_eq!(solver.field(&[(0, 0)], window)?.distance(window.low), Ok(40_000));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn field(
        &mut self,
        starts: &[Square],
        window: impl Into<Option<Window>>,
    ) -> Result<Field, Error> {
        let mut field = self.start_field(starts, window)?;
        self.continue_field(&mut field, || false).map(|_| field)
    }

    /// The moves from each square of a window to the nearest of the goals. It differs from
    /// [`Solver::field`] for a piece that is not [reversible](crate::solver::MoveSet::is_reversible),
    /// and in that a blocked goal does not count.
    ///
    /// # Errors
    ///
    /// The same as [`Solver::field`].
    pub fn field_to(
        &mut self,
        goals: &[Square],
        window: impl Into<Option<Window>>,
    ) -> Result<Field, Error> {
        let mut goals = self.all_on_board(goals)?;
        goals.retain(|&goal| !self.search.ground.walls.contains(goal));
        let window = window.into().map_or(Rect::RANGE, Window::rect);
        let mut field = self.begin_survey(goals, Heading::Backward, window)?;
        self.continue_field(&mut field, || false).map(|_| field)
    }

    /// Begins a [`Solver::field`] for a caller that must not block, such as a page. It can be read
    /// at once, and [`Solver::continue_field`] adds the squares that need a search of their own.
    ///
    /// # Errors
    ///
    /// The same as [`Solver::field`].
    ///
    /// ```
    /// use knight_moves::solver::{Solver, Window};
    /// use knight_moves::{Board, Error, Leaper};
    ///
    /// let mut solver = Solver::new(Board::quadrant(), Leaper::ZEBRA);
    /// let window = Window { low: (100_000, 100_000), high: (100_009, 100_009) };
    /// let mut field = solver.start_field(&[(0, 0)], window)?;
    /// assert_eq!(field.distance(window.low), Err(Error::Interrupted));
    /// while !solver.continue_field(&mut field, || true)? {}
    /// assert_eq!(field.distance(window.low), Ok(40_000));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn start_field(
        &mut self,
        starts: &[Square],
        window: impl Into<Option<Window>>,
    ) -> Result<Field, Error> {
        let window = window.into().map_or(Rect::RANGE, Window::rect);
        self.begin_survey(self.all_on_board(starts)?, Heading::Forward, window)
    }

    /// Works on a field of this solver's, whose walls have not changed since, until it is complete
    /// or `is_time_up` says so. That is asked after each square. It returns whether it is complete.
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceFull`] is about one square, and another call goes on with the rest.
    pub fn continue_field(
        &mut self,
        field: &mut Field,
        mut is_time_up: impl FnMut() -> bool,
    ) -> Result<bool, Error> {
        loop {
            match (field.pending.last(), &field.bulk) {
                (Some(_), _) if self.is_wider_flood_due(field) => self.flood_wider(field)?,
                (Some(&at), _) => self.ask(field, at)?,
                (None, Bulk::AfterRim) => self.flood_inward(field)?,
                (None, _) => return Ok(true),
            }
            if is_time_up() {
                return Ok(field.pending.is_empty() && !matches!(field.bulk, Bulk::AfterRim));
            }
        }
    }

    pub(super) fn begin_survey(
        &mut self,
        mut sources: Vec<Point>,
        heading: Heading,
        window: Rect,
    ) -> Result<Field, Error> {
        sources.sort_unstable();
        sources.dedup();
        self.lift(sources.first().copied().filter(|_| sources.len() == 1));
        let ground = self.search.ground.clone();
        let window = window.within(ground.bounds);
        // Each start frees a leg for its own piece only, which one flood cannot know.
        let is_mixed = ground.piece.has_legs
            && sources.len() > 1
            && sources.iter().any(|&it| ground.walls.contains(it));
        let formula = self.search.leaper().filter(|&leaper| {
            !self.has_walls() && (leaper == Leaper::KNIGHT || self.board == Board::plane())
        });
        let (rim, inside) = (ground.rim(window), ground.inside_rim(window));
        let mut field = Field::blank(window, (self.board, ground, self.limits()), heading, sources);
        let can_flood = self.wider_region(&field).is_some();
        match formula {
            _ if field.sources.is_empty() || window.area() == 0 => {}
            Some(leaper) if field.sources.len() <= FEW_SOURCES || !can_flood => {
                field.bulk = Bulk::Formula(leaper);
            }
            _ if !flood::fits(window, &self.search.effort) => return Err(Error::WorkspaceFull),
            _ if is_mixed => {
                field.margins = None;
                field.ask_about(window.points(), self.limits())?;
            }
            _ if inside == window => self.flood_wider(&mut field)?,
            _ => {
                field.bulk = Bulk::AfterRim;
                field.ask_about(rim, self.limits())?;
                if self.is_wider_flood_due(&field) {
                    self.flood_wider(&mut field)?;
                }
            }
        }
        Ok(field)
    }

    /// Finds the distance of the last pending square.
    fn ask(&mut self, field: &mut Field, at: Point) -> Result<(), Error> {
        let before = self.search.effort.spent();
        let found = self.closest(at, &field.sources, field.heading.opposite(), Work::MAX);
        let moves = found.map(|(moves, _)| moves);
        field.asking.work += self.search.effort.spent() - before;
        field.asking.squares += 1;
        match moves {
            Err(Error::WorkspaceFull) if self.wider_region(field).is_some() => {
                self.flood_wider(field)
            }
            Ok(_) | Err(Error::Unreachable | Error::WorkspaceFull) => {
                with_spare_entry(&mut field.asked)?.insert(at, moves);
                field.pending.pop();
                moves.err().filter(|&error| error != Error::Unreachable).map_or(Ok(()), Err)
            }
            Err(error) => Err(error),
        }
    }

    fn flood_inward(&mut self, field: &mut Field) -> Result<(), Error> {
        let Field { window, ground, heading, sources, asked, .. } = &*field;
        let inside = sources.iter().filter(|&&it| window.contains(it)).map(|&it| (0, it));
        let mut seeds =
            collect(asked.iter().filter_map(|(&at, it)| Some((it.ok()?, at))).chain(inside))?;
        seeds.sort_unstable();
        let flood = match asked.values().any(|&it| it == Err(Error::WorkspaceFull)) {
            true => Err(Error::WorkspaceFull),
            false => {
                Flood::from_seeds(ground, *heading, *window, &seeds, None, &mut self.search.effort)
            }
        };
        match unless_too_large(flood)? {
            Some(flood) => (field.bulk, field.asked) = (Bulk::Flood(flood), Map::default()),
            None => {
                field.bulk = Bulk::Nothing;
                field.ask_about(field.window.points(), self.limits())?;
            }
        }
        Ok(())
    }
}
