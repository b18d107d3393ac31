/* Start-up, output and exit for QEMU's Arm and RISC-V boards, with no C library. */

#include <stddef.h>

int main(void);

static void semihost(int operation, const void *argument) {
#ifdef __arm__
    register int first __asm__("r0") = operation;
    register const void *second __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(first) : "r"(second) : "memory");
#else
    register int first __asm__("a0") = operation;
    register const void *second __asm__("a1") = argument;
    __asm__ volatile(".balign 16; .option push; .option norvc; slli x0, x0, 0x1f; ebreak; srai x0, x0, 7; .option pop"
                     : "+r"(first) : "r"(second) : "memory");
#endif
}

int putchar(int byte) {
    enum { WRITE_BYTE = 0x03 };
    semihost(WRITE_BYTE, &byte);
    return byte;
}

/* QEMU loads the variables where they belong, so there is nothing to copy or clear. */
void run(void) {
    enum { EXIT = 0x18, SUCCESS = 0x20026 };
    main();
    semihost(EXIT, (const void *)SUCCESS);
}

#ifdef __arm__
__asm__(".pushsection .start, \"a\"; .word stack_top, run; .popsection");
#else
__asm__(".pushsection .start, \"ax\"; la sp, stack_top; j run; .popsection");

/* Debian's compiler for RISC-V comes with no C library. */
void *memcpy(void *to, const void *from, size_t count) {
    while (count--) ((char *)to)[count] = ((const char *)from)[count];
    return to;
}

void *memset(void *to, int byte, size_t count) {
    while (count--) ((char *)to)[count] = (char)byte;
    return to;
}
#endif
