//! A Cortex-M or RISC-V chip that prints through QEMU.

#[cfg(target_arch = "arm")]
pub use cortex_m_rt as runtime;
#[cfg(target_arch = "riscv32")]
pub use riscv_rt as runtime;

#[inline(never)]
pub fn print(byte: u8) {
    semihosting::sys::arm_compat::sys_writec(byte);
}

pub fn exit() -> ! {
    semihosting::process::exit(0)
}

/// Makes the expression the whole program.
#[macro_export]
macro_rules! program {
    ($body:expr) => {
        #[$crate::chip::runtime::entry]
        fn main() -> ! {
            $body;
            $crate::chip::exit()
        }
    };
}
