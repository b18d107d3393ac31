/* The micro:bit's RAM; the MPS2 board has more, at the same addresses. The flash is larger than
   the micro:bit's for `no_panic`, which is only linked. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 1M
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
