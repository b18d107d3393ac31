"""The calls on NumPy arrays, against the call for one pair."""

import threading
import tracemalloc

import chess
import numpy as np
import pandas as pd
import pytest

import knight_moves as km

TYPES = ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4"]
LAYOUTS = {
    "plain": lambda table: (table[:, :2].copy(), table[:, 2:].copy()),
    "columns": lambda table: (table[:, :2], table[:, 2:]),
    "backwards": lambda table: (table[::-1, 1::-1], table[::-1, :1:-1]),
    "fortran": lambda table: (np.asfortranarray(table[:, :2]), np.asfortranarray(table[:, 2:])),
    "unaligned": lambda table: np.hsplit(
        np.frombuffer(b"\0" + table.tobytes(), table.dtype, offset=1).reshape(-1, 4), 2
    ),
}


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("board", [None, 128, 1000])
def test_any_type_in_any_layout(dtype, layout, board):
    table = np.random.default_rng(1).choice([0, 1, 5, 126, 127], (2100, 4)).astype(dtype)
    starts, goals = layout(table)
    pairs = zip(starts.tolist(), goals.tolist(), strict=True)
    expected = [km.distance(start, goal, board=board) for start, goal in pairs]
    assert km.distances(starts, goals, board=board).tolist() == expected


def test_the_ends_of_the_range_and_mixed_types():
    assert km.distances([-(2**63), 0], [2**63 - 1, 0], dtype="u8").tolist() == [2**63 + 1]
    ends = np.array([[0, 0], [2**64 - 1, 0]], "u8")
    assert km.distances(*ends, dtype="u8").tolist() == [2**63 + 1]
    assert km.distances(np.array([-100, 0], "i1"), np.array([200, 0], "u1")).tolist() == [150]
    assert km.distances([], (0, 0)).shape == (0,)
    frame = pd.DataFrame({"x": [2, 1], "y": [2, 0]})
    assert km.distances((0, 0), frame[["x", "y"]]).tolist() == [4, 3]


def test_a_missing_answer_is_masked():
    assert km.distances((0, 0), [(1, 1), (2, 2)], board=3).tolist() == [None, 4]
    assert km.distance_field("a1", board=3, dtype="i1").mean() == 2
    assert km.distance_field((0, 0), window=((-1, 2), (1, 2))).tolist() == [[1, 2, 1]]


@pytest.mark.parametrize("dtype", TYPES)
def test_a_missing_answer_is_filled_with_no_distance(dtype):
    most = np.iinfo(dtype).max
    assert km.distance_field((0, 0), board=3, dtype=dtype).filled()[1].tolist() == [3, most, 1]
    moves = km.distances(np.zeros(2, "i1"), np.array([(1, 1), (2, 2)], "i1"), board=3, dtype=dtype)
    assert moves.dtype == dtype and moves.filled().tolist() == [most, 4]
    assert moves.data.tolist() == [most, 4] and moves.fill_value == most


@pytest.mark.parametrize("dtype", TYPES)
def test_arithmetic_on_distances_does_not_wrap(dtype):
    start, near, far = np.array([(0, 0), (2, 1), (127, 127)], dtype)
    assert (km.distances(start, near) - km.distances(start, far)).tolist() == [-85]
    assert (km.distances(start, far) * 4).tolist() == [344]
    assert km.distances(start, far).dtype == km.distance_field(start, board=4).dtype == np.int64


@pytest.mark.parametrize(
    ("settings", "kind"),
    [
        ({}, np.ndarray),
        ({"board": 4}, np.ndarray),
        ({"board": (9, 3)}, np.ma.MaskedArray),
        ({"leaper": "wazir"}, np.ma.MaskedArray),
        ({"avoid": [(9, 9)]}, np.ma.MaskedArray),
        ({"maze": np.zeros((5, 5), bool)}, np.ma.MaskedArray),
    ],
)
def test_the_settings_decide_on_a_mask_though_every_trip_has_a_route(settings, kind):
    moves = km.distances((0, 0), [(2, 1), (1, 2)], **settings)
    field = km.distance_field((0, 0), window=((0, 0), (1, 0)), **settings)
    assert type(moves) is type(field) is type(km.distances([], [], **settings)) is kind
    assert kind is np.ndarray or moves.mask.tolist() == [False, False]


NAMES = ["b2", "H8", "c2"]
COLUMNS = {
    "list": NAMES,
    "text": np.array(NAMES),
    "swapped": np.array(NAMES, ">U5"),
    "bytes": np.array(NAMES, "S"),
    "series": pd.Series(NAMES, index=[9, 8, 7]),
    "objects": pd.Series(NAMES, dtype=object),
    "categories": pd.Series(NAMES, dtype="category"),
}


@pytest.mark.parametrize("names", COLUMNS.values(), ids=COLUMNS)
def test_a_column_of_names(names):
    assert km.distances("a1", names).tolist() == [4, 6, 1]
    assert km.distances(names, ["a1"] * 3, avoid=["b3"]).tolist() == [4, 6, 1]
    assert km.distances(names, (0, 0), board="plane").tolist() == [2, 6, 1]
    assert km.distances(names[:0], "a1").shape == (0,)


def test_square_numbers_are_never_guessed():
    starts, goals = [chess.A1, chess.B1], [chess.H8, chess.C3]
    assert km.distances(starts, goals).tolist() == [km.distance((0, 1), (63, 18))]
    assert km.distances(starts, goals, square_numbers=True).tolist() == [6, 1]
    assert km.distances(chess.SquareSet(starts), chess.B2, square_numbers=True).tolist() == [4, 3]


def test_a_column_of_tuples():
    assert km.distances(pd.Series([(2, 2), (1, 0)]), (0, 0)).tolist() == [4, 3]


