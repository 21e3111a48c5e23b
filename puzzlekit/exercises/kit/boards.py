"""Boards for traps and generators.

Most slips show on few random boards. So a generator plants the thing to be found, and then often
spoils it a little; and a trap is tried in all eight rotations and reflections, since many slips
show for only some orders of directions.
"""

from collections.abc import Callable, Iterator
from itertools import permutations, product
from random import Random
from typing import Any

from puzzlekit.grid import KING_STEPS as KING_STEPS
from puzzlekit.grid import STEPS, Cell, Rows
from puzzlekit.grid import cells_of as cells_of
from puzzlekit.grid import random_walk as walk  # noqa: F401

ORDERS = tuple(permutations(STEPS))  # every order in which a search might try the directions


def parse(text: str, read: Callable[[str], Any] = str) -> Rows:
    """The board that is written as `row/row`, with one character a cell.

    >>> parse("01/10", int)
    [[0, 1], [1, 0]]
    """
    return [list(map(read, row)) for row in text.split("/")]


def filled(rows: int, cols: int, value: object) -> Rows:
    return [[value] * cols for _ in range(rows)]


def views(grid: Rows) -> Iterator[Rows]:
    """The grid's different rotations and reflections."""
    seen = []
    for _ in range(4):
        for view in grid, grid[::-1]:
            if view not in seen:
                seen.append(view)
                yield [row[:] for row in view]
        grid = [list(row) for row in zip(*grid[::-1])]


def sizes(*most: int) -> list[tuple[int, ...]]:
    """Every tuple of numbers from 1 up to these, the smallest first."""
    return sorted(product(*(range(1, n + 1) for n in most)), key=sum)


def shape(rng: Random, most: int, longest: int = 12) -> tuple[int, int]:
    """Rows and columns for about `most` cells at most, with the roomier shapes more likely."""
    rows = max(rng.randint(1, min(int(most**0.5) + 1, longest)) for _ in range(2))
    widest = min(max(most // rows, 2), longest)
    cols = max(rng.randint(1 + (rows == 1), widest) for _ in range(2))
    return (rows, cols) if rng.random() < 0.5 else (cols, rows)


def snake(rows: int, cols: int) -> list[Cell]:
    """The path that runs along the first row, back along the second, and so on."""
    return [(r, cols - 1 - c if r % 2 else c) for r in range(rows) for c in range(cols)]
