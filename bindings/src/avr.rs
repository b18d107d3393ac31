//! The one routine that the compiler calls on AVR and avr-gcc's library lacks.

/// Long division, a bit at a time.
#[unsafe(no_mangle)]
extern "C" fn __udivti3(mut dividend: u128, divisor: u128) -> u128 {
    let mut remainder = 0_u128;
    // The quotient's bits enter the dividend from below as its own leave.
    for _ in 0..128_u8 {
        remainder = (remainder << 1) | (dividend >> 127);
        dividend <<= 1;
        if remainder >= divisor {
            remainder -= divisor;
            dividend |= 1;
        }
    }
    dividend
}
