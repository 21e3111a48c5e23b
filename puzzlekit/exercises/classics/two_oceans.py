"""`two_oceans(heights)` returns a list of the cells, each as `[row, col]` and in any order, from
which rain can reach both oceans. The Pacific lies along the top and left edges of the grid, and the
Atlantic along the bottom and right. Water flows up, down, left or right to a cell that is no
higher, and from any cell on an edge into the ocean there. Heights are from 0 to 100,000, and the
grid is at most 200×200.
"""

import operator
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from puzzlekit.exercises.kit import Args, Exercise, Growth, Rows
from puzzlekit.exercises.kit.boards import (
    cell_values,
    filled,
    in_every_view,
    last_cell,
    parse,
    within_limits,
)
from puzzlekit.exercises.kit.random_boards import (
    SMALL_RUNS,
    random_board,
    random_shape,
    random_terrain,
)
from puzzlekit.grid import RIGHT_AND_DOWN, STEPS, Cell, Steps, cells_of, neighbours_in
from puzzlekit.judge import arg_types
from puzzlekit.show import Picture


def two_oceans(heights: list[list[int]]) -> list[list[int]]:
    rows, cols = len(heights), len(heights[0])

    def climb(seen: set) -> None:
        stack = list(seen)
        while stack:
            r, c = stack.pop()
            for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                inside = 0 <= nr < rows and 0 <= nc < cols
                if inside and (nr, nc) not in seen and heights[nr][nc] >= heights[r][c]:
                    seen.add((nr, nc))
                    stack.append((nr, nc))

    pacific = {(0, c) for c in range(cols)} | {(r, 0) for r in range(rows)}
    atlantic = {(rows - 1, c) for c in range(cols)} | {(r, cols - 1) for r in range(rows)}
    climb(pacific)
    climb(atlantic)
    return [[r, c] for r, c in sorted(pacific & atlantic)]


def drained(
    heights: Rows,
    flows: Callable[[int, int], bool] = operator.ge,
    steps: tuple[Steps, Steps] = (STEPS, STEPS),
) -> list[set[Cell]]:
    """The cells that drain to the Pacific, and those that drain to the Atlantic.

    The rain is followed downhill from each cell, by the `steps` that are allowed for that ocean.
    """
    height = cell_values(heights)

    def reaches(start: Cell, corner: Cell, steps: Steps) -> bool:
        wet = [start]
        for cell in wet:
            if cell[0] == corner[0] or cell[1] == corner[1]:
                return True
            around = neighbours_in(cell, height, steps)
            wet += [x for x in around if x not in wet and flows(height[cell], height[x])]
        return False

    oceans = zip([(0, 0), last_cell(heights)], steps)
    return [{cell for cell in height if reaches(cell, *ocean)} for ocean in oceans]


def by_following_the_rain(heights: Rows, **flaws: Any) -> list[Cell]:
    pacific, atlantic = drained(heights, **flaws)
    return sorted(pacific & atlantic)


def needs_a_drop(heights: Rows) -> list[Cell]:
    """water does not flow between cells of equal height"""
    return by_following_the_rain(heights, flows=operator.gt)


def floods_downhill(heights: Rows) -> list[Cell]:
    """the comparison is the wrong way round: a search that starts at the ocean must go uphill"""
    return by_following_the_rain(heights, flows=operator.le)


def heads_for_the_coast(heights: Rows) -> list[Cell]:
    """water goes only up or left to the Pacific, and only down or right to the Atlantic, but a
    river can wind
    """
    return by_following_the_rain(heights, steps=([(-1, 0), (0, -1)], RIGHT_AND_DOWN))


def takes_either_ocean(heights: Rows) -> list[Cell]:
    """a cell is listed if it drains to either ocean, and not only if it drains to both"""
    pacific, atlantic = drained(heights)
    return sorted(pacific | atlantic)


def marks_nothing(heights: Rows) -> list[list[int]]:
    """cells that have been reached are entered again, so two of equal height call each other for
    ever
    """
    cells = set(cells_of(heights))

    def climb(r: int, c: int) -> None:
        for nr, nc in neighbours_in((r, c), cells):
            if heights[nr][nc] >= heights[r][c]:
                climb(nr, nc)

    for cell in cells:
        if len(neighbours_in(cell, cells)) < 4:
            climb(*cell)
    return two_oceans(heights)


def traps() -> Iterator[Args]:
    small = "0 00 01 12/43 11/11 010/101 111/101/111 000/010/000 123/894/765"
    rivers = "99999/92349/91959/90969/90999 9999999/9345679/9299989/9109999/9909999"
    yield from in_every_view(f"{small} {rivers}")
    yield ([[100_000, 100_000], [100_000, 0]],)


def generate(rng: Random, most: int) -> Args:
    if rng.random() < 0.3:  # level valleys, which wind between ridges
        return (random_terrain(rng, most, 0, 1),)
    return (random_board(rng, *random_shape(rng, most), range(rng.choice([3, 5, 10]))),)


def basin(n: int) -> Args:
    """A level plain with a rim. Rain wanders over all of it, and never gets out."""
    return ([[1] * n, *([1, *row, 1] for row in filled(n - 2, n - 2, 0)), [1] * n],)


def draw(heights: Rows) -> Any:
    pacific, atlantic = drained(heights)
    return (
        Picture(heights, "Drains to the Pacific", frontier=pacific, style="numbers")
        | Picture(heights, "Drains to the Atlantic", frontier=atlantic, style="numbers")
        | Picture(heights, "Drains to both", frontier=pacific & atlantic, style="numbers")
    )


EXERCISE = Exercise(
    two_oceans,
    examples=[(parse("1243/2551/4312", int),)],
    valid=lambda heights: within_limits(heights, 200, range(100_001)),
    traps=traps,
    generate=generate,
    runs=SMALL_RUNS,
    kinds={"heights": arg_types.GridArg([0, 1, 2])},
    any_order=True,
    growth=Growth("an n×n plain inside a rim", (5, 10, 20), basin),
    mistakes=[
        needs_a_drop,
        floods_downhill,
        heads_for_the_coast,
        takes_either_ocean,
        marks_nothing,
    ],
    oracle=by_following_the_rain,
    draw=draw,
    number=417,
    title="Pacific Atlantic Water Flow",
    level="medium",
    technique="flood fill",
    lesson="09_flood_fill",
    place=5,
    hints=[
        "A search from every cell repeats a lot of work. Where else could a search start?",
        "Start at an ocean and go uphill. Every cell that you reach drains into that ocean.",
        "Flood once from each coast, each with its own set, stepping to cells that are at least as "
        "high. Return the cells that are in both sets.",
    ],
    complexity="O(RC) time and space for the two floods, on R rows and C columns. Sorting the "
    "result only makes it easier to read.",
)
