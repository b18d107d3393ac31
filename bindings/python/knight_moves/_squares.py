"""The arguments of `distances`: arrays of pairs, of names, or of square numbers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core, _doubts
from ._arrays import as_array, has_masked_entries
from ._blocks import blocks

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ._blocks import Block
    from ._types import Style

_PAIR_OF_NUMBER = np.array([(number % 8, number // 8) for number in range(64)], np.int64)


@dataclass(frozen=True)
class Squares:
    """An array of squares. Unless they are square numbers, its last axis is x, y."""

    array: NDArray[Any]
    style: Style | None
    """None if there are no squares to tell by."""

    @property
    def shape(self) -> tuple[int, ...]:
        return self.array.shape if self.style == "number" else self.array.shape[:-1]

    @property
    def dtype(self) -> np.dtype[Any]:
        """The type of a coordinate."""
        return (_PAIR_OF_NUMBER if self.style == "number" else self.array).dtype.newbyteorder("=")

    def broadcast_to(self, shape: tuple[int, ...]) -> Squares:
        whole = shape if self.style == "number" else (*shape, 2)
        return Squares(np.broadcast_to(self.array, whole), self.style)

    def pairs(self, block: Block, dtype: np.dtype[Any]) -> NDArray[Any]:
        """A block as the N×2 array that the core reads, copied only if it must be."""
        part = self.array[block.place]
        if self.style == "number":
            if (strays := part[(part < 0) | (part > 63)]).size:
                raise ValueError(f"square number {strays[0]} is not from 0 to 63")
            part = _PAIR_OF_NUMBER[part]
        if not np.can_cast(part.dtype, dtype) and int(part.max()) >= 2**63:
            raise OverflowError(f"{part.max()} does not fit in a signed 64-bit integer")
        return np.require(part, dtype, "A").reshape(-1, 2)


def read(given: Any, name: str, *, are_numbers: bool) -> Squares:
    """`name` is the argument's, for the errors."""
    if isinstance(given, list | tuple) and given and isinstance(given[0], str):
        return _parsed(np.fromiter(given, object, len(given)), name)
    if has_masked_entries(given):
        raise ValueError(f"{name} has masked entries, which are no squares")
    if hasattr(given, "isdisjoint"):
        given = _in_order(given, name, are_numbers=are_numbers)
    if squares := _parsed_once_each(given, name):
        return squares
    array = as_array(given)

    if array.shape == (0,):
        return Squares(np.empty((0, 2), np.int64), None)
    if array.dtype.kind in "SUT" or (array.dtype.kind == "O" and _starts_with_a_square(array)):
        return _parsed(array, name)
    if are_numbers:
        return Squares(_integers(array, given, name), "number")
    if array.shape[-1:] != (2,):
        raise ValueError(
            f"{name} must have a last axis of 2, for x and y, but its shape is {array.shape}; "
            "for square numbers, write square_numbers=True"
        )
    pairs = _integers(array, given, name)
    if isinstance(given, tuple):
        _doubts.check_tuple(given, name)
    elif hasattr(given, "iloc"):
        _doubts.check_labels(given, name)
        _doubts.check_column(given, name)
    return Squares(pairs, "pair")


def _in_order(squares: Any, name: str, *, are_numbers: bool) -> list[int]:
    """Of sets, only a bitboard such as chess.SquareSet has an order for the answers to follow."""
    if not hasattr(squares, "__index__"):
        raise TypeError(f"{name} is a set, which has no order; write sorted({name})")
    if not are_numbers:
        raise TypeError(f"{name} holds square numbers; write square_numbers=True")
    return list(squares)


def _starts_with_a_square(objects: NDArray[Any]) -> bool:
    return objects.size > 0 and not isinstance(objects.flat[0], int | np.integer)


def _parsed(array: NDArray[Any], name: str) -> Squares:
    pairs, style = np.empty((array.size, 2), np.int64), None
    for block in blocks(array.shape):
        column = _readable(array[block.place].reshape(-1))
        style = _core.read_squares(column, pairs[block.rows], style, name, block.rows.start)
    return Squares(pairs.reshape(*array.shape, 2), style)


def _readable(column: NDArray[Any]) -> NDArray[Any]:
    """As objects, or as a row of code points for each text."""
    if column.dtype.kind not in "SU":
        return column.astype(object, copy=False)
    text = column.astype(str, copy=False)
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
    if len(codes) == 0 or codes.min() < 0:
        return None
    try:
        squares = _parsed(np.asarray(distinct, object), name)
    except (TypeError, ValueError, OverflowError):
        return None
    return Squares(squares.array.take(codes, axis=0), squares.style)


def _integers(array: NDArray[Any], given: Any, name: str) -> NDArray[Any]:
    if array.dtype.kind in "iu":
        return array
    if array.dtype.kind == "f" and (gaps := np.argwhere(np.isnan(np.atleast_1d(array)))).size:
        raise TypeError(f"{name} has a missing value in row {gaps[0, 0]}")
    # NumPy turns integers that fit no one type into objects or floats.
    is_guessed = array.dtype.kind == "O" or not hasattr(given, "__array__")
    values = np.asarray(given, dtype=object).ravel().tolist() if is_guessed else []
    if not values or not all(type(value) is int for value in values):
        raise TypeError(f"{name} must hold integers or names, not {array.dtype}")
    if not all(-(2**63) <= value < 2**63 for value in values):
        raise OverflowError(f"{name} holds a number that does not fit in 64 bits")
    return np.array(values, np.int64).reshape(array.shape)
