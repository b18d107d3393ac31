/* The least start-up code and output for QEMU. A real chip's SDK brings its own. */

extern char stack_top[], bss_start[], bss_end[];
int main(void);

static void semihost(int operation, const void *argument) {
    register int r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

int puts(const char *line) {
    enum { WRITE = 0x04 };
    semihost(WRITE, line);
    semihost(WRITE, "\n");
    return 0;
}

void reset(void) {
    enum { EXIT = 0x18, SUCCESS = 0x20026, FAILURE = 0x20023 };
    for (volatile char *byte = bss_start; byte < bss_end; byte++) *byte = 0;
    semihost(EXIT, (const void *)(main() == 0 ? SUCCESS : FAILURE));
}

__attribute__((section(".vectors"), used)) static const struct {
    char *stack_top;
    void (*reset)(void);
} vectors = {stack_top, reset};
