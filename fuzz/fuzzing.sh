# Sourced by this folder's scripts: builds and runs the targets with the stable compiler.
# shellcheck shell=bash
# shellcheck source=.ci/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../.ci/lib.sh"

need c++ g++
need_cargo_tool cargo-fuzz 0.13.2
export CARGO_TARGET_DIR=$root/target/fuzz
binaries=$CARGO_TARGET_DIR/$(rustc -vV | sed -n 's/^host: //p')/release

# build_target TARGET. No sanitizer, as there is no unsafe code; overflow checks are on.
# Tracing comparisons would halve the speed, and `Case` already draws the values that matter.
build_target() {
    cargo fuzz build --sanitizer none --release --debug-assertions --no-trace-compares --codegen-units 16 "$1" \
        2>"$CARGO_TARGET_DIR.log" ||
        { cat "$CARGO_TARGET_DIR.log" >&2 && fail "$1 does not build"; }
}

# fuzz TARGET SECONDS: in the project's folder. Fails on a finding, and leaves it in fuzz/artifacts.
# Quick inputs are tried more often, or a few slow ones would take most of the time.
fuzz() {
    local seeds=() length=96
    mkdir -p "fuzz/corpus/$1" "fuzz/artifacts/$1"
    [ -d "fuzz/seeds/$1" ] && seeds=("fuzz/seeds/$1")
    case $1 in vectors | mazes | solver_methods) length=256 ;; batch_table) length=160 ;; solver) length=640 ;; esac
    "$binaries/$1" -max_total_time="$2" -max_len="$length" -timeout=20 -print_final_stats=1 \
        -entropic_scale_per_exec_time=1 \
        -artifact_prefix="fuzz/artifacts/$1/" "fuzz/corpus/$1" "${seeds[@]}" &>"$CARGO_TARGET_DIR/$1.log"
}

# minimise TARGET: shrinks the last finding, checks that it replays, and prints its path.
minimise() {
    local found smallest
    found=$(sed -n 's/.*Test unit written to //p' "$CARGO_TARGET_DIR/$1.log" | tail -n 1)
    smallest=$found.min
    cp "$found" "$smallest"
    "$binaries/$1" -minimize_crash=1 -max_total_time=2 -timeout=20 -exact_artifact_path="$smallest" "$found" &>/dev/null || true
    ! "$binaries/$1" -timeout=20 "$smallest" &>/dev/null || fail "$smallest does not replay"
    echo "$smallest"
}
