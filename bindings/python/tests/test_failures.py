"""Ctrl-C, and memory that cannot be had. Each case has a process of its own."""

import subprocess
import sys

import pytest

# Signals that wait are merged, so a call that gives the handler no turn ends before its second one.
INTERRUPT = """
import signal
def first_turn(*_):
    signal.signal(signal.SIGPROF, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_PROF, 0.02)
signal.signal(signal.SIGPROF, first_turn)
signal.setitimer(signal.ITIMER_PROF, 0.02)
try:
    answer = {call}
    signal.setitimer(signal.ITIMER_PROF, 0)
except KeyboardInterrupt:
    print("interrupted")
"""

STARVE = """
import resource
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 50_000_000, -1))
try:
    {call}
except MemoryError:
    print("refused")
"""

STOPS = "[(97 * i, 31 * i * i % 1000) for i in range(1, 21)]"
WALLED = "board=11000, leaper='zebra', avoid=[(2, 3)]"
RANDOM = "walls = np.random.default_rng(1).integers(0, 4, (4000, 4000), 'u1') == 0"


def outcome(setup, trial):
    program = f"import itertools, numpy as np, knight_moves as km\n{setup}\n{trial}"
    program += "print(km.distance('a1', 'b2'))"
    run = subprocess.run(
        [sys.executable, "-c", program], check=False, capture_output=True, text=True
    )
    return (run.stdout + run.stderr).split()


@pytest.mark.parametrize(
    ("setup", "call"),
    [
        ("", f"km.distance_field((0, 0), {WALLED})"),
        ("", "km.distance_field((0, 0), board=11000, dtype='i2')"),
        ("", f"km.distance((0, 0), visit={STOPS})"),
        ("", "km.ring_sizes((0, 0), up_to=10**6, leaper='zebra')"),
        ("", "km.puzzles(600, board=1000, unique=True)"),
        ("", "km.diameter(board=256, leaper='zebra')"),
        ("", "km.route((0, 0), (8_000_000, 0))"),
        ("", "list(km.iter_route((0, 0), (10**18, 0)))"),
        ("", "list(km.all_routes((0, 0), (100, 0)))"),
        ("", "km.distance((0, 0), (1, 1), avoid=itertools.repeat((5, 5)))"),
        ("p = np.ones((30000, 2), 'i1')", "km.distances(p[:, None], p[None], dtype='u1')"),
        ("p = np.ones((3000, 2), int)", "km.distances(p[:, None], -p[None], leaper='horse')"),
        ("p = [(1, 2)] * 10**7", "km.distances(p, (0, 0))"),
        ("names = np.broadcast_to('a1', 10**8)", "km.distances(names, 'h8')"),
        ("walls = np.ones((11000, 11000), bool)", "km.distance((0, 0), (1, 2), maze=walls)"),
        ("text = ('#.' * 5500 + '\\n') * 11000", "km.distance('a1', 'b3', maze=text)"),
        (
            f"{RANDOM}; walls[-1, -1] = 0; solver = km.Solver(maze=walls)",
            "solver.count_routes((2000, 0), (3999, 3999))",
        ),
    ],
)
def test_ctrl_c_stops_a_long_call(setup, call):
    assert outcome(setup, INTERRUPT.format(call=call)) == ["interrupted", "4"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
@pytest.mark.parametrize(
    ("setup", "call"),
    [
        ("", "km.distance_field((0, 0), board=11000)"),
        ("", f"km.distance_field((0, 0), {WALLED})"),
        ("", "km.route((0, 0), (8_000_000, 0))"),
        ("", "km.route('a1', 'a8000000', board=(8, 8_000_000))"),
        ("", f"km.distance((0, 0), visit={STOPS})"),
        ("", "km.distance((0, 0), (1, 1), avoid=itertools.repeat((5, 5)))"),
        ("", "km.distances(np.broadcast_to((0, 0), (10**12, 2)), (1, 1))"),
        ("walls = np.zeros((11000, 11000), bool)", "km.distance((0, 0), (1, 2), maze=walls)"),
        ("solver = km.Solver(maze=('G' * 2500 + '\\n') * 2500)", "solver.distance('a1')"),
        ("solver = km.Solver(maze=('K' * 2500 + '\\n') * 2500)", "solver.distance(goal='a1')"),
        ("text = ('.' * 11000 + '\\n') * 11000", "km.distance('a1', 'b3', maze=text)"),
    ],
)
def test_a_lack_of_memory_is_a_memory_error(setup, call):
    assert outcome(setup, STARVE.format(call=call)) == ["refused", "4"]
