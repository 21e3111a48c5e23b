"""`neighbours(cell, rows, cols)` returns a list of the cells that share a side with `cell` on a
board of `rows` by `cols`, in any order. A cell is `(row, col)`, counted from zero.
"""

from collections.abc import Iterator
from itertools import product

from puzzlekit.exercises.kit import Args, Exercise, Growth
from puzzlekit.exercises.kit.boards import filled, sizes
from puzzlekit.grid import STEPS, Cell
from puzzlekit.show import Picture


def neighbours(cell: tuple, rows: int, cols: int) -> list[tuple]:
    r, c = cell
    around = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
    return [(r, c) for r, c in around if 0 <= r < rows and 0 <= c < cols]


def by_distance(cell: Cell, rows: int, cols: int) -> list[Cell]:
    everywhere = product(range(rows), range(cols))
    return [(r, c) for r, c in everywhere if abs(r - cell[0]) + abs(c - cell[1]) == 1]


def no_lower_bound(cell: Cell, rows: int, cols: int) -> list[Cell]:
    """row and column -1 are taken to be on the board"""
    around = [(cell[0] + dr, cell[1] + dc) for dr, dc in STEPS]
    return [(r, c) for r, c in around if r < rows and c < cols]


def swaps_the_sides(cell: Cell, rows: int, cols: int) -> list[Cell]:
    """rows are tested against `cols`, and columns against `rows`"""
    return neighbours(cell, cols, rows)


def traps() -> Iterator[Args]:
    for rows, cols in sizes(4, 5):
        yield from ((cell, rows, cols) for cell in product(range(rows), range(cols)))


def draw(cell: Cell, rows: int, cols: int) -> Picture:
    around = neighbours(cell, rows, cols)
    return Picture(filled(rows, cols, 0), "The neighbours", current=cell, frontier=around)


EXERCISE = Exercise(
    neighbours,
    examples=[((0, 2), 3, 3)],
    traps=traps,
    any_order=True,
    growth=Growth("an n×n board", (5, 10, 20), lambda n: ((2, 2), n, n)),
    mistakes=[no_lower_bound, swaps_the_sides],
    oracle=by_distance,
    draw=draw,
    level="warm-up",
    technique="grid basics",
    lesson="00_start",
    place=1,
    hints=[
        "There are four candidates: up, right, down and left.",
        "Build all four first, and then keep those that are on the board.",
        "Python accepts an index of -1, so test both ends: `0 <= r < rows and 0 <= c < cols`.",
    ],
    complexity="O(1) time and space.",
)
