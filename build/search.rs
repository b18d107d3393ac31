//! Breadth-first search over a rectangle.

use std::collections::VecDeque;

pub type Square = (usize, usize);

/// The distances from one square of a rectangle to all the others.
pub struct Search {
    columns: Vec<Vec<Option<u8>>>,
}

impl Search {
    /// Searches the rectangle from (0, 0) to `far`.
    pub fn run(far: Square, source: Square) -> Self {
        let mut columns = vec![vec![None; far.1 + 1]; far.0 + 1];
        columns[source.0][source.1] = Some(0);
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some(((x, y), moves)) = queue.pop_front() {
            let (xs, ys) = (x.saturating_sub(2)..=x + 2, y.saturating_sub(2)..=y + 2);
            let around = xs.flat_map(|x| ys.clone().map(move |y| (x, y)));
            for next in around.filter(|next| x.abs_diff(next.0) * y.abs_diff(next.1) == 2) {
                let entry = columns.get_mut(next.0).and_then(|column| column.get_mut(next.1));
                if let Some(unvisited @ None) = entry {
                    *unvisited = Some(moves + 1);
                    queue.push_back((next, moves + 1));
                }
            }
        }
        Self { columns }
    }

    /// `None` where the knight cannot get to.
    pub fn distance_to(&self, (x, y): Square) -> Option<u8> {
        self.columns[x][y]
    }
}
