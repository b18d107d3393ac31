"""The types of the arguments and the answers."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

Pair: TypeAlias = tuple[SupportsIndex, SupportsIndex] | list[int] | NDArray[np.integer[Any]]
Square: TypeAlias = Pair | str | SupportsIndex
Ends: TypeAlias = Square | Iterable[Square]
Column: TypeAlias = ArrayLike | Sequence[Square | None] | SupportsIndex | None
# As one Literal, stubtest would not take it for the union that mypy sees.
Style: TypeAlias = Literal["pair"] | Literal["name"] | Literal["number"] | Literal["row"]  # noqa: PYI030

# The settings decide whether the array is masked. Beside Any, a checker allows what a masked array
# has without asking for `isinstance`, and still finds a misspelt attribute.
Distances: TypeAlias = np.ma.MaskedArray[Any, np.dtype[np.integer[Any]]] | Any


class Position(Protocol):
    """Such as a chess.Board."""

    def fen(self) -> str: ...


class Settings(TypedDict, total=False):
    """The keyword arguments of every function."""

    board: Pair | str | SupportsIndex | None
    leaper: Pair | str | None
    moves: str | Iterable[Pair | Sequence[Pair]] | None
    avoid: Iterable[Square] | None
    maze: str | ArrayLike | Sequence[Sequence[bool]] | None
    legend: str | None
    top_down: bool | None
    one_based: bool
    fen: str | Position | None
    safe: bool
