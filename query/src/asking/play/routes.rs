//! The shortest routes to one goal in a position.

use super::Play;
use crate::Square;
use crate::rules::{Spot, from_spot, spot};

/// For each square of a shortest route, the squares that may come next.
#[derive(Clone, PartialEq)]
pub struct Choices {
    from: Spot,
    pub moves: u64,
    /// By square, and in the order of the piece's moves.
    next: Vec<Vec<Spot>>,
    /// No 64 squares hold more routes than fit.
    pub count: u64,
}

/// Every route of some [`Choices`], in dictionary order.
#[derive(Clone)]
pub struct ListedRoutes {
    choices: Choices,
    /// Which choice each move of the coming route takes; `None` after the last route.
    picks: Option<Vec<usize>>,
}

impl Play<'_> {
    /// The search goes back from the goal, ring by ring, and keeps the squares that lead on.
    pub fn choices(&self, to: Square) -> Option<Choices> {
        let moves = self.distance(to)?;
        let (mut next, mut routes) = (vec![Vec::new(); Spot::NUM], [0; Spot::NUM]);
        routes[spot(to) as usize] = 1;
        for rings in self.rings[..=moves as usize].windows(2).rev() {
            for at in rings[0] - self.room.pieces {
                let mut onward = Vec::from_iter(self.moves.in_order(at, self.room.blocked));
                onward.retain(|&it| rings[1].has(it) && routes[it as usize] > 0);
                onward.dedup();
                routes[at as usize] = onward.iter().map(|&it| routes[it as usize]).sum();
                next[at as usize] = onward;
            }
        }
        let from = self.rules.start();
        Some(Choices { from, moves, next, count: routes[from as usize] })
    }
}

impl Choices {
    pub fn first_moves(&self) -> Vec<Square> {
        self.next[self.from as usize].iter().copied().map(from_spot).collect()
    }

    /// Whether a route between the same ends is one of these.
    pub fn holds(&self, route: &[Square]) -> bool {
        route.windows(2).all(|it| self.next[spot(it[0]) as usize].contains(&spot(it[1])))
    }

    pub fn into_routes(self) -> ListedRoutes {
        ListedRoutes { picks: Some(vec![0; self.moves as usize]), choices: self }
    }
}

impl Iterator for ListedRoutes {
    type Item = Vec<Square>;

    fn next(&mut self) -> Option<Vec<Square>> {
        let (mut picks, mut at) = (self.picks.take()?, self.choices.from);
        let (mut route, mut last_fork) = (vec![from_spot(at)], None);
        for (place, &pick) in picks.iter().enumerate() {
            let onward = &self.choices.next[at as usize];
            last_fork = (pick + 1 < onward.len()).then_some(place).or(last_fork);
            at = onward[pick];
            route.push(from_spot(at));
        }
        self.picks = last_fork.map(|place| {
            picks[place] += 1;
            picks[place + 1..].fill(0);
            picks
        });
        Some(route)
    }
}
