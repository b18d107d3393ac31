/* Runs an ELF file on a simulated ATmega328P, and prints each instruction's registers as QEMU
 * does for Arm. simavr's own command cannot trace. */

#include <stdio.h>

#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

int main(int argc, char **argv) {
    static elf_firmware_t firmware;
    avr_t *avr = avr_make_mcu_by_name("atmega328p");
    if (argc != 2 || !avr || elf_read_firmware(argv[1], &firmware) != 0) return 2;
    avr_init(avr);
    avr_load_firmware(avr, &firmware);

    unsigned stack = 0;
    int is_half_set = 0;
    while (avr->state == cpu_Running) {
        if (!is_half_set) stack = avr->data[R_SPH] << 8 | avr->data[R_SPL];
        printf("R13=%x R15=%x\n", stack, avr->pc);

        /* A frame is made by `out SPH` and then `out SPL`; in between, the pointer is nonsense. */
        unsigned opcode = (avr->flash[avr->pc + 1] << 8 | avr->flash[avr->pc]) & 0xfe0f;
        if (opcode == 0xbe0e) is_half_set = 1;
        if (opcode == 0xbe0d) is_half_set = 0;
        avr_run(avr);
    }
    return avr->state == cpu_Crashed;
}
