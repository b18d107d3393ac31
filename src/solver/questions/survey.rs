//! Works out a field, at about the cost of its squares.
//!
//! Near the sources, one flood does it. Far from them, every route enters the window by its rim, so
//! it is enough to ask about the rim and to flood inward.

use alloc::vec::Vec;

use super::field::{Bulk, Field};
use super::{Inquiry, Solver};
use crate::solver::budget::{Halt, Work};
use crate::solver::flood::{self, Flood};
use crate::solver::memory::{Map, collect, with_spare_entry};
use crate::solver::point::{Point, Rect};
use crate::solver::trip::Heading;
use crate::solver::{Square, Window};
use crate::{Board, Error};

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
        let mut inquiry = self.inquiry();
        let starts = inquiry.all_on_board(starts)?;
        let mut field = inquiry.begin_survey(starts, Heading::Forward, region_of(window))?;
        inquiry.survey(&mut field, || false)?;
        Ok(field)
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
        let mut inquiry = self.inquiry();
        let mut goals = inquiry.all_on_board(goals)?;
        goals.retain(|&goal| !inquiry.terrain.walls.contains(goal));
        let mut field = inquiry.begin_survey(goals, Heading::Backward, region_of(window))?;
        inquiry.survey(&mut field, || false)?;
        Ok(field)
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
        let mut inquiry = self.inquiry();
        let starts = inquiry.all_on_board(starts)?;
        Ok(inquiry.begin_survey(starts, Heading::Forward, region_of(window))?)
    }

    /// Works on a field of this solver's, whose walls have not changed since, until it is complete
    /// or `is_time_up` says so. That is asked after each square. It returns whether it is complete.
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceFull`] is about the square at which the work ran out. Each call has the
    /// budget of one question, so another goes on with the rest.
    pub fn continue_field(
        &mut self,
        field: &mut Field,
        is_time_up: impl FnMut() -> bool,
    ) -> Result<bool, Error> {
        Ok(self.inquiry().survey(field, is_time_up)?)
    }
}

fn region_of(window: impl Into<Option<Window>>) -> Rect {
    window.into().map_or(Rect::RANGE, Window::rect)
}

impl Inquiry<'_> {
    pub fn begin_survey(
        &mut self,
        mut sources: Vec<Point>,
        heading: Heading,
        window: Rect,
    ) -> Result<Field, Halt> {
        sources.sort_unstable();
        sources.dedup();
        let (ground, limits) = (self.ground(), self.budget.limits);
        let window = window.within(ground.bounds);
        // Each start frees a leg for its own piece only, which one flood cannot know.
        let is_mixed = ground.piece.has_legs
            && sources.get(1).is_some()
            && sources.iter().any(|&it| ground.walls.contains(it));
        let has_formula = ground.walls.is_empty()
            && ground.piece.leaper().is_some()
            && (ground.piece.is_knight() || *ground.board == Board::plane());
        let mut field = Field::blank(window, (self.terrain.clone(), limits), heading, sources);
        if field.sources.is_empty() || window.area() == 0 {
            return Ok(field);
        }
        if has_formula && !field.is_flood_quicker_than_formula() {
            field.bulk = Bulk::Formula;
        } else if !flood::fits(window, limits) {
            return Err(Halt::PastLimit);
        } else if is_mixed {
            field.floods = None;
            field.ask_about(window.points())?;
        } else {
            field.bulk = Bulk::AfterRim;
            field.ask_about(ground.rim(window))?;
            if let Some(region) = field.due_flood() {
                self.flood_wider(&mut field, region)?;
            }
        }
        Ok(field)
    }

    /// Works on a field until it is complete, which it returns, or the time is up.
    pub fn survey(
        &mut self,
        field: &mut Field,
        mut is_time_up: impl FnMut() -> bool,
    ) -> Result<bool, Halt> {
        let is_whole = |it: &Field| it.pending.is_empty() && !matches!(it.bulk, Bulk::AfterRim);
        while !is_whole(field) {
            match (field.due_flood(), field.pending.last()) {
                (Some(region), _) => self.flood_wider(field, region)?,
                (None, Some(&at)) => self.ask(field, at)?,
                (None, None) => self.flood_inward(field)?,
            }
            if is_time_up() {
                break;
            }
        }
        Ok(is_whole(field))
    }

    /// Finds the distance of the last pending square.
    fn ask(&mut self, field: &mut Field, at: Point) -> Result<(), Halt> {
        let before = self.budget.spent();
        let found = self.closest(at, &field.sources, field.heading.opposite());
        field.note_asking(self.budget.spent() - before);
        let moves = match (found, field.wider_region()) {
            (Ok((_, places)), _) if places.is_empty() => Err(Error::Unreachable),
            (Ok((moves, _)), _) => Ok(moves),
            (Err(Halt::PastLimit), Some(region)) => return self.flood_wider(field, region),
            (Err(Halt::PastLimit), None) => Err(Error::WorkspaceFull),
            (Err(halt), _) => return Err(halt),
        };
        with_spare_entry(&mut field.asked)?.insert(at, moves);
        field.pending.pop();
        if moves == Err(Error::WorkspaceFull) { Err(Halt::PastLimit) } else { Ok(()) }
    }

    fn flood_inward(&mut self, field: &mut Field) -> Result<(), Halt> {
        let Field { window, heading, sources, asked, .. } = &*field;
        let inside = sources.iter().filter(|&&it| window.contains(it)).map(|&it| (0, it));
        let on_rim = asked.iter().filter_map(|(&at, moves)| Some((moves.ok()?, at)));
        let mut seeds = collect(on_rim.chain(inside))?;
        seeds.sort_unstable();
        let ground = field.ground().within(*window);
        let flood = match asked.values().any(|&moves| moves == Err(Error::WorkspaceFull)) {
            true => None,
            false => self
                .budget
                .allowing(Work::MAX, |it| Flood::from_seeds(ground, *heading, &seeds, it))?,
        };
        match flood {
            Some(flood) => (field.bulk, field.asked) = (Bulk::Flood(flood), Map::default()),
            None => {
                field.ask_about(field.window.points())?;
                field.bulk = Bulk::Nothing;
            }
        }
        Ok(())
    }
}
