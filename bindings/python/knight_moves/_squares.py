"""The arguments of `distances`: arrays of pairs, of names, or of square numbers."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core, _tables
from ._arrays import from_list, integers, signed
from ._blocks import blocks

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ._blocks import Block
    from ._types import Style

_PAIR_OF_NUMBER = np.array([(number % 8, number // 8) for number in range(64)], np.int64)

# These are what pandas and polars call columns that have no names.
_NO_LABELS = {("0", "1"), ("column_0", "column_1")}


@dataclass(frozen=True)
class Squares:
    """An array of squares. Unless they are square numbers, its last axis is x, y."""

    array: NDArray[Any]
    style: Style | None
    """None if there are no squares to tell by."""
    gaps: NDArray[np.bool_] | None = None
    """Which squares are missing, if any is."""
    unclear_labels: tuple[Any, ...] = ()
    """Those of a frame that is read by position, as they do not name the axes."""

    @property
    def shape(self) -> tuple[int, ...]:
        return self.array.shape if self.style == "number" else self.array.shape[:-1]

    @property
    def dtype(self) -> np.dtype[Any]:
        """The type of a coordinate."""
        return (_PAIR_OF_NUMBER if self.style == "number" else self.array).dtype.newbyteorder("=")

    def broadcast_to(self, shape: tuple[int, ...]) -> Squares:
        whole = shape if self.style == "number" else (*shape, 2)
        gaps = None if self.gaps is None else np.broadcast_to(self.gaps, shape)
        return replace(self, array=np.broadcast_to(self.array, whole), gaps=gaps)

    def pairs(
        self, block: Block, kept: NDArray[Any] | None, dtype: np.dtype[Any], *, is_one_based: bool
    ) -> NDArray[Any]:
        """A block's `kept` rows as the N×2 array that the core reads, copied only if it must be."""
        part = self.array[block.place] if kept is None else self.array[block.place][kept]
        if self.style == "number":
            if (strays := part[(part < 0) | (part > 63)]).size:
                raise ValueError(f"square number {strays[0]} is not from 0 to 63")
            part = _PAIR_OF_NUMBER[part]
        if not np.can_cast(part.dtype, dtype):
            part = signed(part)
        pairs: NDArray[Any] = np.require(part, dtype, "A").reshape(-1, 2)
        if not is_one_based or self.style == "name":
            return pairs
        if pairs.min() == -(2**63):
            raise OverflowError(f"{pairs.min()} does not fit in 64 bits when counted from 1")
        return np.asarray(pairs - 1)


def read(given: Any, name: str, *, are_numbers: bool) -> Squares:
    """`name` is the argument's, for the errors."""
    if hasattr(given, "isdisjoint"):
        given = _in_order(given, name, are_numbers=are_numbers)
    if not are_numbers:
        _core.check_tuple(given, name)
    given = _tables.unnested(given)
    if squares := _parsed_once_each(given, name):
        return squares

    if _tables.is_frame(given):
        array = _tables.from_frame(given, name)
    elif _core.is_column(given):
        array = _tables.from_column(given)
    elif isinstance(given, list | tuple):
        array = from_list(given)
    else:
        array = given if isinstance(given, np.ma.MaskedArray) else np.asarray(given)

    labels = _tables.labels(given)
    is_row = array.ndim == 1 and _core.axis_order(labels) is not None
    is_bare = isinstance(given, tuple) or (isinstance(given, np.ndarray) and given.dtype != object)
    if not _holds_numbers(array, may_be_one_pair=is_row or is_bare):
        return _parsed(array, name)
    array = integers(array, name)
    gaps = np.ma.getmaskarray(array) if np.ma.is_masked(array) else None
    if are_numbers:
        return Squares(np.asarray(array), "number", gaps)
    if array.ndim == 1 and _core.is_column(given) and not is_row:
        raise TypeError(
            f"{name} is one column of numbers: write frame[['x', 'y']] for pairs, "
            f"square_numbers=True for square numbers, or tuple({name}) for one pair (x, y)"
        )
    if array.shape[-1:] != (2,) and _tables.is_frame(given):
        raise ValueError(f"{name} must have two columns: write frame[['x', 'y']]")
    if array.shape[-1:] != (2,):
        raise ValueError(
            f"{name} must have a last axis of 2, for x and y, but its shape is {array.shape}; "
            "for square numbers, write square_numbers=True"
        )
    pairs = Squares(np.asarray(array), "pair", None if gaps is None else np.asarray(gaps.any(-1)))
    return _by_labels(pairs, labels) if is_row or _tables.is_frame(given) else pairs


