"""Random boards, for an exercise's `generate`. `most` is roughly the largest number of cells."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from puzzlekit.exercises.kit.boards import filled
from puzzlekit.grid import STEPS, Cell, Rows, Steps, cells_of, neighbours_in

SMALL_RUNS = (20, 500), (64, 120)  # for `runs`: boards on which a recursive DFS is never too deep


def random_shape(rng: Random, most: int, longest: int = 12) -> tuple[int, int]:
    """A number of rows and a number of columns. Larger shapes are more likely."""
    rows = max(rng.randint(1, min(int(most**0.5) + 1, longest)) for _ in range(2))
    widest = min(max(most // rows, 2), longest)
    cols = max(rng.randint(1 + (rows == 1), widest) for _ in range(2))
    return (rows, cols) if rng.random() < 0.5 else (cols, rows)


def random_side(rng: Random, most: int) -> int:
    """The side of a square board."""
    longest = int(most**0.5) + 1
    return rng.randint(longest - 2, longest)


def random_board(rng: Random, rows: int, cols: int, values: Sequence[Any]) -> Rows:
    """A board with its own random mix of the values. A value that is repeated is more common."""
    weights = [rng.uniform(0.25, 1) for _ in values]
    return [rng.choices(values, weights, k=cols) for _ in range(rows)]


def weighted_board(rng: Random, most: int, weights: Mapping[Any, float], planted: str = "") -> Rows:
    """A board with roughly these shares of each value, and one cell for each `planted` letter."""
    rows, cols = random_shape(rng, most)
    shares = [weight * rng.uniform(0.3, 1.7) for weight in weights.values()]
    cells = rng.choices(list(weights), shares, k=rows * cols)
    for place, value in zip(rng.sample(range(rows * cols), rows * cols), planted):
        cells[place] = value
    return [cells[r * cols : (r + 1) * cols] for r in range(rows)]


def random_maze(rng: Random, rows: int, cols: int, steps: Steps = STEPS) -> Rows:
    """Winding corridors (0) through walls (1), from the top left. A few walls are then opened."""
    maze = filled(rows, cols, 1)
    cells, stack = set(cells_of(maze)), [(0, 0)]
    opened: set[Cell] = set()
    while stack:
        cell = stack.pop()
        if cell not in opened and len(neighbours_in(cell, opened, steps)) <= 1:
            opened.add(cell)
            onward = neighbours_in(cell, cells, steps)
            rng.shuffle(onward)
            stack += onward
    for r, c in *opened, *rng.choices(cells_of(maze), k=rng.randrange(3)):
        maze[r][c] = 0
    return maze


def random_terrain(rng: Random, most: int, passable: Any, blocked: Any, longest: int = 12) -> Rows:
    """A board of two values: either a random mix, or a maze."""
    rows, cols = random_shape(rng, most, longest)
    if rng.random() < 0.7:
        return random_board(rng, rows, cols, [passable, blocked])
    return [[blocked if x else passable for x in row] for row in random_maze(rng, rows, cols)]
