/* The script that links gives the addresses `flash` and `ram`. */
SECTIONS
{
  .text flash : { KEEP(*(.start)) *(.text*) *(.rodata* .srodata*) }
  .bss ram : { *(.bss* .sbss*) }
  stack_top = ram + 32K;
  /DISCARD/ : { *(.ARM.exidx* .eh_frame*) }
}
