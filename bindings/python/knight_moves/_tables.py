"""The columns and frames of pandas, polars and Arrow, none of which the package imports."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core
from ._arrays import integers, signed

if TYPE_CHECKING:
    from numpy.typing import NDArray


def is_frame(given: Any) -> bool:
    return hasattr(type(given), "columns")


def unnested(given: Any) -> Any:
    """A MultiIndex of pandas and a column of records of polars are frames in all but type."""
    if hasattr(type(given), "levels"):
        return given.to_frame(index=False)
    has_fields = getattr(getattr(given, "dtype", None), "fields", None)
    return given.struct.unnest() if has_fields and _core.is_column(given) else given


def labels(table: Any) -> tuple[Any, ...]:
    """Those of a frame's columns, or of the entries of a row from pandas."""
    if is_frame(table):
        return tuple(table.column_names if hasattr(type(table), "column_names") else table.columns)
    return tuple(table.index) if hasattr(table, "iloc") and len(table) == 2 else ()


def from_column(column: Any) -> NDArray[Any]:
    """The gaps are taken out first, or NumPy would get the integers as floats."""
    is_pandas = hasattr(column, "isna")
    gaps = np.asarray(column.isna() if is_pandas else column.is_null(), bool)
    if not gaps.any():
        return np.asarray(column)
    present = np.asarray(column[~gaps] if is_pandas else column.filter(~gaps))
    whole = np.ma.MaskedArray(np.zeros((len(gaps), *present.shape[1:]), present.dtype), True)
    whole[~gaps] = present
    return whole


def from_frame(frame: Any, name: str) -> NDArray[Any]:
    """It is read by columns, as the common type of two may be a float."""
    if hasattr(frame, "iloc"):
        # With one of NumPy's own types throughout, pandas need not copy.
        if len(dtypes := set(frame.dtypes)) == 1 and isinstance(dtypes.pop(), np.dtype):
            return np.asarray(frame)
        columns = [from_column(column) for _, column in frame.items()]
    else:
        columns = [from_column(frame[label]) for label in labels(frame)]
    if len({column.dtype for column in columns}) > 1:
        are_numbers = all(column.dtype.kind in "iuf" for column in columns)
        columns = [
            signed(integers(it, name)) if are_numbers else it.astype(object) for it in columns
        ]
    stack = np.ma.stack if any(map(np.ma.is_masked, columns)) else np.stack
    whole: NDArray[Any] = stack(columns, axis=-1)
    return whole


def check_indexes(starts: Any, goals: Any) -> None:
    """pandas pairs rows by their index, and NumPy by their position."""
    if hasattr(starts, "iloc") and hasattr(goals, "iloc") and not starts.index.equals(goals.index):
        raise TypeError(
            "the starts and the goals have different indexes: write goals.reindex(starts.index) "
            "to pair them by index, or goals.set_axis(starts.index) to pair them by position"
        )
