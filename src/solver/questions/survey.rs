//! Works out a field, at about the cost of its squares.
//!
//! Near the sources, one flood does it. Far from them, every route enters the window by its rim, so
//! it is enough to ask about the rim and to flood inward.

use alloc::vec::Vec;

use super::Solver;
use super::field::{Bulk, Field};
use crate::solver::effort::{PROBE, VISIT, Work, unless_too_large};
use crate::solver::flood::{self, Flood};
use crate::solver::ground::Heading;
use crate::solver::memory::{Map, collect, push, roomy};
use crate::solver::point::{ENDLESS, Point, Rect};
use crate::solver::{Square, Window};
use crate::{Board, Error, Leaper};

/// What it usually takes to ask about one square.
const ASKING: Work = 8 * VISIT;
/// What a square of a flood takes, with the check that the region was large enough.
const FLOODING: Work = 8;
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
                (Some(_), Bulk::AfterRim(Some(0))) => self.flood_near(field)?,
                (Some(&at), _) => self.ask(field, at)?,
                (None, Bulk::AfterRim(_)) => self.flood_inward(field)?,
                (None, _) => return Ok(true),
            }
            if is_time_up() {
                return Ok(field.pending.is_empty() && !matches!(field.bulk, Bulk::AfterRim(_)));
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
        let (window, asked, pending) = (window.within(ground.bounds), Map::default(), Vec::new());
        let mut field =
            Field { window, ground, heading, sources, bulk: Bulk::Nothing, asked, pending };

        let (ground, sources) = (&field.ground, &field.sources);
        let near = self.near_region(&field, 1).map(|region| region.area() as Work * FLOODING);
        let formula = self.search.leaper().filter(|&leaper| {
            !self.has_walls() && (leaper == Leaper::KNIGHT || self.board == Board::plane())
        });
        let has_lifted = sources.len() > 1 && sources.iter().any(|&it| ground.walls.contains(it));
        match formula {
            _ if sources.is_empty() || window.area() == 0 => {}
            Some(leaper) if sources.len() <= FEW_SOURCES || near.is_none() => {
                field.bulk = Bulk::Formula(self.board, leaper);
            }
            _ if !flood::fits(window, &self.search.effort) => return Err(Error::WorkspaceFull),
            // Each start frees a leg for its own piece only, which one flood cannot know.
            _ if has_lifted && ground.piece.has_legs => {
                self.ask_about(&mut field, window.points())?
            }
            _ => {
                let rim = window.area() - ground.inside_rim(window).area();
                let far = (rim as Work).saturating_mul(ASKING + sources.len() as Work * PROBE);
                match near {
                    Some(near) if near <= far || rim == 0 => self.flood_near(&mut field)?,
                    _ => {
                        let rim = ground.rim(window);
                        self.ask_about(&mut field, rim)?;
                        field.bulk = Bulk::AfterRim(near);
                    }
                }
            }
        }
        Ok(field)
    }

    fn ask_about(
        &self,
        field: &mut Field,
        squares: impl Iterator<Item = Point>,
    ) -> Result<(), Error> {
        let most = usize::try_from(self.limits().visits.max(1 << 16)).unwrap_or(usize::MAX);
        let is_unknown = |at: &Point| {
            !field.ground.walls.contains(*at)
                && !field.asked.contains_key(at)
                && field.sources.binary_search(at).is_err()
        };
        let mut pending = collect(squares.filter(is_unknown).take(most))?;
        if pending.len() == most {
            return Err(Error::WorkspaceFull);
        }
        pending.sort_unstable();
        field.pending = pending;
        Ok(())
    }

    /// Finds the distance of the last pending square.
    fn ask(&mut self, field: &mut Field, at: Point) -> Result<(), Error> {
        let before = self.search.effort.spent();
        let found = self.closest(at, &field.sources, field.heading.opposite(), Work::MAX);
        let moves = found.map(|(moves, _)| moves);
        if let Bulk::AfterRim(Some(work)) = &mut field.bulk {
            *work = work.saturating_sub(self.search.effort.spent() - before);
            if moves == Err(Error::WorkspaceFull) {
                *work = 0;
                return Ok(());
            }
        }
        if let Ok(_) | Err(Error::Unreachable | Error::WorkspaceFull) = moves {
            roomy(&mut field.asked)?.insert(at, moves);
            field.pending.pop();
        }
        moves
            .map(drop)
            .or_else(|error| if error == Error::Unreachable { Ok(()) } else { Err(error) })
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
                self.ask_about(field, field.window.points())?;
            }
        }
        Ok(())
    }

    /// The window and the sources, with a margin so wide that going round outside hardly ever pays.
    /// `None` if it is too large to flood.
    fn near_region(&self, field: &Field, margins: i128) -> Option<Rect> {
        let span = field.sources.iter().copied().fold(field.window, Rect::with);
        let reach = field.ground.piece.reach;
        let margin = (span.sides().size() + 4 * reach * reach.min(1 << 20)).saturating_mul(margins);
        let region = span.grown(Point::both(margin.min(ENDLESS))).within(field.ground.bounds);
        flood::fits(region, &self.search.effort).then_some(region)
    }

    /// Floods ever wider regions, until so few squares are in doubt that asking is cheaper.
    fn flood_near(&mut self, field: &mut Field) -> Result<(), Error> {
        let mut margins = 1;
        while let Some(region) = self.near_region(field, margins) {
            let Field { ground, heading, sources, .. } = &*field;
            let flood =
                Flood::from_sources(ground, *heading, region, sources, &mut self.search.effort)?;
            let doubtful = self.in_doubt(field, &flood)?;
            margins *= 3;
            let is_cheap = doubtful.len() as Work * ASKING <= 4 * FLOODING * region.area() as Work;
            if is_cheap || self.near_region(field, margins).is_none() {
                self.ask_about(field, doubtful.into_iter())?;
                field.bulk = Bulk::Flood(flood);
                return Ok(());
            }
        }
        Err(Error::WorkspaceFull)
    }

    /// The squares of the window to which a route that leaves the flooded region could be shorter.
    fn in_doubt(&mut self, field: &Field, flood: &Flood) -> Result<Vec<Point>, Error> {
        let Field { window, ground, heading, sources, .. } = field;
        let rim = ground.rim(flood.region);
        let Some(way_out) = rim.clone().filter_map(|at| flood.get(at)).min() else {
            return Ok(Vec::new());
        };
        let (mut entries, search) = (Vec::new(), &mut self.search);
        for at in rim.filter(|&at| ground.is_open(at)) {
            search.effort.note(PROBE)?;
            let sign = if *heading == Heading::Forward { 1 } else { -1 };
            let is_hopeless = |&source: &Point| {
                search.plane.distance((at - source) * sign, &mut search.effort) == Ok(None)
            };
            if flood.get(at).is_some() || sources.len() > 16 || !sources.iter().all(is_hopeless) {
                push(&mut entries, at)?;
            }
        }
        let way_in =
            Flood::from_sources(ground, *heading, flood.region, &entries, &mut search.effort)?;
        collect(window.points().filter(|&at| {
            way_in
                .get(at)
                .is_some_and(|back| flood.get(at).is_none_or(|it| it > way_out + back + 2))
        }))
    }
}
