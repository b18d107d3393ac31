"""The package beside the textbook formula, a table's work, and how long Ctrl-C can wait."""

import contextlib
import signal
import time
import timeit
from collections.abc import Callable

import numpy as np
import pandas as pd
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


def seconds(work: Callable[[], object], calls: int) -> float:
    return min(timeit.repeat(work, timer=time.process_time, number=calls, repeat=20)) / calls


def nanoseconds(work: Callable[[], object], calls: int, items: int) -> str:
    return f"{seconds(work, calls) / items * 1e9:.1f}"


def longest_wait(work: Callable[[], object]) -> float:
    """The most CPU time that passes without a turn for a signal handler."""
    turns = [time.process_time()]
    signal.signal(signal.SIGPROF, lambda *_: turns.append(time.process_time()))
    signal.setitimer(signal.ITIMER_PROF, 0.01, 0.01)
    with contextlib.suppress(RuntimeError):
        _answer = work()
    signal.setitimer(signal.ITIMER_PROF, 0)
    return float(np.diff([*turns, time.process_time()]).max())


def beside_the_textbook() -> None:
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


def tables() -> None:
    dice = np.random.default_rng(1)
    names = [file + rank for file in "abcdefgh" for rank in "12345678"]
    table = pd.DataFrame({"start": dice.choice(names, 10**6), "goal": dice.choice(names, 10**6)})
    walls = dice.random((1000, 1000)) < 0.2
    walls[501, 502] = False
    solver = knight_moves.Solver(maze=walls)
    print("\n| Python | Time |\n|---|--:|")
    spent = seconds(lambda: knight_moves.distances(table.start, table.goal), 1)
    print(f"| `distances` of a million rows of two names, from pandas | {spent * 1e3:.0f} ms |")
    spent = seconds(lambda: solver.distance((500, 500), (502, 501)), 1000)
    print(f"| a one-move question to a `Solver` of 1000×1000, 20% walls | {spent * 1e6:.1f} µs |")


def waits() -> None:
    side = 11_000
    walls = np.random.default_rng(1).integers(0, 4, (side, side), np.uint8) == 0
    walls[-1, -1] = False
    far, text = (side - 1, side - 1), ("#..." * (side // 4) + "\n") * side
    pairs = np.ones((20_000, 2), np.int8)
    listed, scattered = [(1, 2)] * 10**7, [(x, 99 * x) for x in range(9, 3 * 10**6)]
    calls: list[Callable[[], object]] = [
        lambda: knight_moves.distance((5, 5), far, maze=walls),
        lambda: knight_moves.route((5, 5), far, maze=text, top_down=False, leaper="horse"),
        lambda: knight_moves.count_routes((5, 5), far, maze=walls),
        lambda: knight_moves.count_routes((0, 0), (400_000, 400_000)),
        lambda: knight_moves.distance_field((5, 5), maze=walls, leaper="zebra"),
        lambda: knight_moves.distances(pairs[:, None], pairs[None], dtype=np.uint8),
        lambda: knight_moves.distances(listed, (0, 0)),
        lambda: knight_moves.distance((0, 0), (1, 2), avoid=scattered),
        lambda: knight_moves.route((0, 0), (8_000_000, 0)),
        lambda: knight_moves.route((0, 0), visit=[(97 * i, i * i) for i in range(1, 21)]),
    ]
    longest = max(map(longest_wait, calls))
    print(
        f"| Ctrl-C's longest wait, in {len(calls)} of the largest calls | {longest * 1e3:.0f} ms |"
    )


if __name__ == "__main__":
    beside_the_textbook()
    tables()
    waits()
