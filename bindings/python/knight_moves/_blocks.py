"""Large arrays are filled a block at a time, which bounds the copies and gives Ctrl-C its turn."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from numpy.typing import DTypeLike, NDArray

    from ._types import Distances

LARGEST_BLOCK = 1 << 19


class Block(NamedTuple):
    """Entries that lie side by side in C order."""

    place: tuple[Any, ...]
    rows: slice
    """The same entries of the flattened array."""


def blocks(shape: tuple[int, ...], outer: tuple[int, ...] = (), first: int = 0) -> Iterator[Block]:
    """Covers an array in order. Each block is a range of one axis, with all of the later axes."""
    inner = math.prod(shape[1:])
    if not shape:
        yield Block((...,), slice(0, 1))
    elif inner > LARGEST_BLOCK:
        for at in range(shape[0]):
            yield from blocks(shape[1:], (*outer, at), first + at * inner)
    elif inner > 0:
        step = LARGEST_BLOCK // inner
        for low in range(0, shape[0], step):
            high = min(low + step, shape[0])
            yield Block(
                (*outer, slice(low, high)), slice(first + low * inner, first + high * inner)
            )


def integer_type(dtype: DTypeLike) -> np.dtype[Any]:
    wanted: np.dtype[Any] = np.dtype(dtype)
    if wanted.kind not in "iu":
        raise TypeError(f"dtype must be an integer type, not {wanted}")
    return wanted


def gather(
    shape: tuple[int, ...],
    fill: Callable[[Block, NDArray[Any]], bool],
    natural: np.dtype[Any],
    wanted: np.dtype[Any],
) -> Distances:
    """The answers that `fill` writes in the `natural` type, as an array of the `wanted` one.

    `fill` says whether any may be missing. It marks those with the type's maximum.
    """
    moves, mask = np.empty(math.prod(shape), wanted), None
    for block in blocks(shape):
        part = moves[block.rows]
        found = part if natural == wanted else np.empty(len(part), natural)
        is_missing = found == np.iinfo(natural).max if fill(block, found) else np.False_
        if found is not part:
            _narrow(found, is_missing, part)
        if is_missing.any():
            mask = np.zeros(len(moves), bool) if mask is None else mask
            mask[block.rows] = is_missing
    if mask is None:
        return moves.reshape(shape)
    return np.ma.MaskedArray(
        moves.reshape(shape), mask.reshape(shape), fill_value=np.iinfo(wanted).max
    )


def _narrow(found: NDArray[Any], is_missing: Any, part: NDArray[Any]) -> None:
    """The maximum stays free, to stand for a missing answer in `.filled()`."""
    longest = int(np.where(is_missing, 0, found).max())
    if longest >= np.iinfo(part.dtype).max:
        raise OverflowError(
            f"a distance of {longest} does not fit {part.dtype}, whose maximum stands for no answer"
        )
    part[:] = found
    part[is_missing] = ~part.dtype.type(0)
