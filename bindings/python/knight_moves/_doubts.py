"""Arrays and tables that are read by position, though they may well mean something else.

Programs rely on that reading, so these are warnings and not errors.
"""

from __future__ import annotations

import warnings
from typing import Any

import numpy as np

_SWAPPED = (("y", "x"), ("row", "col"), ("row", "column"), ("r", "c"), ("rank", "file"))


def check_labels(table: Any, name: str) -> None:
    """A data frame of two columns, or one of its rows, whose labels put y first."""
    labels = table.columns if table.ndim == 2 else table.index
    if len(labels) == 2 and tuple(str(label).lower() for label in labels) in _SWAPPED:
        first, second = labels
        _warn(f"{name} is read as x, y, but has {first!r} first; write [[{second!r}, {first!r}]]")


def check_column(column: Any, name: str) -> None:
    """A column of square numbers that has just two rows has the shape of one pair."""
    if column.shape == (2,) and column.index.dtype.kind in "iu" and column.between(0, 63).all():
        _warn(
            f"{name} is read as one square (x, y): write tuple({name}) for that, "
            "or square_numbers=True for two"
        )


def check_tuple(given: Any, name: str) -> None:
    """`np.nonzero` gives all of one coordinate, and then all of the other."""
    if len(given) == 2 and all(_is_column_of_two(part) for part in given):
        _warn(
            f"{name} is read as two squares: write list({name}) for that, "
            "or np.column_stack((xs, ys)) if these are the columns x and y"
        )


def _is_column_of_two(part: Any) -> bool:
    return getattr(part, "shape", None) == (2,) and np.asarray(part).dtype.kind in "iu"


def _warn(message: str) -> None:
    warnings.warn(message, UserWarning, stacklevel=3)
