"""`least_effort(heights)` returns the lowest effort of any route from the top-left cell to the
bottom-right cell. Each step goes up, down, left or right.

The effort of a step is the absolute difference between the heights of its two cells. The effort of
a route is the largest effort among its steps. A route with no steps has effort 0.

Each height is from 1 to 1,000,000, and the grid is at most 100×100.
"""

import heapq
import operator
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from puzzlekit.exercises.kit import Args, Exercise, Growth, Rows, versions
from puzzlekit.exercises.kit.boards import (
    ORDERS,
    cell_values,
    in_every_view,
    last_cell,
    parse,
    within_limits,
)
from puzzlekit.exercises.kit.random_boards import random_maze, random_shape
from puzzlekit.grid import RIGHT_AND_DOWN, STEPS, Cell, Steps, cells_of, neighbours_in
from puzzlekit.judge import arg_types
from puzzlekit.search import Moves, bellman_ford, bfs
from puzzlekit.show import Picture

HIGHEST = 1_000_000


def least_effort(heights: list[list[int]]) -> int:
    rows, cols = len(heights), len(heights[0])
    cost, heap = {}, [(0, (0, 0))]
    while heap:
        effort, (r, c) = heapq.heappop(heap)
        if (r, c) in cost:
            continue  # we already know the lowest effort for this cell
        cost[r, c] = effort  # mark a cell when it leaves the heap
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < rows and 0 <= nc < cols and (nr, nc) not in cost:
                step_cost = abs(heights[nr][nc] - heights[r][c])
                heapq.heappush(heap, (max(effort, step_cost), (nr, nc)))
    return cost[rows - 1, cols - 1]


def moves_on(heights: Rows, steps: Steps = STEPS, effort: Callable[[int], int] = abs) -> Moves:
    """The steps from each cell. `effort` turns a change in height into the price of a step."""
    height = cell_values(heights)

    def moves(cell: Cell) -> list[tuple[Cell, int]]:
        neighbours = neighbours_in(cell, height, steps)
        return [(other, effort(height[other] - height[cell])) for other in neighbours]

    return moves


def by_relaxing(heights: Rows, moves: Moves | None = None, combine: Callable = max) -> int:
    return bellman_ford({(0, 0): 0}, moves or moves_on(heights), combine).dist[last_cell(heights)]


def by_heap(heights: Rows, combine: Callable = max, marks_early: bool = False) -> int:
    """The model's search. It is correct with the default arguments; the mistakes change them."""
    moves = moves_on(heights)
    cost: dict[Cell, int] = {}
    pushed, heap = {(0, 0)}, [(0, (0, 0))]
    while heap:
        effort, cell = heapq.heappop(heap)
        if cell in cost:
            continue
        cost[cell] = effort
        for neighbour, step_cost in moves(cell):
            if neighbour not in (pushed if marks_early else cost):
                pushed.add(neighbour)
                heapq.heappush(heap, (combine(effort, step_cost), neighbour))
    return cost[last_cell(heights)]


def marks_on_pushing(heights: Rows) -> int:
    """a cell is marked when it enters the heap, so a better route to that cell is ignored; mark a
    cell when it leaves the heap
    """
    return by_heap(heights, marks_early=True)


def returns_on_pushing(heights: Rows) -> int:
    """the search returns when the goal enters the heap, but a better route to the goal may come
    later; return when the goal leaves the heap
    """
    moves, goal = moves_on(heights), last_cell(heights)
    visited, heap = set(), [(0, (0, 0))]
    while heap:
        effort, cell = heapq.heappop(heap)
        if cell in visited:
            continue
        visited.add(cell)
        for neighbour, step_cost in moves(cell):
            if neighbour == goal:
                return max(effort, step_cost)
            heapq.heappush(heap, (max(effort, step_cost), neighbour))
    return 0


def adds_the_steps(heights: Rows) -> int:
    """the efforts of the steps are added, but only the largest effort counts"""
    return by_relaxing(heights, combine=operator.add)


@versions(sign=(operator.pos, operator.neg))
def forgets_abs(heights: Rows, sign: Callable[[int], int] = operator.pos) -> int:
    """`abs` is missing, but a step down needs the same effort as a step up"""
    return by_relaxing(heights, moves_on(heights, effort=sign))


def keeps_only_the_last_step(heights: Rows) -> int:
    """only the effort of the last step is kept, but an earlier step may need more effort"""
    return by_heap(heights, combine=lambda effort, step_cost: step_cost)


