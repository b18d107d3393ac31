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


def integer_type(dtype: DTypeLike | None) -> np.dtype[Any]:
    wanted: np.dtype[Any] = np.dtype(np.int64 if dtype is None else dtype)
    if wanted.kind not in "iu":
        raise TypeError(f"dtype must be an integer type, not {wanted}")
    return wanted


def gather(
    shape: tuple[int, ...],
    fill: Callable[[Block, NDArray[Any]], int],
    natural: np.dtype[Any],
    wanted: np.dtype[Any],
    *,
    is_masked: bool,
) -> Distances:
    """The answers that `fill` writes in the unsigned `natural` type, in the `wanted` one.

    `fill` gives a number that no answer exceeds. In both types, the maximum stands for no answer.
    """
    moves = np.empty(math.prod(shape), wanted)
    mask = np.zeros(len(moves), bool) if is_masked else None
    is_in_place = wanted.isnative and wanted.itemsize == natural.itemsize
    for block in blocks(shape):
        part = moves[block.rows]
        found = part.view(natural) if is_in_place else np.empty(len(part), natural)
        bound = fill(block, found)
        if not is_in_place:
            part[:] = found
        if bound < min(np.iinfo(natural).max, np.iinfo(wanted).max):
            continue
        is_missing = found == np.iinfo(natural).max
        if (longest := int(np.where(is_missing, 0, found).max())) >= np.iinfo(wanted).max:
            raise OverflowError(
                f"a distance of {longest} does not fit {wanted}, whose maximum stands for "
                "no answer; ask for a larger dtype, such as np.uint64"
            )
        if is_missing.any():
            # Another thread may have set a wall since the call began.
            mask = np.zeros(len(moves), bool) if mask is None else mask
            mask[block.rows], part[is_missing] = is_missing, np.iinfo(wanted).max
    if mask is None:
        return moves.reshape(shape)
    return np.ma.MaskedArray(
        moves.reshape(shape), mask.reshape(shape), fill_value=np.iinfo(wanted).max
    )
