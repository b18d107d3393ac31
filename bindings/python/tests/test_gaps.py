"""Missing squares, and the columns that can hold them."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import knight_moves as km

pytestmark = pytest.mark.filterwarnings("error")

# A float cannot tell this from its neighbours.
FAR = 2**60 + 1
EXACT_FRAMES = {
    "nullable": lambda it: pd.DataFrame(it, dtype="Int64"),
    "arrow-backed": lambda it: pd.DataFrame(it, dtype="int64[pyarrow]"),
    "objects": lambda it: pd.DataFrame(it, dtype=object),
    "mixed": lambda it: pd.DataFrame(it, dtype="Int64").astype({"x": "UInt64"}),
    "categories": lambda it: pd.DataFrame(it, dtype="Int64").astype("category"),
    "polars": pl.DataFrame,
    "arrow": pa.table,
}
FRAMES = EXACT_FRAMES | {
    "inferred": pd.DataFrame,
    "floats": lambda it: pd.DataFrame(it, dtype="f4"),
}
COLUMNS = {
    "inferred": pd.Series,
    "objects": lambda it: pd.Series(it, dtype=object),
    "nullable": lambda it: pd.Series(it, dtype=object).convert_dtypes(),
    "arrow-backed": lambda it: pd.Series(pd.arrays.ArrowExtensionArray(pa.array(it))),
    "categories": lambda it: pd.Series(it, dtype="category"),
    "polars": pl.Series,
    "arrow": pa.array,
    "array": lambda it: np.array(it, object),
}
ROWS = [[0, 1, 2], [1, 2], [0, 2], [1], []]


def check(moves, expected, *, has_walls=False):
    kind = np.ma.MaskedArray if has_walls or None in expected else np.ndarray
    assert type(moves) is kind and moves.tolist() == expected
    assert np.asarray(moves).tolist() == [2**63 - 1 if it is None else it for it in expected]


@pytest.mark.parametrize("make", FRAMES.values(), ids=FRAMES)
@pytest.mark.parametrize("rows", ROWS, ids=str)
def test_a_frame_of_pairs(make, rows):
    frame = make({"y": [(1, 7, 2)[it] for it in rows], "x": [(2, None, 2)[it] for it in rows]})
    check(km.distances((0, 0), frame), [(1, None, 4)[it] for it in rows])


@pytest.mark.parametrize("make", EXACT_FRAMES.values(), ids=EXACT_FRAMES)
def test_large_numbers_stay_exact_beside_a_gap(make):
    check(km.distances(make({"x": [FAR, None], "y": [0, 0]}), (FAR + 2, 1)), [1, None])


@pytest.mark.parametrize("make", COLUMNS.values(), ids=COLUMNS)
@pytest.mark.parametrize("rows", ROWS, ids=str)
@pytest.mark.parametrize("squares", [("c2", None, "h8"), (10, None, 63)])
def test_a_column_of_squares(make, rows, squares):
    column, expected = make([squares[it] for it in rows]), [(1, None, 6)[it] for it in rows]
    check(km.distances(column, "a1", square_numbers=squares[0] == 10), expected)
    check(
        km.distances(column, column, square_numbers=squares[0] == 10, avoid=["d4"]),
        [it and 0 for it in expected],
        has_walls=True,
    )


@pytest.mark.parametrize("gap", [None, np.nan, np.float32("nan"), pd.NA], ids=repr)
@pytest.mark.parametrize("block", [1, 100])
def test_a_list_with_a_gap(gap, block, monkeypatch):
    monkeypatch.setattr(km._blocks, "LARGEST_BLOCK", block)
    check(km.distances([gap, "c2", "a1"], ["a1", "a1", gap]), [None, 1, None])
    assert km.distances([["c2", gap]], "a1").tolist() == [[1, None]]
    for missing in (gap, (gap, gap), [0, gap]):
        check(km.distances((FAR + 2, 1), [missing, (FAR, 0)]), [None, 1])
        check(km.distances((FAR + 2, 1), pd.Series([(FAR, 0), missing])), [1, None])
    for one in (gap, (gap, gap), (0, gap), np.full(2, np.nan), pd.Series({"y": gap, "x": gap})):
        check(km.distances([(0, 0), (1, 1), (2, 2)], one), [None] * 3)


def test_what_lies_under_a_mask_is_not_read():
    pairs = np.ma.masked_equal([[2, 1], [99, 0]], 99)
    for goals in (pairs, list(pairs), pairs.astype(float), pairs.astype("i1")):
        check(km.distances((0, 0), goals, board=8), [1, None])
    for dtype in "USO":
        check(km.distances("a1", np.ma.array(["c2", "?"], dtype, mask=[0, 1])), [1, None])
    check(km.distances((0, 0), pairs[:1]), [1])
    check(km.distances([None, "b1"], "c3", fen="8/8/8/8/8/8/8/RN6 w"), [None, 1])
