"""The questions about one trip, against a plain search."""

import doctest
import itertools
import json
import math
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chess
import numpy as np
import pandas as pd
import pytest

import knight_moves as km

ROOT = Path(__file__).parents[3]
CASES = json.loads((ROOT / "tests/text-cases.json").read_text(encoding="utf-8"))


def leaps(a, b):
    return list({(x * p, y * q) for p, q in ((a, b), (b, a)) for x in (1, -1) for y in (1, -1)})


PIECES = [
    ({}, leaps(1, 2)),
    ({"leaper": (2, 3)}, leaps(2, 3)),
    ({"leaper": "knight+camel"}, leaps(1, 2) + leaps(1, 3)),
    ({"moves": [(2, 1), (-1, 0), (0, -1)]}, [(2, 1), (-1, 0), (0, -1)]),
    ({"moves": "1,2 -1,2"}, [(1, 2), (-1, 2)]),
]


def search(side, jumps, walls, starts):
    """The distance and the number of routes to each square that can be reached."""
    found, layer = {}, Counter(starts)
    for moves in range(side * side):
        found.update({square: (moves, routes) for square, routes in layer.items()})
        previous, layer = layer, Counter()
        for ((x, y), routes), (dx, dy) in itertools.product(previous.items(), jumps):
            to = (x + dx, y + dy)
            if min(to) >= 0 and max(to) < side and to not in found and to not in walls:
                layer[to] += routes
    return found


def any_board(seed):
    """The settings, the free squares in any order, and a search from some starts."""
    dice = random.Random(seed)
    side, (piece, jumps) = dice.randint(4, 10), dice.choice(PIECES)
    squares = dice.sample(list(itertools.product(range(side), repeat=2)), side * side)
    walls, free = squares[: seed % 3 * side], squares[seed % 3 * side :]
    grid = np.array([[(x, y) in walls for x in range(side)] for y in range(side)])
    lines = ["".join(".#"[wall] for wall in row) for row in grid.tolist()]
    ways = [
        {"board": side, "avoid": walls},
        {"maze": grid},
        {"maze": "\n".join(lines[::-1]), "top_down": False},
        {"maze": [line + "\r\n" for line in lines[::-1]], "top_down": False},
        {"maze": lines, "top_down": True},
    ]
    return piece | dice.choice(ways), side, free, lambda starts: search(side, jumps, walls, starts)


@pytest.mark.parametrize("seed", range(90))
@pytest.mark.parametrize("ends", [1, 3])
def test_every_question_matches_search(seed, ends):
    settings, side, free, search_from = any_board(seed)
    starts, goals = free[:ends], free[ends : 2 * ends]
    found = search_from(starts)
    moves = min((found[goal][0] for goal in goals if goal in found), default=None)
    count = sum(found[goal][1] for goal in goals if found.get(goal, [-1])[0] == moves)

    start, goal = (starts[0], goals[0]) if ends == 1 else (starts + starts[:1], goals)
    assert km.distance(start, goal, **settings) == moves
    assert km.count_routes(start, goal, **settings) == (count or None)
    routes = list(km.all_routes(start, goal, **settings))
    assert len({tuple(route) for route in routes}) == len(routes) == count
    assert km.route(start, goal, **settings) in (routes or [None])
    expected = [[found.get((x, y), [None])[0] for x in range(side)] for y in range(side)]
    assert km.distance_field(start, **settings).tolist() == expected

    solver, found = km.Solver(**settings), search_from(starts[:1])
    routes = list(solver.all_routes(starts[0], goal))
    assert sorted(solver.best_moves(starts[0], goal) or []) == sorted({it[1] for it in routes})
    assert set(solver.nearest(starts[0], goal) or []) == {route[-1] for route in routes}
    assert solver.distances(starts[0], free).tolist() == [found.get(it, [None])[0] for it in free]


@pytest.mark.parametrize("seed", range(30))
def test_many_starts_and_many_goals_match_search(seed):
    """So many take one flood. Half of the time, some of the starts are walls."""
    dice, (piece, jumps) = random.Random(seed), PIECES[seed % len(PIECES)]
    squares = dice.sample(list(itertools.product(range(24), repeat=2)), 24 * 24)
    walls = set(squares[:200])
    starts = [it for it in squares[seed % 2 * 200 :] if it[1] < 7][:80]
    goals = [it for it in squares if it[1] > 17][:80]
    found = search(24, jumps, walls, starts)
    moves = min((found[goal][0] for goal in goals if goal in found), default=None)
    count = sum(found[goal][1] for goal in goals if found.get(goal, [-1])[0] == moves)
    solver = km.Solver(board=24, avoid=walls, **piece)
    assert solver.distance(starts, goals) == moves
    assert solver.count_routes(starts, goals) == (count or None)
    first = next(it for it in starts if solver.distance(it, goals) == moves)
    assert solver.route(starts, goals) == solver.route(first, goals)


