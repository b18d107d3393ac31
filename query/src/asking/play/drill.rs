//! A tour in a position.
//!
//! Each capture changes where the piece may land, so the moves between two stops depend on the
//! stops before them. The search takes every set of stops that can be done, after its subsets, and
//! floods the board as it then stands. That flood gives the arrivals at the sets of one stop more.

use cozy_chess::BitBoard;
use knight_moves::Error;
use knight_moves::solver::Tour;

use super::Play;
use crate::rules::{Room, Spot, from_spot, spot};
use crate::{Bar, Man, NoRoute, Square, Written};

/// A tour takes at most 64 moves for each stop, so no real time comes near it.
const NEVER: u16 = u16::MAX;

const SETS_BETWEEN_POLLS: usize = 1 << 10;

/// Bit i stands for target i.
type Set = usize;

pub struct Drill<'a> {
    play: &'a Play<'a>,
    /// The stops but the start, each once. A piece on the goal comes last, if it is on no stop: the
    /// tour may capture it on the way, but need not.
    targets: Vec<Spot>,
    /// The set of all the stops.
    stops: Set,
    goal: Option<Spot>,
    /// For each set and each target in it, the fewest moves that do the set with that target last.
    arrivals: Vec<u16>,
    /// The targets that some tour lands on.
    reached: BitBoard,
    has_done_the_stops: bool,
    /// The moves of a best tour, and its set and square at the end.
    best: Option<(u16, Set, Spot)>,
}

/// The moves from the start to each square, with one set of targets done before the last move.
struct Flood {
    times: [u16; Spot::NUM],
    room: Room,
    /// The other targets. A landing on one leaves the set, so the flood stops there.
    pending: BitBoard,
}

impl<'a> Drill<'a> {
    pub fn search(
        play: &'a Play<'a>,
        stops: &[Square],
        goal: Option<Square>,
        check_interrupt: impl Fn() -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let all: BitBoard = stops.iter().copied().map(spot).collect();
        let mut targets = Vec::from_iter(all - play.rules.start().bitboard());
        if targets.len() > Tour::MOST_STOPS {
            return Err(Error::TooManyStops);
        }
        let (stops, goal) = ((1 << targets.len()) - 1, goal.map(spot));
        targets.extend(goal.filter(|&at| (play.room.pieces - all).has(at)));

        let (sets, mut arrivals) = (1 << targets.len(), Vec::new());
        arrivals.try_reserve_exact(sets * targets.len()).map_err(|_| Error::OutOfMemory)?;
        arrivals.resize(sets * targets.len(), NEVER);
        let (reached, has_done_the_stops, best) = (BitBoard::EMPTY, false, None);
        let mut drill =
            Self { play, targets, stops, goal, arrivals, reached, has_done_the_stops, best };
        // Only a stop on the start could be done without a landing, and a wall rules that out too.
        if !all.into_iter().any(|stop| play.rules.is_wall(stop)) {
            for set in 0..sets {
                if set % SETS_BETWEEN_POLLS == SETS_BETWEEN_POLLS - 1 {
                    check_interrupt()?;
                }
                drill.extend(set);
            }
        }
        Ok(drill)
    }

    /// The squares of a best tour.
    pub fn route(&self) -> Option<Vec<Square>> {
        let (mut time, mut set, mut at) = self.best?;
        let (mut route, mut flood) = (vec![from_spot(at)], self.flood(set)?);
        while time > 0 {
            if let Some((target, _)) =
                self.entries(set).find(|it| (self.targets[it.0], it.1) == (at, time))
            {
                set ^= 1 << target;
                flood = self.flood(set)?;
            }
            time -= 1;
            let leads_here = |from: &Spot| {
                flood.times[*from as usize] == time
                    && self.play.moves.reach(from.bitboard(), flood.room.blocked).has(at)
            };
            at = (!flood.pending).into_iter().find(leads_here)?;
            route.push(from_spot(at));
        }
        route.reverse();
        Some(route)
    }