def _by_labels(pairs: Squares, labels: tuple[Any, ...]) -> Squares:
    if order := _core.axis_order(labels):
        is_y_first, has_rows = order
        array = pairs.array[..., ::-1] if is_y_first else pairs.array
        return Squares(array, "row" if has_rows else "pair", pairs.gaps)
    return pairs if tuple(map(str, labels)) in _NO_LABELS else replace(pairs, unclear_labels=labels)


def check_labels(first: Squares, second: Squares, *, is_symmetric: bool) -> None:
    """Refuses labels that leave the order of x and y open, unless no distance depends on it."""
    for one, other in ((first, second), (second, first)):
        is_diagonal = other.style != "number" and not other.shape and np.equal(*other.array)
        is_alike = is_diagonal or one.unclear_labels == other.unclear_labels
        if one.unclear_labels and not (is_symmetric and is_alike):
            raise TypeError(
                f"the labels {one.unclear_labels} do not say which column is x: "
                "name them x and y, or write frame.to_numpy() if x is first"
            )


def _in_order(squares: Any, name: str, *, are_numbers: bool) -> list[int]:
    """Of sets, only a bitboard such as chess.SquareSet has an order for the answers to follow."""
    if not hasattr(squares, "__index__"):
        raise TypeError(f"{name} is a set, which has no order; write sorted({name})")
    if not are_numbers:
        raise TypeError(f"{name} holds square numbers; write square_numbers=True")
    return list(squares)


def _holds_numbers(array: NDArray[Any], *, may_be_one_pair: bool) -> bool:
    """The first entry that is there tells. If none is, only rows of two are numbers."""
    if array.dtype.kind == "O":
        for entry in array.flat:
            if not _core.is_missing(entry):
                return isinstance(entry, int | float | np.number)
    elif array.dtype.kind in "SUT":
        return False
    elif array.size and not _are_all_gaps(array):
        return True
    return array.shape[-1:] == (2,) and (array.ndim > 1 or may_be_one_pair)


def _are_all_gaps(numbers: NDArray[Any]) -> bool:
    is_masked = np.ma.getmask(numbers)
    return bool(
        np.all(
            is_masked | np.isnan(np.asarray(numbers)) if numbers.dtype.kind == "f" else is_masked
        )
    )


def _parsed(array: NDArray[Any], name: str) -> Squares:
    pairs, gaps, style = np.empty((array.size, 2), np.int64), np.zeros(array.size, bool), None
    for place, rows in blocks(array.shape):
        column = _readable(array[place].reshape(-1))
        style = _core.read_squares(column, pairs[rows], gaps[rows], style, name, rows.start)
    marked = gaps.reshape(array.shape) if gaps.any() else None
    return Squares(pairs.reshape(*array.shape, 2), style, marked)


def _readable(column: NDArray[Any]) -> NDArray[Any]:
    """As objects, or as a row of code points for each text."""
    if np.ma.is_masked(column):
        text = np.asarray(column, str if column.dtype.kind == "S" else None).astype(object)
        text[np.ma.getmaskarray(column)] = None
        return text
    if column.dtype.kind not in "SU":
        return np.asarray(column, object)
    text = np.asarray(column, str)
    native = np.require(text, text.dtype.newbyteorder("="), ["A", "C"])
    return native.view(np.uint32).reshape(len(column), -1)


def _parsed_once_each(column: Any, name: str) -> Squares | None:
    """For a pandas column whose names are not yet Python's strings, which are slow to make.

    None for any other, and if a row is bad, which the usual reading then names.
    """
    dtype = getattr(column, "dtype", None)
    is_coded = hasattr(dtype, "categories") or getattr(dtype, "storage", None) == "pyarrow"
    if not is_coded or not hasattr(column, "factorize"):
        return None
    codes, distinct = column.factorize()
    if len(distinct) == 0:
        return None
    try:
        squares = _parsed(np.asarray(distinct, object), name)
    except (TypeError, ValueError, OverflowError):
        return None
    # A gap has the code −1.
    gaps = codes < 0 if squares.gaps is None else (codes < 0) | squares.gaps[codes]
    return Squares(squares.array.take(codes, axis=0), squares.style, gaps if gaps.any() else None)