def test_many_walls_keep_their_board():
    far = [(x, 100) for x in range(70_000)]
    assert km.distance((0, 0), (2, 1), avoid=[*far, (2, 1)]) is None
    assert km.distance("a1", "b2", avoid=["h8"] * 70_000) == 4
    with pytest.raises(ValueError, match="mix"):
        km.distance("a1", "b2", avoid=far)


@pytest.mark.filterwarnings("ignore:the tour cannot reach")
@pytest.mark.parametrize("seed", range(40))
def test_tours_and_diameters_match_search(seed):
    settings, _, free, search_from = any_board(seed)
    found = {start: search_from([start]) for start in free}
    start, stops, goal = free[0], free[1:4], [None, free[0], free[4]][seed // 3 % 3]

    def length(squares):
        return sum(found[a].get(b, [math.inf])[0] for a, b in itertools.pairwise(squares))

    ends = [goal] if goal else []
    best = min(length([start, *order, *ends]) for order in itertools.permutations(stops))
    assert (km.distance(start, goal, visit=stops, **settings) or math.inf) == best
    if route := km.route(start, goal, visit=stops, **settings):
        assert length(route) == len(route) - 1 == best and {*stops} <= {*route}
    longest = max(map(length, itertools.product(free, repeat=2)))
    assert (km.diameter(**settings) or math.inf) == longest


def test_a_stop_out_of_reach_is_named():
    with pytest.warns(UserWarning, match="cannot reach b2"):
        assert km.route("a1", visit=["c3", "b2"], board=3) is None


def test_a_leg_must_be_free():
    for horse in ({"leaper": "horse"}, {"moves": [[(1, 2), (0, 1)], (1, -2)]}):
        assert km.distance("a1", "b3", avoid=["a2", "b1"], **horse) is None
        assert km.distance("b3", "c1", avoid=["a2", "b1"], **horse) == 1


def test_far_trips_and_large_counts():
    assert km.distance((0, 0), (3 * 10**17, 3 * 10**17), moves=[(2, 1), (1, 2)]) == 2 * 10**17
    assert km.count_routes((0, 0), (3000, 3000)) == math.comb(2000, 1000)
    assert km.diameter(board=(10**18, 8)) == 5 * 10**17 + 1


def test_a_solver_keeps_its_walls_but_not_the_notation():
    solver = km.Solver(leaper="knight")
    assert [solver.distance("a1", "b2"), solver.distance((0, 0), (1, 1))] == [4, 2]
    assert [solver.route("a1", "c2"), solver.route(0, 10)] == [["a1", "c2"], [0, 10]]
    solver.set_blocked("c2")
    assert solver.distance("a1", "e3") == 4
    with pytest.raises(ValueError, match="board="):
        solver.distance((0, 0), (4, 2))
    solver.set_blocked("c2", False)
    assert solver.distance("a1", "e3") == 2


def test_threads_share_a_solver():
    solver, goals = km.Solver(board=200, avoid=[(2, 1)]), [(199, y) for y in range(40)]
    with ThreadPoolExecutor(4) as pool:
        counts = list(pool.map(solver.count_routes, [(0, 0)] * 40, goals))
    assert counts == [solver.count_routes((0, 0), goal) for goal in goals]


def test_answers_keep_the_notation():
    assert km.route("a1", "e3") == ["a1", "c2", "e3"]
    assert km.route([0, 0], np.array([4, 2])) == [(0, 0), (2, 1), (4, 2)]
    assert km.route("a1", "b2", board="plane") == [(0, 0), (-1, 2), (1, 1)]
    assert km.route(chess.A1, chess.E3) == [chess.A1, chess.C2, chess.E3]
    assert km.distance("a1", "h8", avoid="c2,b3") is None


@pytest.mark.parametrize("board", ["plane", "quadrant", 30, 8])
@pytest.mark.parametrize("goal", ["b2", "h8"])
def test_a_lazy_route_is_written_as_a_list_is(board, goal):
    assert list(km.iter_route("a1", goal, board=board)) == km.route("a1", goal, board=board)


def test_a_maze_can_mark_the_ends():
    assert km.distance(maze="..G\n.#.\nK..") == 4
    assert km.count_routes(maze="141\n114\n311", legend="free=1 start=3 goal=4") == 2
    assert list(km.all_routes("a1", maze=".G.\n..G\nK..")) == [["a1", "b3"], ["a1", "c2"]]
    assert km.distance(maze="#  G\n#K #", legend="free=space") == 1
    assert km.count_routes(maze="GKG") is None
    assert km.route(maze=["K.G", "...", "KK."], top_down=False) == [(1, 0), (2, 2)]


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
        ("a1", "b2", {"maze": "..\n..", "board": 8}, ValueError, "contradicts"),
        (
            (0, 0),
            (1, 1),
            {"maze": np.ma.masked_equal(np.eye(2, dtype=int), 1)},
            ValueError,
            "filled",
        ),
        ((0, 0), (1, 1), {"maze": ["..", [0, 0]]}, TypeError, "all be text"),
        ((0, 0), (1, 1), {"avoid": pd.DataFrame({"a1": [1], "b2": [2]})}, TypeError, "to_numpy"),
        (pd.DataFrame([[5, 6], [7, 8]]), (1, 1), {}, TypeError, "to_numpy"),
        ("a1", "e3", {"avoid": (2, 1)}, TypeError, r"\[\(x, y\)\]"),
        ("a1", "e3", {"avoid": np.array([2, 1]), "board": 8}, TypeError, "collection"),
        ("a1", "e3", {"avoid": map(int, "21")}, TypeError, "collection"),
        ((0, 0), (1, 1), {"avoid": (100, 5)}, TypeError, "collection"),
        ("a1", "e3", {"avoid": b"1,2"}, TypeError, "not bytes"),
        ("1,000", (1, 1), {}, ValueError, "thousand"),
        ((0, 0), (1, 1), {"avoid": "5,5 1,000"}, ValueError, "thousand"),
        ("a1", "b2", {"maze": "# #\n# #\n###"}, ValueError, "free=space"),
        ("a1", [], {}, ValueError, "goal has no squares"),
        ("64-bit", "a1", {}, ValueError, "64-bit"),
        ((0, 0), (1, 1), {"moves": (1, 2)}, TypeError, "list of offsets"),
        ((0, 0), (1, 1), {"moves": {(1, 2): [(0, 1)]}}, TypeError, "legs.*not dict"),
        ((0, 0), (1, 1), {"moves": []}, ValueError, "no offsets"),
        ((0, 0), (1, 1), {"moves": [(0, 0)]}, ValueError, "not a move"),
        ((0, 0), (1, 1), {"moves": [(1, 2)], "leaper": "zebra"}, ValueError, "not both"),
        ("a1", "b2", {"safe": True}, ValueError, "fen="),
        ("a1", "b2", {"fen": "8/8"}, ValueError, "rank"),
        ((0, 0), (10**9, 10**9), {}, OverflowError, r"about 200\d{6} digits"),
    ],
)
def test_bad_input_names_its_cause(start, goal, settings, kind, cause):
    with pytest.raises(kind, match=cause):
        km.count_routes(start, goal, **settings)


