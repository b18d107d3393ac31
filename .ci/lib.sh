# Sourced by the project's scripts: finds or installs the tools they need.
# shellcheck shell=bash
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/knight-moves
export PATH=$cache/tools/bin:$PATH
mkdir -p "$cache" "$root/target"

fail() {
    echo "error: $*" >&2
    exit 1
}

# not_run WORDS: for a check that this CPU cannot run. `.ci/run` repeats these in its last lines.
not_run() {
    echo "NOT RUN: $*" | tee -a "${NOT_RUN_LOG:-/dev/null}"
}

# within SECONDS COMMAND...: with a time limit where `timeout` exists, which it does not on macOS.
within() {
    if command -v timeout >/dev/null; then timeout "$@"; else "${@:2}"; fi
}

# alone COMMAND...: CI runs two scripts at once, and installers do not like company.
alone() {
    (
        if command -v flock >/dev/null; then flock 9; fi
        "$@"
    ) 9>"$cache/lock"
}

# install_debian PACKAGE...
install_debian() {
    if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
        fail "please install $* (on Debian: sudo apt-get install $*)"
    fi
    alone apt-get update -qq >&2
    DEBIAN_FRONTEND=noninteractive alone apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

# need PROGRAM [PACKAGE...]: the packages default to the program's name.
need() {
    command -v "$1" >/dev/null && return
    if [ $# -gt 1 ]; then shift; fi
    install_debian "$@"
}

need_python() {
    need python3
    python3 -c 'import ensurepip' 2>/dev/null || install_debian python3-venv
}

# need_cargo_tool NAME VERSION. Unoptimised, as these tools mostly wait for the compiler.
need_cargo_tool() {
    grep -qs "^\"$1 $2 " "$cache/tools/.crates.toml" && return
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=false \
        cargo install --quiet --locked --root "$cache/tools" "$1@$2"
}

# from_conda FOLDER SPEC...
from_conda() {
    command -v micromamba >/dev/null ||
        fail "neither rustup nor micromamba can fetch ${*:2}; please install one of them"
    rm -rf "$1"
    alone micromamba create --quiet --yes --prefix "$1" --channel conda-forge --no-deps "${@:2}" >&2
}

# Prints the folder of a toolchain that has the source of `core`.
toolchain_with_source() {
    local sysroot version copy part
    sysroot=$(rustc --print sysroot)
    version=$(rustc --version | cut -d' ' -f2)
    copy=$cache/rust-$version-with-source
    if [ ! -d "$copy" ]; then
        if [ -d "$sysroot/lib/rustlib/src" ] || alone within 60 rustup component add rust-src &>/dev/null; then
            echo "$sysroot"
            return
        fi
        part=$(mktemp -d "$copy.XXXX")
        from_conda "$part/conda" "rust-src=$version" || return
        cp -a "$sysroot/bin" "$sysroot/lib" "$part" || return
        cp -a "$part/conda/lib/rustlib/src" "$part/lib/rustlib/" || return
        # Another script may have got there first.
        mv -T "$part" "$copy" 2>/dev/null || rm -rf "$part"
    fi
    echo "$copy"
}

# Whether rustup has the target, or can fetch it. It ships no AVR.
has_target() {
    [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ] ||
        { [ "$1" != avr-none ] && alone within 60 rustup target add "$1" &>/dev/null; }
}

# cross TARGET COMMAND ARGUMENT...: cargo for another target.
cross() {
    for_target "$1" cargo "$2" --target "$1" "${@:3}"
}

# for_target TARGET COMMAND...: lets the command's cargo build `core`, or BUILD_STD, if it must.
for_target() {
    local toolchain
    if has_target "$1"; then
        "${@:2}"
    else
        toolchain=$(toolchain_with_source) || exit
        PATH=$toolchain/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=${BUILD_STD:-core} "${@:2}"
    fi
}

# Puts this checkout's `knight` on the path.
build_command() {
    cargo build --quiet --locked --manifest-path "$root/Cargo.toml"
    PATH=$root/target/debug:$PATH
}

# copy_project FOLDER: a fresh copy of the sources, to plant a fault in.
copy_project() {
    rm -rf "$1" && mkdir -p "$1"
    tar -C "$root" --exclude=target --exclude=node_modules --exclude=.git --exclude='mutants.out*' \
        --exclude=./fuzz/corpus --exclude=./fuzz/artifacts -cf - . | tar -C "$1" --touch -xf -
}

# copy_build FROM TO: a build folder for such a copy, with the dependencies already built. Two
# copies of the workspace must never share one, as cargo would take one's output for the other's.
copy_build() {
    mkdir -p "$1" "$2" && cp -a "$1/." "$2"
}

# is_caught PATTERN COMMAND...: whether the command fails, and with the expected words.
is_caught() {
    local output
    ! output=$("${@:2}" 2>&1) && grep -q "$1" <<<"$output"
}

# plant FILE OLD NEW: replaces some text, and fails if it is no longer there.
plant() {
    local text
    text=$(<"$1")
    [[ $text == *"$2"* ]] || fail "cannot plant a fault: $1 does not contain '$2'"
    printf '%s\n' "${text/"$2"/"$3"}" >"$1"
}
