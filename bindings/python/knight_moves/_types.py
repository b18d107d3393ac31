"""The types of the arguments and the answers."""

from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

Pair: TypeAlias = tuple[SupportsIndex, SupportsIndex] | list[int] | NDArray[np.integer[Any]]
Square: TypeAlias = Pair | str | SupportsIndex
Distances: TypeAlias = NDArray[np.unsignedinteger[Any]]


class Settings(TypedDict, total=False):
    """The keyword arguments of every function."""

    board: Pair | str | SupportsIndex | None
    leaper: Pair | str | None
    avoid: Iterable[Square] | None
    maze: str | ArrayLike | Sequence[Sequence[bool]] | None
    legend: str | None
