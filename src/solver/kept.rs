//! Floods of the whole board that are kept for later questions.
//!
//! A square gets one once the searches from it, or to it, have cost as much as a flood. So a run of
//! questions costs at most about twice what the better choice would have.

use super::budget::{Budget, Halt, Work};
use super::flood::{self, Flood};
use super::ground::Ground;
use super::memory::{Map, with_spare_entry};
use super::methods::Schedule;
use super::point::{Moves, Point};
use super::problem::Problem;
use super::trip::Heading;
use super::tuning;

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
    /// The distance, by a kept flood or by a search. The walls are those of all earlier calls.
    pub fn distance(
        &mut self,
        problem: &Problem,
        schedule: &mut Schedule,
        budget: &mut Budget,
    ) -> Result<Option<Moves>, Halt> {
        let Problem { ground, trip, .. } = *problem;
        let mut search =
            |budget: &mut _| Ok(schedule.shortest(problem, budget)?.map(|way| way.moves));
        // A wall that is lifted frees legs, which only the flood from itself knows.
        let lifted = ground.vacated.filter(|&at| ground.walls.contains(at));
        if !flood::fits(ground.bounds, budget.limits) || lifted.is_some_and(|at| at != trip.from) {
            return search(budget);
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

        let (area, mut due) = (ground.bounds.area(), None);
        for &(end, other) in ends {
            match self.ends.get(&end) {
                Some(Account::Flooded(flood)) => return Ok(read(flood, other)),
                Some(&Account::Spent(work)) if tuning::has_earned_a_flood(work, area) => {
                    due = Some((end, other))
                }
                _ => {}
            }
        }
        if tuning::is_too_much_to_keep(due.map_or(0, |_| self.floods), area, self.ends.len()) {
            *self = Self::default();
        }
        if let Some(((source, heading), other)) = due {
            let walled = Ground { start: None, ..ground };
            let flood = Flood::from_sources(walled, heading, &[source], budget)?;
            let moves = read(&flood, other);
            with_spare_entry(&mut self.ends)?.insert((source, heading), Account::Flooded(flood));
            self.floods += 1;
            return Ok(moves);
        }
        let before = budget.spent();
        let moves = search(budget)?;
        for &(end, _) in ends {
            if let Account::Spent(work) =
                with_spare_entry(&mut self.ends)?.entry(end).or_insert(Account::Spent(0))
            {
                *work = work.saturating_add(budget.spent() - before);
            }
        }
        Ok(moves)
    }
}
