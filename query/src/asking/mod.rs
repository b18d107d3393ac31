//! From settings and a question to an answer.

// Each group uses only those above it.
mod memory;
mod refusal;
mod settings;

mod answer;
mod question;

mod play;

mod route;

mod ground;

mod engine;

mod starts;

mod sides;

mod tour;

mod batch;
mod diameter;
mod map;
mod trips;
mod view;
mod working;

pub use self::answer::{Answer, Cell, NoRoute};
pub use self::batch::knight_distance;
pub use self::engine::Engine;
pub use self::map::{Area, Map};
pub use self::question::Question;
pub use self::refusal::Refusal;
pub use self::route::{Count, Route, Routes};
pub use self::settings::{BoardChoice, Interrupt, Settings, Terrain};
pub use self::view::View;
pub use self::working::Working;
