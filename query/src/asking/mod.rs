//! From settings and a question to an answer.

mod game;
mod refusal;
mod scene;

pub use self::game::*;
pub use self::refusal::*;
pub use self::scene::*;
