/* The least start-up code for QEMU's MPS2 board. A real chip's SDK brings its own. */

extern void _start(void);

__attribute__((section(".vectors"), used)) const struct {
    unsigned stack_top;
    void (*reset)(void);
} vectors = {0x20010000, _start};
