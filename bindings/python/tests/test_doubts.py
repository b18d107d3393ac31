"""Values that are read by position, but may mean something else."""

import chess
import numpy as np
import pandas as pd
import pytest

import knight_moves as km

POINTS = pd.DataFrame({"x": [1, 2], "y": [0, 0]})


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: km.distances(pd.Series([0, 9]), (5, 5)), "square_numbers=True"),
        (lambda: km.distances((POINTS.x, POINTS.y), (0, 0)), "column_stack"),
        (lambda: km.distance((0, 0), (3, 3), avoid=np.nonzero(np.eye(2))), "column_stack"),
        (lambda: km.distances(POINTS[["y", "x"]], (0, 0)), "has 'y' first"),
        (lambda: km.distance(pd.Series({"Row": 0, "Col": 3}), (0, 0)), "has 'Row' first"),
    ],
)
def test_a_doubtful_reading_is_a_warning(call, words):
    with pytest.warns(UserWarning, match=words):
        call()


@pytest.mark.filterwarnings("error")
def test_a_plain_reading_is_none():
    assert km.distances(POINTS, (0, 0)).tolist() == [3, 2]
    assert km.distances(POINTS.iloc[0], list(POINTS.to_numpy())).tolist() == [0, 3]
    assert km.distance(POINTS.iloc[1], ((0, 0), (9, 9))) == 2
    assert km.distances(pd.Series([0, 9]), [63, 17], square_numbers=True).tolist() == [6, 3]


def test_what_cannot_be_meant_is_an_error():
    with pytest.raises(TypeError, match="flatnonzero"):
        km.distance("a1", "d4", avoid=np.array(chess.SquareSet([17, 10]).tolist(), int))
    with pytest.raises(ValueError, match="top_down"):
        km.distance((0, 0), (2, 1), maze=np.zeros((3, 3), bool), top_down=True)
    with pytest.raises(TypeError, match="missing value in row 1"):
        km.distances(pd.Series([1, None, 2], dtype="Int64"), 0, square_numbers=True)
