//! Trips of a given length, drawn by a seed.
//!
//! The starts come in random order, and each gives a few of its goals. The other goals are kept in
//! reserve, for when the starts run out. So a start comes twice only where it must, or among
//! thousands of puzzles, and a shortage is found by trying every start.

mod dice;
mod far;
mod goals;
mod starts;

use knight_moves::Error;

use self::dice::Dice;
use self::goals::Search;
use self::starts::Starts;
use super::memory::push;
use crate::{Area, Axes, BoardSpec, Engine, Notation, Refusal, Sides, Square, Window, Written};

/// About so many starts share the puzzles, as each start takes a flood.
const FLOODS: u64 = 1000;
/// The reserve holds every trip of a small board, so that each can be drawn.
const SPARE_RESERVE: u64 = 1 << 16;

/// Which puzzles to draw.
#[derive(Clone, Copy, Debug)]
pub struct Draw {
    /// The moves of a shortest route.
    pub length: u32,
    /// Whether each puzzle must have just one shortest route.
    pub is_unique: bool,
    pub count: u64,
    pub seed: u64,
}

type Trip = (Square, Square);

/// Distinct trips, in random order.
pub struct Puzzles {
    /// The axes tell how the squares are written.
    pub axes: Axes,
    /// Fewer than were asked for only if there are no more.
    pub trips: Vec<Trip>,
    pub draw: Draw,
    /// On an endless board, the part that holds the starts.
    near: Option<Window>,
}

impl Draw {
    /// The count when the user gives none: one page of a sheet.
    pub const USUAL_COUNT: u64 = 6;
    pub const MOST_PUZZLES: usize = 1 << 22;
}

impl Puzzles {
    /// A square as a question about it would be written.
    pub fn written(&self, (x, y): Square) -> Written {
        // No puzzle comes near the end of 64 bits but on a board, whose last number fits.
        let counted = |coordinate| self.axes.counted(coordinate) as i64;
        match self.axes.is_algebraic() {
            true => Written::algebraic((x, y)),
            false => Written::numbers(counted(x), counted(y)),
        }
    }

    /// Says how many puzzles there are, if they are fewer than were asked for.
    pub fn shortage(&self) -> Option<String> {
        let Draw { length, is_unique, count, .. } = self.draw;
        let there_are = match self.trips.len() as u64 {
            found if found == count => return None,
            0 => "there are no puzzles".into(),
            1 => "there is only 1 puzzle".into(),
            found => format!("there are only {found} puzzles"),
        };
        let moves = if length == 1 { "move" } else { "moves" };
        let kind = if is_unique { " with one solution" } else { "" };
        let place = self.near.map_or(String::new(), |Window { low, high }| {
            format!(" among the starts from {} to {}", self.written(low), self.written(high))
        });
        Some(format!("{there_are} of {length} {moves}{kind}{place}"))
    }
}

impl Engine {
    /// No start is a wall. In a position each start is a knight of the side to move, and on an
    /// endless board it lies near the origin.
    pub fn puzzles(&mut self, draw: Draw) -> Result<Puzzles, Refusal> {
        self.axes = self.axes_for(self.notation_of_puzzles());
        let (axes, board) = (self.axes, self.axes.board());
        let side = draw.count.min(Draw::MOST_PUZZLES as u64).isqrt().cast_signed() + 1;
        let sides = Sides(side.max(Area::USUAL_SIDE), side.max(Area::USUAL_SIDE));
        let near = board.window().is_none().then(|| Area::around(board, (0, 0), Some(sides)));
        let starts = match self.position() {
            Some(position) => Starts::listed(position.knights_to_move()?),
            None => Starts::within(near.unwrap_or(board.range())),
        };
        let mut dice = Dice::new(draw.seed);
        let mut trips = match self.far_trips(starts.window(), draw, &mut dice) {
            Ok(Some(trips)) => trips,
            Ok(None) => self.flooded_trips(starts, draw, &mut dice)?,
            Err(error) => return Err(self.refusal(error)),
        };
        if trips.len() > Draw::MOST_PUZZLES {
            return Err(Refusal::TooManyPuzzles);
        }
        dice.pick_first(trips.len() as u64, &mut trips);
        Ok(Puzzles { axes, trips, draw, near })
    }

    /// Under the same settings, a question that is written so is about the same board.
    fn notation_of_puzzles(&self) -> Notation {
        let has_names = |whole: Window| Written::named(whole.high).is_some();
        let is_named = match (self.fixed, self.avoided.first()) {
            (Some(board), _) if !board.window().is_some_and(has_names) => false,
            (_, Some(wall)) => wall.notation == Notation::Algebraic,
            (None, None) => true,
            (Some(board), None) => {
                board == BoardSpec::CHESS && !self.is_maze && self.axes.counted(0) == 0
            }
        };
        if is_named { Notation::Algebraic } else { Notation::Numbers }
    }

    fn flooded_trips(
        &mut self,
        mut starts: Starts,
        draw: Draw,
        dice: &mut Dice,
    ) -> Result<Vec<Trip>, Refusal> {
        let (mut trips, mut reserve, mut search) = (Vec::new(), Vec::new(), Search::new(draw));
        let wanted = draw.count.min(Draw::MOST_PUZZLES as u64 + 1);
        let missing = |trips: &Vec<Trip>| wanted - trips.len() as u64;
        while missing(&trips) > 0 && !self.is_too_small_for(draw.length) {
            let mut goals = match search.next(self, &mut starts, dice) {
                Ok(Some(goals)) => goals,
                Ok(None) => break,
                Err(Error::WorkspaceFull) => return Err(Refusal::RarePuzzles(trips.len())),
                Err(error) => return Err(self.refusal(error)),
            };
            let share = dice.pick_first(wanted.div_ceil(FLOODS).min(missing(&trips)), &mut goals);
            let room = (wanted + SPARE_RESERVE).saturating_sub(reserve.len() as u64);
            let mut keep = goals.iter().enumerate().take(share + room as usize);
            keep.try_for_each(|(at, &it)| {
                push(if at < share { &mut trips } else { &mut reserve }, it)
            })
            .map_err(|error| self.refusal(error))?;
        }
        let drawn = dice.pick_first(missing(&trips), &mut reserve);
        trips.try_reserve(drawn).map_err(|_| Refusal::OutOfMemory)?;
        trips.extend(&reserve[..drawn]);
        Ok(trips)
    }

    /// Whether the knight's formula shows that no trip on an empty board is so long.
    fn is_too_small_for(&self, length: u32) -> bool {
        let diameter = self.axes.board().to_board().diameter();
        self.is_plain && diameter.is_some_and(|longest| longest < length.into())
    }
}
