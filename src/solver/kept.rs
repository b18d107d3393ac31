//! Floods of the whole board that are kept for later questions.
//!
//! A square gets one once the searches from it, or to it, have cost as much as a flood. So a run of
//! questions costs at most about twice what the better choice would have.

use super::budget::Work;
use super::flood::{self, Flood};
use super::ground::{Ground, Heading};
use super::memory::{Map, with_spare_entry};
use super::methods::Search;
use super::point::{Moves, Point};
use super::trip::Trip;
use crate::Error;

/// The floods together cover no more squares, unless there is only one.
const MOST_SQUARES: i128 = 1 << 24;
const MOST_ENDS: usize = 1 << 14;

enum Account {
    Spent(Work),
    Flooded(Flood),
}

#[derive(Default)]
pub struct KeptFloods {
    ends: Map<(Point, Heading), Account>,
    floods: i128,
}

impl KeptFloods {
    pub fn clear(&mut self) {
        // Clearing even an empty map would walk over all its room.
        if !self.ends.is_empty() {
            *self = Self::default();
        }
    }

    /// The distance, by a kept flood or by a search. Both ends are open.
    pub fn distance(&mut self, search: &mut Search, trip: Trip) -> Result<Moves, Error> {
        let (ground, area) = (&search.ground, search.ground.bounds.area());
        // A wall that is lifted frees legs, which only the flood from itself knows.
        let lifted = ground.vacated.filter(|&at| ground.walls.contains(at));
        if !flood::fits(ground.bounds, &search.effort) || lifted.is_some_and(|at| at != trip.from) {
            return search.shortest(trip).map(|way| way.moves);
        }
        let back = if ground.piece.is_reversible { Heading::Forward } else { Heading::Backward };
        let ends = [((trip.from, Heading::Forward), trip.to), ((trip.to, back), trip.from)];
        let ends = &ends[..if lifted.is_some() && ground.piece.has_legs { 1 } else { 2 }];
        // The flood from the goal has a blocked start as a wall, but knows its neighbours.
        let read = |flood: &Flood, other| match lifted == Some(other) {
            true => {
                ground.next(Heading::Forward, other).filter_map(|it| Some(flood.get(it)? + 1)).min()
            }
            false => flood.get(other),
        };

        let mut due = None;
        for &(end, other) in ends {
            match self.ends.get(&end) {
                Some(Account::Flooded(flood)) => {
                    return read(flood, other).ok_or(Error::Unreachable);
                }
                Some(&Account::Spent(work)) if i128::from(work) >= 4 * area => {
                    due = Some((end, other))
                }
                _ => {}
            }
        }
        if self.ends.len() > MOST_ENDS || due.is_some() && self.floods * area > MOST_SQUARES {
            self.clear();
        }
        if let Some(((source, heading), other)) = due {
            let walled = Ground { start: None, ..ground.clone() };
            let flood = Flood::from_sources(
                &walled,
                heading,
                ground.bounds,
                &[source],
                &mut search.effort,
            )?;
            let moves = read(&flood, other);
            with_spare_entry(&mut self.ends)?.insert((source, heading), Account::Flooded(flood));
            self.floods += 1;
            return moves.ok_or(Error::Unreachable);
        }
        let before = search.effort.spent();
        let found = search.shortest(trip).map(|way| way.moves);
        for &(end, _) in ends {
            if let Account::Spent(work) =
                with_spare_entry(&mut self.ends)?.entry(end).or_insert(Account::Spent(0))
            {
                *work = work.saturating_add(search.effort.spent() - before);
            }
        }
        found
    }
}
