# Sourced by `.ci/run` and `.ci/release`: runs two lists of checks side by side, one for each core.
# shellcheck shell=bash
# shellcheck source=.ci/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"
cd "$root"

# Nobody debugs these builds, and they are quicker without.
export CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0

# A step that fails does not stop the others, so that one run shows every fault.
lane() {
    local step start log status=0
    log=$(mktemp)
    for step in "$@"; do
        start=$SECONDS
        if $step >"$log" 2>&1; then
            printf '\n== %s (%d s)\n%s\n' "$step" $((SECONDS - start)) "$(grep -vE '^ +(Compiling|Checking|Download)|\.\.\. ok$' "$log")"
        else
            printf '\n== %s FAILED\n%s\n' "$step" "$(cat "$log")"
            status=1
        fi
    done
    rm "$log"
    return "$status"
}

# side_by_side STEP... -- STEP...
side_by_side() {
    local first=() one other status=0
    while [ "$1" != -- ]; do first+=("$1") && shift; done
    export NOT_RUN_LOG=$root/target/not-run.log
    : >"$NOT_RUN_LOG"
    lane "${first[@]}" &
    one=$!
    lane "${@:2}" &
    other=$!
    wait "$one" || status=1
    wait "$other" || status=1
    [ "$status" = 0 ] || fail "a check failed; look for FAILED above"
    printf '\nAll checks that this CPU can run passed in %d s.\n' "$SECONDS"
    cat "$NOT_RUN_LOG"
}
