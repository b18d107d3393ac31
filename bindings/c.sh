# Sourced by the scripts that build C: finds or installs their tools.
# shellcheck shell=bash
# shellcheck source=.ci/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../.ci/lib.sh"

need cmake cmake make
need qemu-system-arm
need arm-none-eabi-gcc gcc-arm-none-eabi
need riscv64-unknown-elf-gcc gcc-riscv64-unknown-elf
[ -f "$(arm-none-eabi-gcc -print-file-name=rdimon.specs)" ] || install_debian libnewlib-arm-none-eabi
work=$root/target/c
mkdir -p "$work"
