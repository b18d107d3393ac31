"""Stops in order, rings and puzzles. The command's tests hold the same answers to a search."""

import random
import subprocess

import chess
import pytest

import knight_moves as km

pytestmark = pytest.mark.filterwarnings("error")


def test_stops_in_order():
    assert km.distance("a1", "g1", via=["h8", "b3"]) == 14
    assert km.route((0, 0), via=iter([(4, 2), (2, 1)])) == [(0, 0), (2, 1), (4, 2), (2, 1)]
    assert list(km.iter_route(chess.A1, via=[chess.C2, chess.A1])) == [0, 10, 0]
    assert (
        km.count_routes("a1", "a1", via="d4") == len(list(km.all_routes("a1", "a1", via="d4"))) == 4
    )
    assert km.distance("a1", via=map(chess.square_name, [chess.B1, chess.C1])) == 6
    assert (km.distance("a1", "b2", via=[]), km.distance("a1", via=[])) == (4, 0)


def test_a_solver_forgets_the_start_of_its_last_question():
    horse = km.Solver(leaper="horse", avoid=["b1"])
    assert horse.distance("b1", via=["c3", "a2", "c1", "a2"]) == 4
    assert horse.distance("c1", "a2") == 3


def test_a_stop_out_of_reach_is_named():
    with pytest.warns(UserWarning, match="stop 2, b2, cannot be reached"):
        assert km.route("a1", via=["c3", "b2"], board=3) is None


def test_ring_sizes():
    assert km.ring_sizes("a1") == km.Solver().ring_sizes(0, up_to=99) == [1, 2, 9, 20, 21, 10, 1]
    assert km.ring_sizes((0, 0), up_to=3, avoid=[(1, 2), (2, 1)]) == [1, 6, 29, 64]
    assert km.ring_sizes(maze="...\nK..") == [1, 1]


@pytest.mark.parametrize(
    ("settings", "write"),
    [({}, " ".join), ({"board": 20}, lambda trip: " ".join(f"{x},{y}" for x, y in trip))],
)
def test_a_seed_gives_the_commands_puzzles(settings, write):
    flags = [f"--{name}={value}" for name, value in settings.items()]
    command = ["knight", "puzzles", "--length=3", "--unique", "--seed=7", *flags]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    assert list(map(write, km.puzzles(3, unique=True, seed=7, **settings))) == lines.splitlines()


def test_without_a_seed_the_puzzles_follow_random():
    draws = []
    for seed in (1, 1, 2):
        random.seed(seed)
        draws.append(km.puzzles(3, count=4))
    assert draws[0] == draws[1] != draws[2] and len(draws[0]) == 4


def test_too_few_puzzles_come_with_a_warning():
    with pytest.warns(UserWarning, match="only 4 puzzles of 6 moves"):
        assert len(km.puzzles(6)) == 4


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: km.distance("a1", via={"c2", "d4"}), TypeError, "in order"),
        (lambda: km.route("a1", via=chess.SquareSet(7)), TypeError, "in order"),
        (lambda: km.distance((0, 0), (5, 5), via=(1, 2)), TypeError, "collection of squares"),
        (lambda: km.route("a1", via=[chess.B1, chess.C1]), TypeError, "square_name, numbers"),
        (lambda: km.route("a1", via=["c2"], visit=["c2"]), ValueError, "visit= or via="),
        (lambda: km.count_routes(["a1", "b1"], via=["c2"]), ValueError, "via= needs one start"),
        (lambda: km.ring_sizes((0, 0)), ValueError, "up_to="),
        (lambda: km.ring_sizes(["a1", "b1"]), ValueError, "one start"),
        (lambda: km.ring_sizes((0, 0), up_to=10**18), OverflowError, "too many for a list"),
        (lambda: km.ring_sizes("a1", up_to=-1), ValueError, "up_to must not be negative"),
        (lambda: km.puzzles(2.0), TypeError, "length must be an integer"),
        (lambda: km.puzzles(2**32), OverflowError, "length does not fit in 32 bits"),
        (lambda: km.puzzles(1, count=True), TypeError, "count must be an integer"),
        (lambda: km.puzzles(1, maze="...\n..."), TypeError, "top_down="),
    ],
)
def test_what_is_refused(call, error, words):
    with pytest.raises(error, match=words):
        call()
