//! What the targets share: the tests' oracle and checks, and the command's parsers.

#[path = "../../tests/checks/mod.rs"]
pub mod checks;
#[path = "../../tests/oracle/mod.rs"]
pub mod oracle;
#[path = "../../src/bin/knight/reader/mod.rs"]
pub mod reader;
#[path = "../../src/bin/knight/text/mod.rs"]
pub mod text;

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::checks::case::{Case, Dice};

impl Dice for Unstructured<'_> {
    fn byte(&mut self) -> u8 {
        self.arbitrary().unwrap_or_default()
    }

    fn word(&mut self) -> u64 {
        self.arbitrary().unwrap_or_default()
    }
}

impl Arbitrary<'_> for Case {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        Ok(Self::draw(bytes))
    }
}
