"""The solver, and the questions whose answers are arrays."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core, _squares
from ._blocks import Block, gather, integer_type

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray
    from typing_extensions import Unpack

    from ._types import Column, Distances, Ends, Settings, Square


class Solver(_core.Solver):
    """Keeps the settings, and what it has found, from one question to the next.

    It takes the package's settings, and has its functions as methods. It reads `maze` and `avoid`
    once; `set_blocked` changes the walls. Threads may share it, and then take turns.

    >>> solver = Solver(maze=["...", ".#.", "..."])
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
        dtype: DTypeLike | None = None,
        square_numbers: bool = False,
    ) -> Distances:
        """The distance from each start to its goal. See `knight_moves.distances`."""
        first = _squares.read(starts, "starts", are_numbers=square_numbers)
        second = _squares.read(goals, "goals", are_numbers=square_numbers)
        shape = _common_shape(first.shape, second.shape)
        first, second = first.broadcast_to(shape), second.broadcast_to(shape)
        styles = (first.style or second.style or "pair", second.style or first.style or "pair")

        coordinate = first.dtype
        if coordinate != second.dtype or not self._takes(np.iinfo(coordinate).max, styles):
            coordinate = np.dtype(np.int64)
        natural = np.dtype(f"u{coordinate.itemsize}")

        def fill(block: Block, out: NDArray[Any]) -> bool:
            ends = first.pairs(block, coordinate), second.pairs(block, coordinate)
            return self._distances(*ends, out, styles, block.rows.start)

        return gather(shape, fill, natural, natural if dtype is None else integer_type(dtype))

    def distance_field(
        self,
        start: Ends | None = None,
        *,
        window: tuple[Square, Square] | None = None,
        dtype: DTypeLike = np.uint64,
    ) -> Distances:
        """The distance to every square. See `knight_moves.distance_field`."""
        wanted = integer_type(dtype)
        if window is not None and len(window) != 2:
            raise ValueError("a window is two squares: its lowest and its highest")
        field = self._field(start, None if window is None else (window[0], window[1]))

        def fill(block: Block, out: NDArray[Any]) -> bool:
            field.fill(out, block.rows.start)
            return True

        return gather(field.shape, fill, np.dtype(np.uint64), wanted)


def distances(
    starts: Column,
    goals: Column,
    *,
    dtype: DTypeLike | None = None,
    square_numbers: bool = False,
    **settings: Unpack[Settings],
) -> Distances:
    """The distance from each start to its goal.

    Each argument is an array of names, or of integers whose last axis is x, y. With
    `square_numbers`, each integer is a square instead, from a1 = 0 to h8 = 63. The two broadcast,
    so one square serves for all the rows.

    `dtype` is any integer type that holds the distances; by default it is unsigned. If some goal
    cannot be reached, the result is a masked array, whose `fill_value` is the type's maximum.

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
    dtype: DTypeLike = np.uint64,
    **settings: Unpack[Settings],
) -> Distances:
    """The distance from `start`, or the nearest of several, to every square, indexed [y, x].

    `window` is the lowest and the highest square of a part of the board; an endless board needs
    it. `dtype` is any integer type that holds the distances. If some square is blocked or
    unreachable, the result is a masked array, whose `fill_value` is the type's maximum.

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
