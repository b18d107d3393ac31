"""Many distances at once, in NumPy arrays."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray
    from typing_extensions import Unpack

    from ._types import Distances, Settings, Square


def distances(starts: ArrayLike, goals: ArrayLike, **settings: Unpack[Settings]) -> Distances:
    """The distance from each start to its goal.

    Each argument is an N×2 array of any integer type, or one pair for all the rows. The result is
    unsigned, and wide enough for any distance. If some goal cannot be reached, it is a masked array
    with that entry masked.

    >>> distances([[0, 0], [5, 5]], [[2, 2], [6, 7]]).tolist()
    [4, 1]
    """
    first, second = _pairs(starts, "starts"), _pairs(goals, "goals")
    if first.ndim == second.ndim == 2 and len(first) != len(second):
        raise ValueError(f"there are {len(first)} starts, but {len(second)} goals")
    if first.dtype != second.dtype:
        first, second = _in_int64(first), _in_int64(second)
    first, second = np.broadcast_arrays(np.atleast_2d(first), np.atleast_2d(second))
    found = _core.distances(first, second, settings)
    found = found or _core.distances(_in_int64(first), _in_int64(second), settings)
    assert found, "every question can be asked in int64"
    moves, may_lack_some = found
    return _masked(moves) if may_lack_some else moves


def distance_field(
    start: Square | None = None,
    *,
    window: tuple[Square, Square] | None = None,
    dtype: DTypeLike = np.uint64,
    **settings: Unpack[Settings],
) -> NDArray[np.integer[Any]]:
    """The distance from `start` to every square of the board, as an array indexed [y, x].

    `window` is the lowest and the highest square of a part of the board; an endless board needs
    it. If some square is blocked or unreachable, the result is a masked array with those masked.
    `dtype` is any integer type that holds the distances.

    >>> distance_field((0, 0), board=3).tolist()
    [[0, 3, 2], [3, None, 1], [2, 1, 4]]
    """
    wanted: np.dtype[Any] = np.dtype(dtype)
    if wanted.kind not in "iu":
        raise TypeError(f"dtype must be an integer type, not {wanted}")
    if window is not None and len(window) != 2:
        raise ValueError("a window is two squares: its lowest and its highest")
    corners = None if window is None else (window[0], window[1])
    field = _masked(_core.distance_field(start, corners, settings))
    if field.dtype != wanted and int(np.ma.filled(field, 0).max()) >= np.iinfo(wanted).max:
        raise OverflowError(f"a distance of {field.max()} does not fit {wanted}")
    return field.astype(wanted, copy=False)


def _pairs(given: ArrayLike, name: str) -> NDArray[Any]:
    """The argument as an array that the core can read, copied only if it must be."""
    if np.ma.is_masked(given):
        raise ValueError(f"{name} has masked entries, which are no squares")
    array = np.asarray(given)
    if array.shape == (0,):
        return np.empty((0, 2), np.int64)
    if array.ndim not in (1, 2) or array.shape[-1] != 2:
        raise ValueError(f"{name} must have the shape (N, 2) or (2,), but has {array.shape}")
    if array.dtype.kind not in "iu":
        # NumPy turns integers that fit no one type into objects or floats.
        is_guessed = array.dtype.kind == "O" or not hasattr(given, "__array__")
        values = np.asarray(given, dtype=object).ravel().tolist() if is_guessed else []
        if not values or not all(type(value) is int for value in values):
            raise TypeError(f"{name} must hold integers, not {array.dtype}")
        if not all(-(2**63) <= value < 2**63 for value in values):
            raise OverflowError(f"{name} holds a number that does not fit in 64 bits")
        array = array.astype(np.int64)
    return np.require(array, array.dtype.newbyteorder("="), "A")


def _in_int64(array: NDArray[Any]) -> NDArray[np.int64]:
    if array.dtype == np.uint64 and array.size and int(array.max()) >= 2**63:
        raise OverflowError(f"{array.max()} does not fit in a signed 64-bit integer")
    return array.astype(np.int64, copy=False)


def _masked(moves: Distances) -> Distances:
    """The core marks a missing answer with the type's maximum, which must not pass for a number."""
    is_missing = moves == np.iinfo(moves.dtype).max
    return np.ma.MaskedArray(moves, is_missing) if is_missing.any() else moves
