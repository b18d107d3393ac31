/* Output and exit for simavr. avr-libc does the rest. */

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

int putchar(int byte) {
    UCSR0B = _BV(TXEN0);
    loop_until_bit_is_set(UCSR0A, UDRE0);
    return UDR0 = (uint8_t)byte;
}

/* simavr ends the run when the chip sleeps with interrupts off. */
__attribute__((destructor)) static void stop(void) {
    cli();
    sleep_cpu();
}
