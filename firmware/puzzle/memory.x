/* A small part. QEMU's micro:bit has more, at the same addresses. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 16K
  RAM : ORIGIN = 0x20000000, LENGTH = 4K
}
