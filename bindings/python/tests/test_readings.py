"""Input that could be read in two ways is read as its labels or the settings say, or refused."""

from collections import namedtuple

import chess
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import knight_moves as km

FRAMES = [pd.DataFrame, pl.DataFrame, pa.table]
POINTS = pd.DataFrame({"x": [4, 2], "y": [0, 1]})
# Its only move tells x from y.
EAST = km.Solver(moves=[(1, 0)])
MAZE = ["..G.", "....", "..#.", "K..."]


@pytest.mark.parametrize(
    "axes",
    [
        "x y",
        "goal_x goal_y",
        "posX posY",
        "Col Row",
        "column row",
        "file rank",
        "c1 r1",
        "x_max y_max",
    ],
)
@pytest.mark.parametrize("step", [1, -1])
def test_labels_name_the_axes(axes, step):
    x, y = axes.split()
    columns = dict([(x, [3, 0]), (y, [0, 3])][::step])
    frame = pd.DataFrame(columns)
    rows = [frame.iloc[0], frame.iloc[1]]
    tables = [*(make(columns) for make in FRAMES), pl.DataFrame(columns).to_struct()]
    for goals in (*tables, rows, pd.MultiIndex.from_frame(frame)):
        assert EAST.distances((0, 0), goals).tolist() == [3, None]
    assert [EAST.distance((0, 0), row) for row in rows] == [3, None]
    assert EAST.distances((0, 0), [(1, 0), *rows]).tolist() == [1, 3, None]
    assert EAST.distances(rows[0], frame).tolist() == [0, None]
    assert km.distance((0, 0), (3, 0), moves=[rows[0]]) == 1 and EAST.distance((0, 0), rows) == 3


@pytest.mark.parametrize("make", FRAMES)
@pytest.mark.parametrize("labels", [("lat", "lon"), ("x1", "x2"), ("y", "z"), ("y1", "x2")])
def test_other_labels_are_refused_where_the_order_matters(make, labels):
    frame = make(dict(zip(labels, ([4, 2], [0, 1]), strict=True)))
    assert km.distances(frame, (0, 0)).tolist() == [2, 1]
    assert km.distances(frame, frame, board=8).tolist() == [0, 0]
    for other, settings in [
        ((1, 0), {}),
        (POINTS, {}),
        (frame, {"board": (5, 9)}),
        ((0, 0), {"avoid": [(1, 2)]}),
    ]:
        for ends in ((frame, other), (other, frame)):
            with pytest.raises(TypeError, match="which column is x"):
                km.distances(*ends, **settings)


def test_a_frame_with_no_labels_is_an_array():
    for frame in (pd.DataFrame([[3, 0]]), pl.DataFrame([[3, 0]], orient="row")):
        assert EAST.distances((0, 0), frame).tolist() == [3]


def test_a_record_must_have_x_first():
    swapped = POINTS[["y", "x"]]
    for rows in (list(swapped.itertuples(index=False)), list(swapped.to_records(index=False))):
        for call in (km.distance, km.distances):
            with pytest.raises(TypeError, match="plain tuple"):
                call((0, 0), rows)
    with pytest.raises(TypeError, match="swaplevel"):
        km.Solver(avoid=pd.MultiIndex.from_frame(swapped))
    assert km.distance((0, 0), (2, 1), avoid=pd.MultiIndex.from_frame(swapped).swaplevel()) is None
    assert EAST.distances((0, 0), list(POINTS.itertuples(index=False))).tolist() == [4, None]
    assert EAST.distance((0, 0), namedtuple("Spot", "a b")(3, 0)) == 3


@pytest.mark.parametrize("make", [pd.Series, pl.Series, pd.Index, pa.array])
def test_a_column_of_numbers_is_no_pair(make):
    for numbers in ([0, 9], [100, 9], [0, 9, 1]):
        with pytest.raises(TypeError, match="square_numbers=True"):
            km.distances(make(numbers), (5, 5))
    with pytest.raises(TypeError, match=r"tuple\(series\)"):
        km.distance(make([0, 9]), (5, 5))
    assert km.distances(make([0, 9]), [63, 17], square_numbers=True).tolist() == [6, 3]


def test_different_indexes_are_refused():
    names = pd.Series(["a1", "c2"])
    for starts in (POINTS, names):
        goals = starts.iloc[::-1]
        with pytest.raises(TypeError, match=r"reindex.*set_axis"):
            km.distances(starts, goals)
        assert km.distances(starts, goals.reindex(starts.index)).tolist() == [0, 0]
        assert km.distances(starts, goals.set_axis(starts.index)).tolist() == [1, 1]


@pytest.mark.parametrize("count", range(4))
def test_a_tuple_of_arrays_is_refused_for_any_number_of_walls(count):
    walls = np.zeros((4, 4), bool)
    walls[1, 1 : 1 + count] = True
    ys, xs = np.nonzero(walls)
    for arrays in ((ys, xs), np.nonzero(walls.ravel()), (pd.Series(xs), pd.Series(ys))):
        for call in (
            lambda it: km.distance((0, 0), (3, 3), avoid=it),
            lambda it: km.distance((0, 0), visit=it),
            lambda it: km.distance((0, 0), it),
            lambda it: km.distances((0, 0), it),
        ):
            with pytest.raises(TypeError, match="column_stack"):
                call(arrays)
    moves = km.distance((0, 0), (2, 1), avoid=np.argwhere(walls.T))
    assert moves == (1 if count < 2 else None)


