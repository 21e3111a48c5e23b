"""The inputs that are one step smaller than a given one."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from puzzlekit.practice.exercises.cases import Args, cells_of


def is_grid(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], list)


def smaller(args: Args) -> Iterator[Args]:
    """Lose a row or a column; or a letter, an item or one from a number; or a tile or two."""
    grid, rest = args[0], args[1:]
    if is_grid(grid):
        for axis, side in enumerate([len(grid), len(grid[0])]):
            for i in range(side if side > 1 else 0):
                cut = [_without(row, i) for row in grid] if axis else _without(grid, i)
                try:
                    yield cut, *_shifted(rest, axis, i)
                except LookupError:
                    continue
    for k, value in enumerate(args):
        if isinstance(value, (str, list)) and not is_grid(value) and len(value) > 1:
            yield from ((*args[:k], _without(value, i), *args[k + 1 :]) for i in range(len(value)))
        elif isinstance(value, int) and value > 1:
            yield *args[:k], value - 1, *args[k + 1 :]
    if is_grid(grid) and isinstance(grid[0][0], int):
        tiles = [(r, c) for r, c in cells_of(grid) if grid[r][c]]
        twins = [(a, b) for a, b in combinations(tiles, 2) if grid[a[0]][a[1]] == grid[b[0]][b[1]]]
        for gone in [*combinations(tiles, 1), *twins]:
            rows = [row[:] for row in grid]
            for r, c in gone:
                rows[r][c] = 0
            yield rows, *rest


def _without(items: Any, i: int) -> Any:
    return items[:i] + items[i + 1 :]


def _shifted(value: Any, axis: int, i: int) -> Any:
    """`value` with its cells renumbered, now that row or column i has gone."""
    if not isinstance(value, (tuple, list)):
        return value
    if not (value and isinstance(value[0], int)):
        return type(value)(_shifted(item, axis, i) for item in value)
    if value[axis] == i:
        raise LookupError("the cell has gone")
    return tuple(x - (k == axis and x > i) for k, x in enumerate(value))