    /// Why there is no tour. Each stop comes with the way in which it was written.
    pub fn reason(&self, stops: impl Iterator<Item = (Square, Written)> + Clone) -> NoRoute {
        // Captures only open lines, so an attack lasts as long as its attacker.
        let is_never_captured = |enemy: &Man| !self.reached.has(spot(enemy.at));
        let lasting_bar = |square: Spot| {
            self.play.bar_on(square).filter(|bar| match bar {
                Bar::Attacked(by) => is_never_captured(by),
                _ => true,
            })
        };
        let is_missed = |at: Spot| {
            self.play.rules.is_wall(at)
                || !(self.reached | self.play.rules.start().bitboard()).has(at)
        };
        let mut missed = stops.filter(|it| is_missed(spot(it.0)));
        let targets = Vec::from_iter(self.targets.iter().copied().map(from_spot));
        let king = self.play.king_reason(&targets).filter(|reason| match reason {
            NoRoute::InCheck { by, .. } | NoRoute::Pinned { by, .. } => is_never_captured(by),
            _ => false,
        });
        let barred = missed.clone().find_map(|(at, stop)| Some((stop, lasting_bar(spot(at))?)));
        match (king, barred, missed.next()) {
            (Some(reason), ..) => reason,
            (_, Some((stop, bar)), _) => NoRoute::Stop(stop, Some(bar)),
            (.., Some((_, stop))) => NoRoute::Stop(stop, None),
            _ if !self.has_done_the_stops => NoRoute::NoOrder,
            _ => self.goal.and_then(lasting_bar).map_or(NoRoute::TourEnd, NoRoute::Goal),
        }
    }

    /// Records where the piece can go with this set done.
    fn extend(&mut self, set: Set) {
        let Some(Flood { times, .. }) = self.flood(set) else { return };
        let count = self.targets.len();
        for (target, &at) in self.targets.iter().enumerate() {
            if set & 1 << target == 0 && times[at as usize] != NEVER {
                self.arrivals[(set | 1 << target) * count + target] = times[at as usize];
                self.reached |= at.bitboard();
            }
        }
        if set & self.stops == self.stops {
            self.has_done_the_stops = true;
            let ends = match self.goal {
                Some(goal) if self.play.rules.is_wall(goal) => BitBoard::EMPTY,
                Some(goal) => goal.bitboard(),
                // The earliest square of a flood is the stop that was done last.
                None => BitBoard::FULL,
            };
            let tours = ends.into_iter().map(|at| (times[at as usize], set, at));
            self.best = tours.filter(|it| it.0 != NEVER).chain(self.best).min();
        }
    }

    /// Each target that can be the last of the set, and the moves by then.
    fn entries(&self, set: Set) -> impl Iterator<Item = (usize, u16)> {
        let row = &self.arrivals[set * self.targets.len()..][..self.targets.len()];
        row.iter().copied().enumerate().filter(|it| it.1 != NEVER)
    }

    /// `None` if no tour does just this set.
    fn flood(&self, set: Set) -> Option<Flood> {
        let sources = self.entries(set).map(|(target, time)| (self.targets[target], time));
        let sources =
            Vec::from_iter(sources.chain((set == 0).then(|| (self.play.rules.start(), 0))));
        let mut time = sources.iter().map(|it| it.1).min()?;

        let (mut done, mut pending) = (BitBoard::EMPTY, BitBoard::EMPTY);
        for (target, at) in self.targets.iter().enumerate() {
            *(if set & 1 << target == 0 { &mut pending } else { &mut done }) |= at.bitboard();
        }
        let room = self.play.rules.room(done);
        let landings = room.open - (room.pieces - pending);
        let (mut times, mut seen, mut front) =
            ([NEVER; Spot::NUM], BitBoard::EMPTY, BitBoard::EMPTY);
        while !front.is_empty() || sources.iter().any(|it| it.1 >= time) {
            front |= sources.iter().filter(|it| it.1 == time).map(|it| it.0).collect::<BitBoard>()
                - seen;
            front.into_iter().for_each(|at| times[at as usize] = time);
            seen |= front;
            front = self.play.moves.reach(front - pending, room.blocked) & (landings - seen);
            time += 1;
        }
        Some(Flood { times, room, pending })
    }
}
