"""The solver, and the questions whose answers are arrays."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core, _squares, _tables
from ._blocks import Block, gather, integer_type

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray
    from typing_extensions import Unpack

    from ._types import Column, Distances, Ends, Settings, Square


class Solver(_core.Solver):
    """Keeps the settings, and what it has found, from one question to the next.

    It takes the package's settings, and has its functions as methods. It reads `maze` and `avoid`
    once; `set_blocked` changes the walls. Threads may share it, and then take turns.

    >>> solver = Solver(maze=["...", ".#.", "..."], top_down=True)
    >>> solver.distance((0, 0), (2, 1))
    1
    >>> solver.set_blocked((2, 1))
    >>> solver.distance((0, 0), (0, 2))
    6
    """

    def distances(
        self,
        starts: Column,
        goals: Column,
        *,
        dtype: DTypeLike | None = np.int64,
        square_numbers: bool = False,
    ) -> Distances:
        """The distance from each start to its goal. See `knight_moves.distances`."""
        first = _squares.read(starts, "starts", are_numbers=square_numbers)
        second = _squares.read(goals, "goals", are_numbers=square_numbers)
        if first.shape and second.shape:
            _tables.check_indexes(starts, goals)
        shape, style = _common_shape(first.shape, second.shape), first.style or second.style
        styles = (style or "pair", second.style or style or "pair")
        plan = self._plan(np.iinfo(first.dtype).max, styles if style else None)
        _squares.check_labels(first, second, is_symmetric=plan.is_symmetric)

        keeps_type = plan.keeps_type and first.dtype == second.dtype
        coordinate = first.dtype if keeps_type else np.dtype(np.int64)
        natural = np.dtype(f"u{coordinate.itemsize}")
        ends = first.broadcast_to(shape), second.broadcast_to(shape)
        gaps = [end.gaps for end in ends if end.gaps is not None]

        def measure(block: Block, kept: NDArray[Any] | None, out: NDArray[Any], rows: Any) -> int:
            a, b = (
                it.pairs(block, kept, coordinate, is_one_based=plan.is_one_based) for it in ends
            )
            return self._distances(a, b, out, styles, rows)

        def fill(block: Block, out: NDArray[Any]) -> int:
            if not gaps:
                return measure(block, None, out, range(block.rows.start, block.rows.stop))
            kept = ~(gaps[0][block.place] | gaps[-1][block.place])
            rows, out[:] = np.flatnonzero(kept), np.iinfo(natural).max
            if len(rows):
                found = np.empty(len(rows), natural)
                measure(block, kept, found, rows + block.rows.start)
                out[rows] = found
            return np.iinfo(natural).max

        is_masked = plan.may_lack_routes or bool(gaps)
        return gather(shape, fill, natural, integer_type(dtype), is_masked=is_masked)

    def distance_field(
        self,
        start: Ends | None = None,
        *,
        window: tuple[Square, Square] | None = None,
        dtype: DTypeLike | None = np.int64,
    ) -> Distances:
        """The distance to every square. See `knight_moves.distance_field`."""
        wanted = integer_type(dtype)
        if window is not None and len(window) != 2:
            raise ValueError("a window is two squares: its lowest and its highest")
        field = self._field(start, None if window is None else (window[0], window[1]))

        def fill(block: Block, out: NDArray[Any]) -> int:
            field.fill(out, block.rows.start)
            return int(out.max())

        return gather(
            field.shape, fill, np.dtype(np.uint64), wanted, is_masked=field.may_lack_routes
        )


def distances(
    starts: Column,
    goals: Column,
    *,
    dtype: DTypeLike | None = np.int64,
    square_numbers: bool = False,
    **settings: Unpack[Settings],
) -> Distances:
    """The distance from each start to its goal.

    Each argument is an array of names, or of integers whose last axis is x, y. With
    `square_numbers`, each integer is a square instead, from a1 = 0 to h8 = 63. The two broadcast,
    so one square serves for all the rows. A data frame is read by its labels.

    `dtype` is any integer type that holds the distances. The result is a masked array if the
    settings allow a trip with no route, whether or not there is one. A missing square is masked
    under any settings. The type's maximum lies under the mask.

    >>> distances([[0, 0], [5, 5]], [[2, 2], [6, 7]]).tolist()
    [4, 1]
    >>> distances("a1", ["b2", "h8"]).tolist()
    [4, 6]
    """
    return Solver(**settings).distances(starts, goals, dtype=dtype, square_numbers=square_numbers)


def distance_field(
    start: Ends | None = None,
    *,
    window: tuple[Square, Square] | None = None,
    dtype: DTypeLike | None = np.int64,
    **settings: Unpack[Settings],
) -> Distances:
    """The distance from `start`, or the nearest of several, to every square, indexed [y, x].

    `window` is the lowest and the highest square of a part of the board; an endless board needs
    it. The lowest square is at [0, 0]. `dtype` is any integer type that holds the distances. The
    result is a masked array if the settings allow a square with no route, and the type's maximum
    lies under the mask.

    >>> distance_field((0, 0), board=3).tolist()
    [[0, 3, 2], [3, None, 1], [2, 1, 4]]
    """
    return Solver(**settings).distance_field(start, window=window, dtype=dtype)


def _common_shape(first: tuple[int, ...], second: tuple[int, ...]) -> tuple[int, ...]:
    """One trip is one row."""
    try:
        return np.broadcast_shapes(first, second, (1,))
    except ValueError:
        starts, goals = ("×".join(map(str, shape)) for shape in (first, second))
        raise ValueError(
            f"there are {starts} starts, but {goals} goals; "
            "for every start to every goal, write starts[:, None] and goals[None]"
        ) from None
