//! A question about a knight whose colour the position does not tell.
//!
//! It is worked out for each colour, and answered only if the two agree.

use knight_moves::Error;

use super::play::Choices;
use super::starts::Ties;
use crate::{Colour, Ends, Engine, Refusal, Square};

impl Engine {
    /// The value, if it is the same for either colour.
    pub(super) fn agreed<V: PartialEq>(
        &mut self,
        starts: &[Square],
        ask: impl Fn(&mut Self) -> Result<V, Error>,
    ) -> Result<V, Refusal> {
        match self.for_each_colour(starts, ask)? {
            (white, Some(black)) if white != black => Err(Refusal::NoSideToMove),
            (value, _) => Ok(value),
        }
    }

    /// Refuses a trip unless both colours have the same shortest routes. Equal lengths are not
    /// enough, or the questions about one trip could not all be answered alike.
    pub(super) fn check_colour(&mut self, ends: &Ends) -> Result<(), Refusal> {
        if !self.lacks_colour(&ends.starts) {
            return Ok(());
        }
        let routes = |engine: &mut Self| -> Result<Vec<Option<Choices>>, Error> {
            let nearest = engine.nearest_ends(ends, Ties::All)?;
            nearest.pairs().map(|(from, to)| engine.ground(from)?.choices(to)).collect()
        };
        let reachable = |engine: &mut Self| match routes(engine) {
            Err(Error::Unreachable) => Ok(Vec::new()),
            routes => routes,
        };
        self.agreed(&ends.starts, reachable).map(drop)
    }

    /// The second value is Black's, if the colour is open.
    pub(super) fn for_each_colour<V>(
        &mut self,
        starts: &[Square],
        ask: impl Fn(&mut Self) -> Result<V, Error>,
    ) -> Result<(V, Option<V>), Refusal> {
        let first = ask(self).map_err(|error| self.refusal(error))?;
        self.assumed = Colour::Black;
        let second = self.lacks_colour(starts).then(|| ask(self));
        self.assumed = Colour::White;
        Ok((first, second.transpose().map_err(|error| self.refusal(error))?))
    }

    pub(super) fn lacks_colour(&self, starts: &[Square]) -> bool {
        self.position().is_some_and(|position| starts.iter().any(|&at| position.lacks_colour(at)))
    }
}
