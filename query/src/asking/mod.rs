//! From settings and a question to an answer.

// Each group uses only those above it.
mod memory;
mod refusal;
mod route;
mod settings;

mod answer;
mod question;

mod engine;

mod starts;

mod tour;

mod batch;
mod diameter;
mod map;
mod trips;
mod view;
mod working;

pub use self::answer::{Answer, NoRoute};
pub use self::batch::knight_distance;
pub use self::engine::Engine;
pub use self::map::{Area, Cell, Map};
pub use self::question::Question;
pub use self::refusal::Refusal;
pub use self::route::{BestMoves, Count, Route, Routes};
pub use self::settings::{BoardChoice, Settings, Terrain};
pub use self::view::View;
pub use self::working::Working;
