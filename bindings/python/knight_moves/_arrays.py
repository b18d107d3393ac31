"""A user's value as an array. A long list is read in parts, which gives Ctrl-C its turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from . import _blocks, _core

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from numpy.typing import DTypeLike, NDArray


def as_array(given: Any, dtype: DTypeLike | None = None) -> NDArray[Any]:
    if not isinstance(given, list | tuple) or not given:
        return np.asarray(given, dtype)
    parts = [np.asarray(part, dtype) for part in _parts(given)]
    # Joining none of their rows checks the shapes and finds the common type.
    model = np.concatenate([part[:0] for part in parts])
    whole, high = np.empty((len(given), *model.shape[1:]), model.dtype), len(given)
    while parts:
        part = parts.pop()
        whole[high - len(part) : high] = part
        high -= len(part)
    return whole


def has_masked_entries(given: Any) -> bool:
    """`as_array` would drop the mask, also that of a row in a list."""
    if isinstance(given, list | tuple) and given:
        suspects = (part for part in _parts(given) if np.ma.MaskedArray in set(map(type, part)))
        return any(np.ma.is_masked(row) for part in suspects for row in part)
    return isinstance(given, np.ma.MaskedArray) and bool(np.ma.is_masked(given))


def from_list(items: Sequence[Any]) -> NDArray[Any]:
    """What NumPy would misread stays in objects: gaps, labelled rows, and numbers of mixed types."""
    if items and isinstance(items[0], str):
        return np.fromiter(items, object, len(items))
    kinds = {kind for part in _parts(items) for kind in set(map(type, part))} if items else set()
    if any(
        issubclass(kind, np.void) or hasattr(kind, "_fields") or _core.is_column(kind)
        for kind in kinds
    ):
        return np.fromiter(items, object, len(items))
    if np.ma.MaskedArray in kinds:
        return as_array([np.ma.asarray(item).tolist() for item in items], object)
    try:
        array = as_array(items)
    except ValueError:
        if not any(map(_core.is_missing, items)):
            raise
        return np.fromiter(items, object, len(items))
    return as_array(items, object) if array.dtype.kind in "fU" else array


def integers(array: NDArray[Any], name: str) -> NDArray[Any]:
    """With any gaps masked. Whole floats count, as pandas makes floats of a column with a gap."""
    if array.dtype.kind in "iu":
        return array
    if array.dtype.kind not in "fO":
        raise TypeError(f"{name} must hold integers or names, not {array.dtype}")
    values, gaps = np.zeros(array.shape, np.int64), np.ma.getmaskarray(array).copy()
    for place, _ in _blocks.blocks(array.shape):
        part, found, is_gap = np.asarray(array)[place], values[place], gaps[place]
        is_gap |= np.isnan(part) if part.dtype.kind == "f" else _are_missing(part)
        found[~is_gap] = (_from_floats if part.dtype.kind == "f" else _exact)(part[~is_gap], name)
    return np.ma.MaskedArray(values, gaps)


def signed(array: NDArray[Any]) -> NDArray[np.int64]:
    if not np.can_cast(array.dtype, np.int64) and (array >= 2**63).any():
        raise OverflowError(f"{array.max()} does not fit in a signed 64-bit integer")
    return array.astype(np.int64, copy=False)


def _are_missing(objects: NDArray[Any]) -> NDArray[Any]:
    return np.fromiter(map(_core.is_missing, objects.flat), bool).reshape(objects.shape)


def _from_floats(floats: NDArray[Any], name: str) -> NDArray[Any]:
    if (strays := floats[floats != np.trunc(floats)]).size:
        raise TypeError(f"{name} must hold integers or names, not {strays[0]}")
    if (strays := floats[abs(floats) >= 2 ** min(np.finfo(floats.dtype).nmant + 1, 63)]).size:
        raise OverflowError(
            f"{name} holds {strays[0]}, which {floats.dtype} may have rounded; "
            'keep it in integers, such as pandas\' "Int64"'
        )
    return floats


def _exact(objects: NDArray[Any], name: str) -> list[int]:
    floats = []
    for value in objects:
        if isinstance(value, float | np.floating):
            floats.append(value)
        elif isinstance(value, bool) or not isinstance(value, int | np.integer):
            raise TypeError(f"{name} must hold integers or names, not {type(value).__name__}")
    _from_floats(np.array(floats), name)
    values = [int(value) for value in objects]
    if not all(-(2**63) <= value < 2**63 for value in values):
        raise OverflowError(f"{name} holds a number that does not fit in 64 bits")
    return values


def _parts(rows: Sequence[Any]) -> Iterator[Sequence[Any]]:
    step = 1 + _blocks.LARGEST_BLOCK // (1 + int(np.size(rows[0])))
    return (rows[low : low + step] for low in range(0, len(rows), step))