def test_what_is_too_large_is_refused():
    with pytest.raises(OverflowError, match="past the range of 64 bits"):
        km.route((2**63 - 1, 2**63 - 1), (2**63 - 2, 2**63 - 2))
    corner, near = (2**63 - 1, 2**63 - 1), (2**63 - 5, 2**63 - 1)
    assert km.count_routes(corner, near) == 2
    for question in (km.all_routes, km.best_moves):
        with pytest.raises(OverflowError, match="past the range of 64 bits"):
            question(corner, near)
    with pytest.raises(ValueError, match="at most 20 stops"):
        km.distance(0, visit=range(22))
    with pytest.raises(RuntimeError, match="too large"):
        km.distance((0, 0), (9, 0), avoid=list(itertools.product((4, 5), range(-30000, 30000))))
    with pytest.raises(RuntimeError, match="65536 squares"):
        km.diameter(board=257, leaper="zebra")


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
    results = [doctest.testmod(km), doctest.testmod(km._solver)]
    for path in ("docs/python.md", "bindings/python/DESCRIPTION.md"):
        page = (ROOT / path).read_text(encoding="utf-8").replace("```", "\n")
        examples = doctest.DocTestParser().get_doctest(page, {}, path, path, 0)
        results.append(doctest.DocTestRunner().run(examples))
    assert all(result.attempted > 0 and result.failed == 0 for result in results)
