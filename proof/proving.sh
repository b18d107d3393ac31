# Sourced by this folder's scripts: builds the prover, and sets `proof` and `tables`.
# shellcheck shell=bash
# shellcheck source=.ci/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../.ci/lib.sh"

need z3
export CARGO_TARGET_DIR=$root/target/proof
# shellcheck disable=SC2034 # For the scripts that source this.
proof=$CARGO_TARGET_DIR/debug/proof

# Builds the prover in the current project, and prints the path of that project's tables.
build() {
    cargo build --quiet --locked --package proof --message-format json-render-diagnostics |
        sed -n 's|.*"out_dir":"\([^"]*knight-moves-[^"/]*/out\)".*|\1/tables.rs|p'
}

cd "$root"
# shellcheck disable=SC2034
tables=$(build)