@pytest.mark.parametrize("block", [1, 4, 7, 100])
@pytest.mark.parametrize("leaper", ["knight", "camel"])
def test_arguments_broadcast_in_blocks_of_any_size(block, leaper, monkeypatch):
    monkeypatch.setattr(km._blocks, "LARGEST_BLOCK", block)
    names = np.array(["a1", "b2", "e3", "d4", "c1"])
    pairs = np.array([(0, 0), (1, 1), (4, 2), (3, 3), (2, 0)])
    solver = km.Solver(board=(5, 6), leaper=leaper)
    table = [[solver.distance(start, goal) for goal in pairs] for start in pairs]
    assert solver.distances(pairs[:, None], pairs[None], dtype=int).tolist() == table
    assert solver.distances(names[:, None, None], names).tolist() == [[row] for row in table]
    assert solver.distances(pairs.tolist(), [0, 0]).tolist() == table[0]
    with pytest.raises(ValueError, match="dimension"):
        solver.distances([[1, 2], [1]], (0, 0))
    field = [[solver.distance((0, 0), (x, y)) for x in range(5)] for y in range(6)]
    assert solver.distance_field((0, 0)).tolist() == field
    with pytest.raises(ValueError, match="row 5"):
        solver.distances((0, 0), [*pairs, (5, 0)])


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: km.distances([[0.5, 0]], [[1, 1]]), TypeError, "starts must hold integers"),
        (lambda: km.distances((0, 0), np.ones((3, 2), bool)), TypeError, "not bool"),
        (lambda: km.distances((0, 0), np.full((3, 2), 1.5)), TypeError, "not 1.5"),
        (lambda: km.distances((0, 0), [[2.0**53, 0]]), OverflowError, "rounded"),
        (lambda: km.distances((0, 0), np.array([2**24, 0], "f4")), OverflowError, "rounded"),
        (lambda: km.distances((0, 0), [[np.inf, 0]]), OverflowError, "inf"),
        (lambda: km.distances((-(2**63), 0), (2**63 - 1, 0)), OverflowError, "int64.*uint64"),
        (lambda: km.distances((0, 0), [None, (1, 1), (8, 0)], board=8), ValueError, "row 2"),
        (lambda: km.distances((0, 0), np.ones((2, 3), int)), ValueError, r"\(2, 3\)"),
        (lambda: km.distances([[0, 0]] * 3, [[1, 1]] * 2), ValueError, "3 starts, but 2 goals"),
        (lambda: km.distances((0, 0), [[2**64, 0]]), OverflowError, "64 bits"),
        (lambda: km.distances((0, 0), [[2**63, -1]]), OverflowError, "64 bits"),
        (lambda: km.distances((0, 0), np.array([2**63, 0], "u8")), OverflowError, "64-bit"),
        (lambda: km.distances((0, 0), [[1, 1], [8, 0]], board=8), ValueError, r"row 1.*\(8, 0\)"),
        (lambda: km.distances((0, 0), [[8, 0]], board=8, leaper="zebra"), ValueError, "row 0"),
        (lambda: km.distances([0, 1, 2], [3, 4, 5]), ValueError, "square_numbers=True"),
        (lambda: km.distances(chess.SquareSet([1, 6]), "e5"), TypeError, "square_numbers=True"),
        (lambda: km.distances({"a1", "b1"}, "e5"), TypeError, "no order"),
        (lambda: km.distances([0, -1], 5, square_numbers=True), ValueError, "-1 is not from 0"),
        (lambda: km.distances(0, 5, square_numbers=True, board=9), ValueError, "needs the 8x8"),
        (lambda: km.distances("a1", [(0, 0)]), ValueError, "use board="),
        (lambda: km.distances("a1", ["b2", "a9"]), ValueError, "row 1: square a9 is off"),
        (lambda: km.distances("a1", ["b2", "1,1"]), ValueError, "goals, row 1: .* mixed"),
        (lambda: km.distances("a1", ["b2", 5]), ValueError, "row 1: a bare number"),
        (lambda: km.distances(pd.Series([None, "a"]), "b2"), ValueError, "starts, row 1"),
        (lambda: km.distances(pd.Series(["a1", "a1", "é"]), "b2"), ValueError, "starts, row 2"),
        (lambda: km.distances((0, 0), (253, 0), dtype="i1"), OverflowError, "127 does not fit"),
        (lambda: km.distances((0, 0), (1, 0), dtype=float), TypeError, "integer type"),
        (lambda: km.distance_field((0, 0)), ValueError, "window"),
        (lambda: km.distance_field((0, 0), board=8, window=(0, 7)), TypeError, "two squares"),
        (lambda: km.distance_field((0, 0), board=10**9), ValueError, "at most"),
        (lambda: km.distance_field((0, 0), board=(600, 5), dtype="u1"), OverflowError, "uint8"),
    ],
)
def test_bad_input_names_its_cause(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()


def test_only_the_result_is_allocated():
    table = np.zeros((500_000, 4), np.int64)
    tracemalloc.start()
    moves = km.distances(table[:, :2], table[:, 2:])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1.1 * moves.nbytes


def test_other_threads_run_meanwhile():
    """The last row changes during the call, which it cannot if the call holds the GIL."""
    goals = np.zeros((20_000_000, 2), np.int8)
    is_calling = threading.Event()

    def change():
        is_calling.wait()
        goals[-1] = (2, 1)

    thread = threading.Thread(target=change)
    thread.start()
    is_calling.set()
    moves = np.empty(len(goals), np.uint8)
    km.Solver()._distances(np.broadcast_to(goals[0], goals.shape), goals, moves, ["pair"] * 2, [])
    thread.join()
    assert moves[-1] == 1
