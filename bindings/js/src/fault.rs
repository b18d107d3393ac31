//! The JavaScript error for each of `knight-query`'s.

use knight_query::{Refusal, TextError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../lib/errors.js")]
extern "C" {
    fn failure(code: &str, message: &str, digits: Option<u64>) -> JsValue;
}

/// The error that a call throws.
pub struct Fault(JsValue);

impl Fault {
    /// `lib/errors.js` lists the codes.
    pub fn new(code: &str, message: impl ToString) -> Self {
        Self(failure(code, &message.to_string(), None))
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        use Refusal::*;
        let code = match refusal {
            OffBoard { .. } | OffChessboard(_) => "off-board",
            Overflow | SquarePastRange(_) | TooManyDigits { .. } => "overflow",
            RoutePastRange => "out-of-range",
            SearchTooLarge(_) | DiameterTooLarge(_) | RingTooLarge(_) | RarePuzzles(_) => {
                "too-large"
            }
            TooManyStops | TooManyPuzzles | OutOfMemory => "too-large",
            NoSideToMove | KnightsOfBothSides => "no-side",
            NoStart | NoGoal | TwoKindsOfStops => "argument",
            _ => "invalid",
        };
        let message = match refusal {
            NoStart => "a start is needed, unless a maze marks one".into(),
            NoGoal => "a goal is needed, unless a maze marks one".into(),
            TwoKindsOfStops => "give visit or via, not both".into(),
            EndlessRings => format!("{refusal}; give the last distance as upTo"),
            EndlessBoard => {
                format!("{refusal}; give the option board, or for distanceField a window")
            }
            _ => refusal.advising("the option board"),
        };
        let digits = if let TooManyDigits { digits, .. } = refusal { digits } else { None };
        Self(failure(code, &message, digits))
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        fault.0
    }
}

/// For a text that cannot be read. `name` is the argument or the option that holds it.
pub fn unreadable(name: &str) -> impl Fn(TextError) -> Fault {
    move |error| Fault::new("invalid", format_args!("{name}: {error}"))
}
