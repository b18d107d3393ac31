//! What a user's question to `knight-moves` means, written once for the command, Python and the
//! page. A front end builds a [`Question`], and words the [`Answer`].
//!
//! ```
//! use knight_query::{Engine, Question, Settings};
//!
//! let mut engine = Engine::new(Settings { avoid: vec!["c2".parse()?], ..Settings::default() })?;
//! let answer = engine.distance(&Question::trip("a1".parse()?, "e3".parse()?))?;
//! assert_eq!(answer.value, Ok(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Folder | From | To |
//! |---|---|---|
//! | `notation` | text | squares, boards, pieces, mazes and positions, or a [`TextError`] |
//! | `rules` | a position and a start | where the piece may land |
//! | `asking` | [`Settings`] and a [`Question`] | an [`Answer`], or a [`Refusal`] |
//!
//! The front ends do not depend on `knight-moves`, so none of them can ask its solver. This API is
//! theirs, and may change in any version.

mod asking;
mod notation;
mod rules;

pub use knight_moves::Coord;
pub use knight_moves::solver::{Limits, Move, MoveSet, MoveSetError, Window};

pub use self::asking::*;
pub use self::notation::*;
pub use self::rules::*;
