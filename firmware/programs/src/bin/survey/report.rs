//! The survey's lines: `<`, a letter, numbers in hexadecimal, and `;`.

use knight_moves::{Coord, Error};
use programs::chip::print;

/// A coordinate that travels as its bits.
pub trait Int: Coord {
    const BITS: u32;
    const IS_SIGNED: bool;

    fn from_bits(bits: u64) -> Self;
    fn to_bits(self) -> u64;
    fn entry_bits(entry: Self::Distance) -> u64;
}

macro_rules! int {
    ($($int:ty)*) => {$(
        impl Int for $int {
            const BITS: u32 = Self::BITS;
            const IS_SIGNED: bool = Self::MIN != 0;

            fn from_bits(bits: u64) -> Self {
                bits as Self
            }

            fn to_bits(self) -> u64 {
                self as Self::Distance as u64
            }

            fn entry_bits(entry: Self::Distance) -> u64 {
                entry as u64
            }
        }
    )*};
}

int!(i8 u8 i16 u16 i32 u32 i64 u64 isize usize);

pub fn topic<T: Int>(topic: u8, digit: u8) {
    line(b'T', &[topic.into(), digit.into(), T::BITS.into(), T::IS_SIGNED.into()]);
}

#[inline(never)]
pub fn line(letter: u8, numbers: &[u64]) {
    print(b'<');
    print(letter);
    for &value in numbers {
        number(value);
    }
    end();
}

/// Starts the line of a question about two squares.
#[inline(never)]
pub fn question<T: Int>(letter: u8, from: (T, T), to: (T, T)) {
    print(b'<');
    print(letter);
    square(from);
    square(to);
}

#[inline(never)]
pub fn square<T: Int>((x, y): (T, T)) {
    number(x.to_bits());
    number(y.to_bits());
}

#[inline(never)]
pub fn number(value: u64) {
    print(b' ');
    let (mut rest, mut digits_left, mut has_begun) = (value, 16_u8, false);
    while digits_left > 0 {
        let digit = (rest >> 60) as u8;
        (rest, digits_left) = (rest << 4, digits_left - 1);
        has_begun |= digit != 0 || digits_left == 0;
        if has_begun {
            print(if digit < 10 { b'0' + digit } else { b'a' - 10 + digit });
        }
    }
}

/// Ends the line with an answer's numbers, or with `!` and the error's letter.
pub fn answer<A>(result: Result<A, Error>, show: impl FnOnce(A)) {
    match result {
        Ok(answer) => show(answer),
        Err(error) => {
            print(b'!');
            print(match error {
                Error::OffBoard => b'o',
                Error::Unreachable => b'u',
                Error::OutOfRange => b'r',
                _ => b'?',
            });
        }
    }
    end();
}

pub fn end() {
    print(b';');
    print(b'\n');
}
