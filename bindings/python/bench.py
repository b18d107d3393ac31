"""The package beside the textbook formula, in NumPy and in pure Python."""

import timeit
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

import knight_moves


def textbook(start: tuple[int, int], goal: tuple[int, int]) -> int:
    x, y = abs(start[0] - goal[0]), abs(start[1] - goal[1])
    if x < y:
        x, y = y, x
    if x == 1 and y == 0:
        return 3
    if x == 2 and y == 2:
        return 4
    bound = max((x + 1) // 2, (x + y + 2) // 3)
    return bound + (bound + x + y) % 2


def textbook_in_numpy(starts: NDArray[np.int64], goals: NDArray[np.int64]) -> NDArray[np.int64]:
    gaps = np.abs(starts - goals)
    x, y = np.maximum(gaps[:, 0], gaps[:, 1]), np.minimum(gaps[:, 0], gaps[:, 1])
    total = x + y
    moves: NDArray[np.int64] = np.maximum((x + 1) >> 1, (total + 2) // 3)
    moves += (moves + total) & 1
    moves[2 * x - y == 2] += 2
    return moves


def nanoseconds(work: Callable[[], object], calls: int, items: int) -> str:
    return f"{min(timeit.repeat(work, number=calls, repeat=20)) / calls / items * 1e9:.1f}"


def main() -> None:
    starts, goals = np.random.default_rng(1).integers(-(10**6), 10**6, (2, 10**6, 2))
    start, goal = (12, -345), (6789, 1000)
    assert (knight_moves.distances(starts, goals) == textbook_in_numpy(starts, goals)).all()
    assert knight_moves.distance(start, goal) == textbook(start, goal)
    ours = knight_moves.distance
    print("| Python, ns a pair | a million `int64` pairs | one call |\n|---|--:|--:|")
    batch = nanoseconds(lambda: knight_moves.distances(starts, goals), 3, len(starts))
    print(f"| `knight_moves` | {batch} | {nanoseconds(lambda: ours(start, goal), 10**5, 1)} |")
    batch = nanoseconds(lambda: textbook_in_numpy(starts, goals), 3, len(starts))
    print(f"| textbook | {batch} | {nanoseconds(lambda: textbook(start, goal), 10**5, 1)} |")


if __name__ == "__main__":
    main()
