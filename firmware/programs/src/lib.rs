//! What the programs share: the chip's start, output and exit, and their random numbers.

#![no_std]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

pub mod by_hand;
#[cfg_attr(target_arch = "avr", path = "chip/avr.rs")]
#[cfg_attr(not(target_arch = "avr"), path = "chip/semihosted.rs")]
pub mod chip;
#[cfg(feature = "solver")]
pub mod heap;
pub mod probe;

/// Marsaglia's xorshift generator.
pub struct Dice(u32);

impl Default for Dice {
    fn default() -> Self {
        // Hidden from the optimiser, so that every answer is worked out on the chip.
        Self(core::hint::black_box(2_463_534_242))
    }
}

impl Dice {
    #[inline(never)]
    pub fn roll(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }

    /// Uses no division, which would hide the cost of a division routine from the probes.
    #[inline(never)]
    pub fn below(&mut self, limit: u8) -> u8 {
        ((self.roll() as u16 >> 8) * u16::from(limit)).to_be_bytes()[0]
    }
}
