//! What a user's question means, for the command, Python and the page.

mod asking;
mod notation;
mod rules;

pub use self::asking::*;
pub use self::notation::*;
pub use self::rules::*;
