//! The sources of random choices: quickcheck's generator, and a fuzzer's bytes.

use arbitrary::Unstructured;
use quickcheck::Gen;

use crate::case::Case;

pub trait Dice {
    fn byte(&mut self) -> u8;
    fn word(&mut self) -> u64;

    fn below(&mut self, limit: u8) -> i128 {
        (self.byte() % limit).into()
    }

    fn one_in(&mut self, limit: u8) -> bool {
        self.below(limit) == i128::from(limit) - 1
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[usize::from(self.byte()) % choices.len()]
    }
}

pub fn seeded() -> Gen {
    Gen::from_size_and_seed(100, 0x6b6e_6967_6874)
}

/// Raw bits: quickcheck's own integers lean towards 0 and the ends of the range.
impl Dice for Gen {
    fn byte(&mut self) -> u8 {
        const BYTES: [u8; 256] = {
            let (mut bytes, mut i) = ([0; 256], 0);
            while i < 256 {
                bytes[i] = i as u8;
                i += 1;
            }
            bytes
        };
        *self.choose(&BYTES).unwrap()
    }

    fn word(&mut self) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|_| self.byte()))
    }
}

impl Dice for Unstructured<'_> {
    fn byte(&mut self) -> u8 {
        self.arbitrary().unwrap_or_default()
    }

    fn word(&mut self) -> u64 {
        self.arbitrary().unwrap_or_default()
    }
}

impl quickcheck::Arbitrary for Case {
    fn arbitrary(dice: &mut Gen) -> Self {
        Self::draw(dice)
    }
}

impl arbitrary::Arbitrary<'_> for Case {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        Ok(Self::draw(bytes))
    }
}
