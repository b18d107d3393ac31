/* A small part. QEMU's micro:bit has more, at the same addresses. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 16K
  RAM : ORIGIN = 0x20000000, LENGTH = 4K
}

ENTRY(reset)
stack_top = ORIGIN(RAM) + LENGTH(RAM);

SECTIONS
{
  .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
  .data : { *(.data*) } > RAM
  .bss : { bss_start = .; *(.bss*) bss_end = .; } > RAM
  /DISCARD/ : { *(.ARM.exidx*) }
}

ASSERT(SIZEOF(.data) == 0, "start.c does not copy initialised variables")
