//! An ATmega328P that prints through its UART.

const STATUS: *mut u8 = 0xc0 as _;
const CONTROL: *mut u8 = 0xc1 as _;
const DATA: *mut u8 = 0xc6 as _;
const READY: u8 = 1 << 5;
const TRANSMIT: u8 = 1 << 3;

#[inline(never)]
pub fn print(byte: u8) {
    // SAFETY: these are the registers of USART0, which nothing else uses.
    unsafe {
        CONTROL.write_volatile(TRANSMIT);
        while STATUS.read_volatile() & READY == 0 {}
        DATA.write_volatile(byte);
    }
}

/// simavr ends the run when the chip sleeps with interrupts off.
pub fn exit() -> ! {
    loop {
        // SAFETY: neither instruction touches memory.
        unsafe { core::arch::asm!("cli", "sleep") }
    }
}

/// Makes the expression the whole program.
#[macro_export]
macro_rules! program {
    ($body:expr) => {
        #[unsafe(no_mangle)]
        extern "C" fn main() -> ! {
            $body;
            $crate::chip::exit()
        }
    };
}
