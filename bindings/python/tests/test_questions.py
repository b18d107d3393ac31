"""The questions about one trip, against a plain search."""

import doctest
import itertools
import json
import random
from collections import Counter
from pathlib import Path

import chess
import numpy as np
import pytest

import knight_moves as km

ROOT = Path(__file__).parents[3]
CASES = json.loads((ROOT / "tests/text-cases.json").read_text(encoding="utf-8"))


def search(side, legs, walls, start):
    """The distance and the number of routes to each square that can be reached."""
    jumps = {(x * a, y * b) for a, b in (legs, legs[::-1]) for x in (1, -1) for y in (1, -1)}
    found, layer = {}, Counter([start])
    for moves in range(side * side):
        found.update({square: (moves, routes) for square, routes in layer.items()})
        previous, layer = layer, Counter()
        for ((x, y), routes), (dx, dy) in itertools.product(previous.items(), jumps):
            to = (x + dx, y + dy)
            if min(to) >= 0 and max(to) < side and to not in found and to not in walls:
                layer[to] += routes
    return {square: answer for square, answer in found.items() if square not in walls}


@pytest.mark.parametrize("seed", range(60))
def test_every_question_matches_search(seed):
    dice = random.Random(seed)
    side, legs = dice.randint(3, 12), dice.choice([(1, 2), (1, 2), (2, 3), (1, 4)])
    squares = list(itertools.product(range(side), repeat=2))
    start, goal, *walls = dice.sample(squares, 2 + seed % 3 * side)
    grid = np.array([[(x, y) in walls for x in range(side)] for y in range(side)])
    text = "\n".join("".join(".#"[wall] for wall in row) for row in grid[::-1].tolist())
    settings = dice.choice([{"board": side, "avoid": walls}, {"maze": grid}, {"maze": text}])
    settings["leaper"] = legs

    found = search(side, legs, walls, start)
    moves, count = found.get(goal, (None, None))
    assert km.distance(start, goal, **settings) == moves
    assert km.count_routes(start, goal, **settings) == count
    routes = list(km.all_routes(start, goal, **settings))
    assert len({tuple(route) for route in routes}) == (count or 0)
    assert km.route(start, goal, **settings) in (routes or [None])
    assert set(km.best_moves(start, goal, **settings) or []) == {route[1] for route in routes}
    expected = [[found.get((x, y), [None])[0] for x in range(side)] for y in range(side)]
    assert km.distance_field(start, **settings).tolist() == expected
    assert km.distances(start, squares, **settings).tolist() == [expected[y][x] for x, y in squares]


def test_answers_keep_the_notation():
    assert km.route("a1", "e3") == ["a1", "c2", "e3"]
    assert km.route([0, 0], np.array([4, 2])) == [(0, 0), (2, 1), (4, 2)]
    assert km.route("a1", "b2", board="plane") == [(0, 0), (-1, 2), (1, 1)]
    assert km.route(chess.A1, chess.E3) == [chess.A1, chess.C2, chess.E3]
    assert km.distance("a1", "h8", avoid="c2,b3") is None


def test_a_python_chess_position_fits():
    occupied = chess.SquareSet(chess.Board().occupied)
    assert km.best_moves(chess.G1, chess.E5, avoid=occupied) == [chess.F3]
    assert km.distance("b1", "c7", avoid=occupied - chess.SquareSet([chess.C7])) == 3


def test_a_maze_can_mark_the_ends():
    assert km.distance(maze="..G\n.#.\nK..") == 4
    assert km.count_routes(maze="141\n114\n311", legend="free=1 start=3 goal=4") == 2
    assert list(km.all_routes(maze=".G.\n..G\nK..")) == [[(0, 0), (1, 2)], [(0, 0), (2, 1)]]
    assert km.count_routes(maze="GKG") is None


def test_an_endless_route_is_lazy_or_refused():
    far = (10**18, 0)
    assert list(itertools.islice(km.iter_route((0, 0), far), 3)) == [(0, 0), (2, 1), (4, 0)]
    with pytest.raises(OverflowError, match="iter_route"):
        km.route((0, 0), far)
    with pytest.raises(OverflowError, match="too long"):
        next(km.all_routes((0, 0), far))


@pytest.mark.parametrize(
    ("start", "goal", "settings", "kind", "cause"),
    [
        ((0.0, 0), (1, 1), {}, TypeError, "not float"),
        ((True, 0), (1, 1), {}, TypeError, "not bool"),
        ({0, 1}, (1, 1), {}, TypeError, "not set"),
        ((0, 0, 0), (1, 1), {}, ValueError, "has 3"),
        ((2**63, 0), (1, 1), {}, OverflowError, "64-bit"),
        ("a1", "a9", {}, ValueError, "a9 is off the 8x8 board; use board="),
        ("a1", (1, 1), {}, ValueError, "mix"),
        (0, 64, {}, ValueError, "0 to 63"),
        (0, 9, {"board": 9}, ValueError, "needs the 8x8"),
        ((0, 0), None, {}, TypeError, "goal is needed"),
        ((0, 0), (1, 1), {"bord": 8}, TypeError, "bord"),
        ((0, 0), (1, 1), {"board": (8, 0)}, ValueError, "at least 1"),
        ((0, 0), (1, 1), {"leaper": (-1, 2)}, ValueError, "a leaper is"),
        ((0, 0), (1, 1), {"board": 8, "avoid": (1, 2)}, TypeError, "collection of squares"),
        ("a1", "b2", {"avoid": 0xFF}, TypeError, "SquareSet"),
        ((0, 0), (1, 1), {"maze": "..\n.?"}, ValueError, "line 2, column 2"),
        ((0, 0), (1, 1), {"maze": [[0, 2], [0, 0]]}, ValueError, "0 for free"),
        ((0, 0), (1, 1), {"maze": np.zeros((2, 2))}, TypeError, "float64"),
        ((0, 0), (1, 1), {"maze": "..\n..", "board": 8}, ValueError, "contradicts"),
        ((0, 0), (1000, 0), {}, OverflowError, "128"),
        ((0, 0), (10**18, 0), {"leaper": "zebra", "board": "quadrant"}, RuntimeError, "too large"),
    ],
)
def test_bad_input_names_its_cause(start, goal, settings, kind, cause):
    with pytest.raises(kind, match=cause):
        km.count_routes(start, goal, **settings)


@pytest.mark.parametrize(("text", "square"), CASES["squares"])
def test_squares_are_read_by_the_shared_rules(text, square):
    if square is None:
        with pytest.raises((ValueError, OverflowError)):
            km.distance(text, text, board="plane")
    else:
        assert km.distance(text, tuple(map(int, square.split(","))), board="plane") == 0


@pytest.mark.parametrize(("text", "board"), CASES["boards"])
def test_boards_are_read_by_the_shared_rules(text, board):
    if board is None:
        with pytest.raises((ValueError, OverflowError)):
            km.distance("a1", "a1", board=text)
    elif "x" in board:
        assert "x".join(map(str, km.distance_field("a1", board=text).shape[::-1])) == board
    else:
        assert km.distance((0, 0), (1, 1), board=text) == {"plane": 2, "quadrant": 4}[board]


def test_the_docstrings_and_the_manual_are_right(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("```", "\n")
    manual = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(page, {}, "", "", 0))
    for result in (manual, doctest.testmod(km), doctest.testmod(km._arrays)):
        assert result.attempted > 0 and result.failed == 0
