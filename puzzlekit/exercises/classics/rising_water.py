"""`rising_water(grid)` returns the lowest water level at which you can swim from the top left of a
square grid to the bottom right. Each cell holds the height of its ground. You can swim up, down,
left or right, as far as you like, over cells that are no higher than the water; that goes for both
corners too. An n×n grid holds each height from 0 to n² − 1 once, and `n` is from 1 to 50.
"""

import heapq
import operator
from collections.abc import Callable, Iterator
from random import Random

from puzzlekit.exercises.kit import Args, Exercise, Growth, Rows, versions
from puzzlekit.exercises.kit.boards import (
    ORDERS,
    cell_values,
    cells_with,
    in_every_view,
    last_cell,
    table_of,
)
from puzzlekit.exercises.kit.random_boards import random_board, random_maze, random_side
from puzzlekit.grid import RIGHT_AND_DOWN, STEPS, Steps, cells_of
from puzzlekit.judge import arg_types
from puzzlekit.search import bellman_ford, bfs, grid_moves
from puzzlekit.show import Picture


def rising_water(grid: list[list[int]]) -> int:
    n = len(grid)
    seen = {(0, 0)}
    heap = [(grid[0][0], 0, 0)]  # the level that it takes to reach a cell, then its row and column
    while True:
        level, r, c = heapq.heappop(heap)
        if r == n - 1 and c == n - 1:
            return level
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in seen:
                seen.add((nr, nc))  # levels only rise, so no later arrival can be better
                heapq.heappush(heap, (max(level, grid[nr][nc]), nr, nc))


def by_relaxing(grid: Rows, steps: Steps = STEPS, combine: Callable = max) -> int:
    moves = grid_moves(cell_values(grid), steps)
    return bellman_ford({(0, 0): grid[0][0]}, moves, combine).dist[last_cell(grid)]


def never_turns_back(grid: Rows) -> int:
    """the route goes only right and down, as in a table, but it may have to go up or left"""
    return by_relaxing(grid, RIGHT_AND_DOWN)


@versions(steps=ORDERS)
def trusts_the_first_arrival(grid: Rows, steps: Steps = STEPS) -> int:
    """a plain queue is used, so the route with the fewest steps wins, and not the lowest"""
    route = bfs([(0, 0)], cells_of(grid), steps).route_to(last_cell(grid))
    return max(grid[r][c] for r, c in route)


def adds_the_heights(grid: Rows) -> int:
    """the heights along a route are added up, but only the highest matters"""
    return by_relaxing(grid, combine=operator.add)


@versions(corner=(0, -1))
def overlooks_a_corner(grid: Rows, corner: int = 0) -> int:
    """the height of the first or the last cell is left out, but the water must cover both"""
    grid[corner][corner] = 0
    return rising_water(grid)


def forgets_the_peak(grid: Rows) -> int:
    """the last cell's height is returned, and not the highest on the way to it"""
    return grid[-1][-1]


def valid(grid: Rows) -> bool:
    n = len(grid)
    heights = sorted(x for row in grid for x in row)
    return 1 <= n <= 50 and len(grid[0]) == n and heights == list(range(n * n))


def ranked(grid: Rows, tie_break: Callable[[], float] = float) -> Args:
    """The grid with its heights numbered from 0, in the same order."""
    order = sorted(cells_of(grid), key=lambda cell: (grid[cell[0]][cell[1]], tie_break()))
    return (table_of(grid, {cell: rank for rank, cell in enumerate(order)}),)


def traps() -> Iterator[Args]:
    small = "0 01/23 03/21 02/31 012/783/654 081/273/645"
    valleys = "01000/01010/01010/00010/11110 000000/111110/000010/011000/011111/000000"
    for (grid,) in in_every_view(f"{small} {valleys}"):
        yield ranked(grid)


def generate(rng: Random, most: int) -> Args:
    """Noise, or winding valleys. The corners are mostly low, or they would decide the answer."""
    n = random_side(rng, most)
    grid = random_maze(rng, n, n) if rng.random() < 0.6 else random_board(rng, n, n, [0])
    if rng.random() < 0.7:
        grid[0][0] = grid[-1][-1] = -1
    return ranked(grid, rng.random)


def behind_a_ridge(n: int) -> Args:
    """A slope that floods a cell at a time. The goal is low, but the highest cells ring it."""
    grid = [[r * n + c for c in range(n)] for r in range(n)]
    grid[-1][-1] = 0
    grid[-1][-2] = grid[-2][-1] = n * n
    return ranked(grid)


def draw(grid: Rows) -> Picture:
    level = rising_water(grid)
    tree = bfs([(0, 0)], cells_with(grid, *range(level + 1)))
    path, [peak] = tree.route_to(last_cell(grid)), cells_with(grid, level)
    caption = f"A lowest route: its peak is {level}"
    return Picture(grid, caption, path=path, current=peak, style="numbers")


EXERCISE = Exercise(
    rising_water,
    examples=[([[0, 7, 6], [2, 8, 3], [5, 1, 4]],)],
    valid=valid,
    traps=traps,
    generate=generate,
    runs=[(16, 400), (42, 150)],
    kinds={"grid": arg_types.GridArg(simplifies=False)},
    mend=ranked,
    growth=Growth("an n×n slope with a ridge round the goal", (4, 8, 16), behind_a_ridge),
    mistakes=[
        never_turns_back,
        trusts_the_first_arrival,
        adds_the_heights,
        overlooks_a_corner,
        forgets_the_peak,
    ],
    oracle=by_relaxing,
    draw=draw,
    number=778,
    title="Swim in Rising Water",
    level="hard",
    technique="shortest paths",
    lesson="10_shortest_paths",
    place=7,
    hints=[
        "A route costs as much as its highest cell, however long it is. So the first arrival of a "
        "plain BFS need not be the best.",
        "Always go on from the cell that can be reached at the lowest level. That is Dijkstra's "
        "method, with a heap in place of the queue.",
        "Keep (level, row, column) in the heap. A neighbour's level is the larger of yours and its "
        "own height. Stop when the goal comes out.",
    ],
    complexity="O(n² log n) time and O(n²) space, on an n×n grid. A binary search on the level, "
    "with a flood for each guess, costs the same.",
)