def test_what_is_no_collection_of_squares_is_refused():
    with pytest.raises(TypeError, match="flatnonzero"):
        km.distance("a1", "d4", avoid=np.array(chess.SquareSet([17, 10]).tolist(), int))
    with pytest.raises(TypeError, match="collection"):
        km.distance("a1", "d4", avoid=pd.Series({"x": 10, "y": 17}))


@pytest.mark.parametrize(
    "call",
    [
        lambda **it: km.distance((0, 0), "b3", **it),
        lambda **it: km.count_routes("a1", ["b3", "1,1"], **it),
        lambda **it: km.distance("a1", visit=[(1, 2)], **it),
        lambda **it: km.distance(avoid=["b2", (1, 1)], **it),
        lambda **it: km.diameter(avoid="b2 1,1", **it),
        lambda **it: km.distances("a1", [(1, 2)], **it),
        lambda **it: km.distances([(1, 2)], "a1", **it),
        lambda **it: km.distance_field("a1", **it),
        lambda **it: km.Solver(**it).set_blocked((1, 1)),
        lambda **it: km.route(leaper=(9, 9), **it),
        km.route,
        km.iter_route,
        km.all_routes,
        km.best_moves,
        km.nearest,
    ],
)
def test_pairs_in_a_text_need_top_down(call):
    for unsaid in ({}, {"top_down": None}):
        with pytest.raises(TypeError, match="need top_down="):
            call(maze=MAZE, **unsaid)
    call(maze=MAZE, top_down=False)
    call(maze=MAZE, top_down=True)


def test_names_and_marks_need_no_top_down():
    solver = km.Solver(maze=MAZE, avoid=["d1"])
    solver.set_blocked("d2")
    assert solver.distances("a1", ["b3", "c2"]).tolist() == [1, None]
    assert (solver.distance(), solver.count_routes()) == (5, 1)
    assert solver.route("a1", "d4") == ["a1", "b3", "d4"]
    wide = km.Solver(maze=["." * 28, "#" * 23 + ".###.", "." * 28], moves=[(2, 1), (-2, 1)])
    assert wide.route("z1", "x2") == ["z1", "x2"]
    with pytest.raises(TypeError, match="need top_down="):
        list(wide.all_routes("z1", "z3"))


def test_rows_count_from_the_top():
    frame = pd.DataFrame({"row": [2], "col": [2]})
    walls = np.array([[cell == "#" for cell in line] for line in MAZE])
    for maze in (
        {"maze": MAZE, "top_down": True},
        {"maze": walls},
        {"maze": walls, "top_down": True},
    ):
        assert km.distances((0, 1), frame, **maze).tolist() == [None]
    row = frame.iloc[0]
    for call, goals in ((km.distances, frame), (km.distances, [row]), (km.distance, row)):
        with pytest.raises(TypeError, match="counts from the top"):
            call((0, 1), goals, maze=MAZE, top_down=False)
    with pytest.raises(ValueError, match=r"maze\[::-1\]"):
        km.Solver(maze=walls, top_down=False)


def test_pairs_may_count_from_one():
    solver = km.Solver(board=8, one_based=True, avoid=[(3, 2)])
    route = [(1, 1), (2, 3), (4, 4)]
    assert solver.route((1, 1), "d4") == list(solver.iter_route("1,1", (4, 4))) == route
    assert list(solver.all_routes((1, 1), (4, 4))) == [route]
    assert solver.best_moves((1, 1), (4, 4)) == solver.nearest((1, 1), route[1:]) == [(2, 3)]
    assert solver.route("a1", (4, 4)) == ["a1", "b3", "d4"]
    assert solver.distance_field((1, 1), window=((1, 2), (3, 2))).tolist() == [[3, 4, None]]
    for goals in ([(2, 3), (3, 2)], ["2,3", "3,2"], ["b3", "c2"], np.array([(2, 3), (3, 2)], "u1")):
        assert solver.distances((1, 1), goals).tolist() == [1, None]
        assert solver.distances(goals, "a1").tolist() == [1, 1]
    assert km.distance((1, 1), (2, 2), board=8, one_based=True) == 4
    lowest = np.array([-128, 0], "i1")
    assert km.distances(lowest, np.array([-126, 1], "i1"), one_based=True).tolist() == [1]
    top = 2**63 - 1
    assert km.route(
        (top, 1), (top, 3), moves=[(1, 1), (-1, 1)], avoid=[(top - 1, 2)], one_based=True
    )[1] == (top + 1, 2)
    with pytest.warns(UserWarning, match="cannot reach 2,2"):
        km.distance((1, 1), visit=[(2, 2)], board=3, one_based=True)


@pytest.mark.parametrize("call", [km.distance, km.distances])
def test_what_cannot_count_from_one(call):
    with pytest.raises(ValueError, match=r"0, ?5\)? is off"):
        call((1, 1), (0, 5), board=8, one_based=True)
    with pytest.raises(OverflowError, match="counted from 1"):
        call((1, 1), (-(2**63), 5), one_based=True)
    numbers = {"square_numbers": True} if call is km.distances else {}
    with pytest.raises(TypeError, match="a1 = 0"):
        call(1, 18, one_based=True, **numbers)


def test_a_frame_with_a_third_column_is_told_to_pick_two():
    with pytest.raises(ValueError, match="must have two columns"):
        km.distances((0, 0), pd.DataFrame({"id": [7], "x": [2], "y": [1]}))
