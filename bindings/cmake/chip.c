/* Compiled with the project's flags, and never successfully: the error names the chip. Unlike a
 * string in an object file, that survives link-time optimisation. */

#if defined __linux__ || defined __APPLE__ || defined __unix__ || defined _WIN32
#  if defined __i386__ || defined _M_IX86
#    error chip=hosted-i686
#  elif defined __SIZEOF_POINTER__ && __SIZEOF_POINTER__ == 4
#    error chip=hosted-narrow
#  elif defined __x86_64__ || defined _M_X64
#    error chip=hosted-x86_64
#  elif defined __AARCH64EL__ || defined _M_ARM64
#    error chip=hosted-aarch64
#  else
#    error chip=hosted-other
#  endif

#elif defined __ARMEL__ && defined __ARM_EABI__ && defined __ARM_PCS_VFP
#  if defined __ARM_FP && defined __ARM_ARCH_7EM__
#    error chip=thumbv7em-none-eabihf
#  elif defined __ARM_FP && (defined __ARM_ARCH_8M_MAIN__ || defined __ARM_ARCH_8_1M_MAIN__)
#    error chip=thumbv8m.main-none-eabihf
#  endif

#elif defined __ARMEL__ && defined __ARM_EABI__
#  if defined __ARM_ARCH_6M__ || defined __ARM_ARCH_6SM__
#    error chip=thumbv6m-none-eabi
#  elif defined __ARM_ARCH_7M__
#    error chip=thumbv7m-none-eabi
#  elif defined __ARM_ARCH_7EM__
#    error chip=thumbv7em-none-eabi
#  elif defined __ARM_ARCH_8M_BASE__
#    error chip=thumbv8m.base-none-eabi
#  elif defined __ARM_ARCH_8M_MAIN__ || defined __ARM_ARCH_8_1M_MAIN__
#    error chip=thumbv8m.main-none-eabi
#  endif

#elif defined __riscv && __riscv_xlen == 32 && !defined __riscv_abi_rve && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#  if defined __riscv_float_abi_soft && defined __riscv_div && defined __riscv_compressed
#    error chip=riscv32imc-unknown-none-elf
#  elif defined __riscv_float_abi_soft
#    error chip=riscv32i-unknown-none-elf
#  elif defined __riscv_float_abi_single && defined __riscv_div && defined __riscv_compressed && defined __riscv_atomic
#    error chip=riscv32imafc-unknown-none-elf
#  endif

#elif defined __AVR__
#  error chip=avr-none
#endif

#error The end.
