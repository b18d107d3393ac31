"""A user's value as an array. A long list is read in parts, which gives Ctrl-C its turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from . import _blocks

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from numpy.typing import NDArray


def as_array(given: Any) -> NDArray[Any]:
    if not isinstance(given, list | tuple) or not given:
        return np.asarray(given)
    parts = [np.asarray(part) for part in _parts(given)]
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


def _parts(rows: Sequence[Any]) -> Iterator[Sequence[Any]]:
    step = 1 + _blocks.LARGEST_BLOCK // (1 + int(np.size(rows[0])))
    return (rows[low : low + step] for low in range(0, len(rows), step))