def goes_right_and_down(heights: Rows) -> int:
    """the route goes only right and down, but the best route may also go up or left. A heap of
    `(cell, effort)` pairs has the same effect, because the effort must come first
    """
    return by_relaxing(heights, moves_on(heights, RIGHT_AND_DOWN))


@versions(steps=ORDERS)
def uses_plain_bfs(heights: Rows, steps: Steps = STEPS) -> int:
    """plain BFS finds a route with the fewest steps, which may not have the lowest effort"""
    route = bfs([(0, 0)], cells_of(heights), steps).route_to(last_cell(heights))
    along = [heights[r][c] for r, c in route]
    return max((abs(a - b) for a, b in pairwise(along)), default=0)


def long_valley() -> Rows:
    """A route that turns back so often that a few sweeps over a table do not reach its end."""
    right_then_left = "111111111/999999991/111111111/199999999/"
    return parse(right_then_left * 2 + "111111111", int)


def traps() -> Iterator[Args]:
    """Thin grids, routes that must go up or left, and the largest possible differences."""
    small = "1 5 11 13 141 124 12/43 19/21 122/382/535 135/917/999"
    winding = "19111/19191/11191 19111/19191/19191/11191/99991 111111/999991/111191/199111/199999"
    yield from in_every_view(f"{small} {winding}")
    yield (long_valley(),)
    # Code that tries each effort in turn cannot finish this grid. It can finish the last two cells,
    # so the checker can tell that it is slow and not stuck.
    yield ([[HIGHEST, 2_000, 1]],)
    yield ([[1, HIGHEST]],)
    yield ([[HIGHEST], [1]],)
    yield ([[1, HIGHEST], [HIGHEST // 2, HIGHEST]],)


def generate(rng: Random, most: int) -> Args:
    """Random heights, or a low winding valley between high cells."""
    rows, cols = random_shape(rng, most)
    if rng.random() < 0.4:
        maze = random_maze(rng, rows, cols)
        maze[-1][-1] = 0
        return ([[rng.randint(1, 4) + wall * rng.randint(4, 16) for wall in row] for row in maze],)
    top = rng.choice([4, 9, 30])
    return ([[rng.randint(1, top) for _ in range(cols)] for _ in range(rows)],)


def rough_ground(n: int) -> Args:
    """Random heights. The goal is far above them, so a search reaches every other cell first."""
    rng = Random(n)
    heights = [[rng.randint(1, 100) for _ in range(n)] for _ in range(n)]
    heights[-1][-1] = 300
    return (heights,)


def draw(heights: Rows) -> Picture:
    tree, goal = bellman_ford({(0, 0): 0}, moves_on(heights), max), last_cell(heights)
    caption = f"A best route, with effort {tree.dist[goal]}"
    return Picture(heights, caption, path=tree.route_to(goal), style="numbers")


EXERCISE = Exercise(
    least_effort,
    examples=[(parse("148/397/568", int),)],
    valid=lambda heights: within_limits(heights, 100, range(1, HIGHEST + 1)),
    traps=traps,
    generate=generate,
    runs=[(16, 400), (42, 120)],
    kinds={"heights": arg_types.GridArg([1, 2, 3])},
    # A binary search on the effort is a good answer, but it runs 20 searches. On a larger grid, it
    # would be called too slow.
    growth=Growth("an n×n grid of random heights", (3, 6, 10), rough_ground),
    mistakes=[
        marks_on_pushing,
        returns_on_pushing,
        adds_the_steps,
        forgets_abs,
        keeps_only_the_last_step,
        goes_right_and_down,
        uses_plain_bfs,
    ],
    oracle=by_relaxing,
    draw=draw,
    number=1631,
    title="Path With Minimum Effort",
    level="medium",
    technique="shortest paths",
    lesson="10_shortest_paths",
    place=6,
    hints=[
        "The steps have different costs, and more steps never lower the effort of a route. Which "
        "algorithm fits those two facts?",
        "Use Dijkstra's algorithm. Keep pairs `(effort, cell)` in a heap, and start with "
        "`(0, (0, 0))`. Mark a cell when it leaves the heap, not when it enters.",
        "The effort to reach a neighbour is the larger of two numbers: the effort so far, and the "
        "absolute difference between the two heights.",
    ],
    complexity="O(RC log RC) time and O(RC) space, for R rows and C columns. You may also stop as "
    "soon as the bottom-right cell leaves the heap.",
)
