# Sourced by this folder's scripts: the chips, and how to build for and run them.
# shellcheck shell=bash
# shellcheck source=.ci/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../.ci/lib.sh"

need qemu-system-arm
need qemu-system-riscv32 qemu-system-misc
need simavr
need avr-gcc gcc-avr avr-libc
need nm binutils

# shellcheck disable=SC2034 # For the scripts that source this.
chips=(Cortex-M0 Cortex-M4 RV32IMC ATmega328P)
declare -A target_of=(
    [Cortex-M0]=thumbv6m-none-eabi
    [Cortex-M4]=thumbv7em-none-eabi
    [RV32IMC]=riscv32imc-unknown-none-elf
    [ATmega328P]=avr-none
)

export CARGO_TARGET_DIR=$root/target/firmware
cargo build --quiet --locked --release --manifest-path "$root/firmware/host/Cargo.toml"
PATH=$CARGO_TARGET_DIR/release:$PATH

# build CHIP PROGRAM [ARGUMENT...]: builds in the current folder, and prints the ELF file's path.
build() {
    local target=${target_of[$1]} suffix=
    [ "$target" = avr-none ] && suffix=.elf
    cross "$target" build --quiet --locked --release --bin "${@:2}" || return
    echo "$CARGO_TARGET_DIR/$target/release/$2$suffix"
}

# emulate CHIP ELF [QEMU-ARGUMENT...]: prints the program's output. A hang ends with the timeout.
emulate() {
    local qemu=(-display none -monitor none -serial none -semihosting -kernel "${@:2}")
    case $1 in
        Cortex-M0) timeout 120 qemu-system-arm -M microbit "${qemu[@]}" ;;
        Cortex-M4) timeout 120 qemu-system-arm -M mps2-an386 "${qemu[@]}" ;;
        RV32IMC) timeout 120 qemu-system-riscv32 -M virt -bios none "${qemu[@]}" ;;
        ATmega328P) timeout 120 simavr -m atmega328p -f 16000000 "$2" ;;
    esac 2>&1 </dev/null
}
