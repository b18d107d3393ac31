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

mod batch;
mod tour;
mod via;

mod map;

mod diameter;
mod puzzles;
mod rings;
mod trips;
mod view;
mod working;

pub use self::answer::{Answer, Cell, NoRoute};
pub use self::batch::knight_distance;
pub use self::engine::Engine;
pub use self::map::{Area, Map};
pub use self::puzzles::{Draw, Puzzles};
pub use self::question::{Ends, Placed, Question};
pub use self::refusal::Refusal;
pub use self::rings::RingSizes;
pub use self::route::{Count, Route, Routes};
pub use self::settings::{BoardChoice, Interrupt, Settings, Terrain};
pub use self::view::View;
pub use self::working::Working;
