"""What the floods, shortest paths and tables share: boards, and the searches behind their oracles,
mistakes and pictures. A model answer uses none of it.
"""

from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from puzzlekit.exercises.kit.boards import STEPS, Rows, cells_of, filled, parse, shape, views
from puzzlekit.grid import Cell

Steps = Sequence[Cell]

RIGHT_AND_DOWN = (0, 1), (1, 0)
# Both are small enough that a recursive flood is not too deep, even at three frames a cell.
RUNS = (20, 500), (64, 120)
SIDES = 4, 8, 16


def fits(grid: Rows, longest: int, values: Container[Any]) -> bool:
    """Is each side from 1 to `longest`, and each cell one of the values?"""
    if not (1 <= len(grid) <= longest and 1 <= len(grid[0]) <= longest):
        return False
    return all(x in values for row in grid for x in row)


def last_cell(grid: Rows) -> Cell:
    return len(grid) - 1, len(grid[0]) - 1


def table(grid: Rows, entries: Mapping[Cell, Any], otherwise: Any = "") -> Rows:
    """A board of this grid's shape that holds the entries."""
    return [[entries.get((r, c), otherwise) for c in range(len(grid[0]))] for r in range(len(grid))]


def beside(cell: Cell, cells: Container[Cell], steps: Steps = STEPS) -> list[Cell]:
    """Those of the cells that are one step from `cell`."""
    r, c = cell
    return [(r + dr, c + dc) for dr, dc in steps if (r + dr, c + dc) in cells]


def in_every_view(boards: str, read: Callable[[str], Any] = int) -> Iterator[tuple[Rows]]:
    """Each board in a text such as `01/10 011`, in each rotation and reflection, as an input."""
    for text in boards.split():
        for view in views(parse(text, read)):
            yield (view,)


def scattered(rng: Random, rows: int, cols: int, values: Sequence[Any]) -> Rows:
    """A random board. Each has its own mix of the values, and a repeated value is more common."""
    weights = [rng.uniform(0.25, 1) for _ in values]
    return [rng.choices(values, weights, k=cols) for _ in range(rows)]


def carved(rng: Random, rows: int, cols: int, steps: Steps = STEPS) -> Rows:
    """Winding corridors (0) through walls (1), from the top left. A few walls are then opened."""
    maze = filled(rows, cols, 1)
    cells = set(cells_of(maze))
    opened: set[Cell] = set()
    stack = [(0, 0)]
    while stack:
        cell = stack.pop()
        if cell not in opened and len(beside(cell, opened, steps)) <= 1:
            opened.add(cell)
            onward = beside(cell, cells, steps)
            rng.shuffle(onward)
            stack += onward
    for r, c in *opened, *rng.choices(cells_of(maze), k=rng.randrange(3)):
        maze[r][c] = 0
    return maze


def terrain(rng: Random, most: int, passable: Any, blocked: Any, longest: int = 12) -> Rows:
    """A board of two values: either noise, or corridors of the first through the second."""
    rows, cols = shape(rng, most, longest)
    if rng.random() < 0.7:
        return scattered(rng, rows, cols, [passable, blocked])
    return [[blocked if x else passable for x in row] for row in carved(rng, rows, cols)]


def side(rng: Random, most: int) -> int:
    """The side of a square of about `most` cells at most."""
    longest = int(most**0.5) + 1
    return rng.randint(longest - 2, longest)


def regions(cells: Iterable[Cell], steps: Steps = STEPS) -> list[set[Cell]]:
    """The connected groups of these cells. There is no search: each cell merges those it touches.

    >>> [sorted(region) for region in regions([(0, 0), (0, 2), (1, 2)])]
    [[(0, 0)], [(0, 2), (1, 2)]]
    """
    found: list[set[Cell]] = []
    for cell in cells:
        touched = [region for region in found if beside(cell, region, steps)]
        found = [region for region in found if region not in touched]
        found.append({cell}.union(*touched))
    return sorted(found, key=min)


def relaxed(starts: Mapping[Any, int], moves: Callable[[Any, int], Iterable[tuple]]) -> dict:
    """The least cost of each state that can be reached. There is no queue: every move is tried
    again until nothing improves. `moves(state, cost)` gives pairs (next state, its cost).
    """
    best, before = dict(starts), None
    while best != before:
        before = dict(best)
        for state in before:
            for onward, cost in moves(state, best[state]):
                best[onward] = min(cost, best.get(onward, cost))
    return best


def distances(starts: Iterable[Cell], cells: Iterable[Cell], steps: Steps = STEPS) -> dict:
    """The fewest steps from any start to each of the cells that can be reached."""
    passable = set(cells)

    def moves(cell: Cell, cost: int) -> list[tuple]:
        return [(onward, cost + 1) for onward in beside(cell, passable, steps)]

    return relaxed(dict.fromkeys(starts, 0), moves)


def least_costs(grid: Rows, combine: Callable[[int, int], int], steps: Steps = STEPS) -> dict:
    """The least cost of a route from the top left to each cell, if its cells `combine` so."""
    cells = set(cells_of(grid))

    def moves(cell: Cell, cost: int) -> list[tuple]:
        return [((r, c), combine(cost, grid[r][c])) for r, c in beside(cell, cells, steps)]

    return relaxed({(0, 0): grid[0][0]}, moves)


def first_arrivals(
    starts: Iterable[Cell], cells: Iterable[Cell], steps: Steps = STEPS, stack: bool = False
) -> dict[Cell, list[Cell]]:
    """The route by which a search first reaches each cell. It uses a queue, unless `stack`."""
    passable = set(cells)
    routes = {start: [start] for start in starts}
    waiting = deque(routes)
    while waiting:
        cell = waiting.pop() if stack else waiting.popleft()
        for onward in beside(cell, passable, steps):
            if onward not in routes:
                routes[onward] = [*routes[cell], onward]
                waiting.append(onward)
    return routes


def depth_first(starts: Iterable[Cell], cells: Iterable[Cell], steps: Steps) -> dict[Cell, int]:
    """The wrong distances that a search gives if it has a stack in place of its queue."""
    routes = first_arrivals(starts, cells, steps, stack=True)
    return {cell: len(route) - 1 for cell, route in routes.items()}


def one_at_a_time(starts: Iterable[Cell], cells: Iterable[Cell]) -> dict[Cell, int]:
    """The wrong distances that are left if each start takes every cell that no earlier one has."""
    found: dict[Cell, int] = {}
    for start in starts:
        found |= distances([start], set(cells).difference(found))
    return found


def on_the_board(i: int, length: int) -> bool:
    return 0 <= i < length


def below_the_length(i: int, length: int) -> bool:
    return i < length


def up_to_the_length(i: int, length: int) -> bool:
    return 0 <= i <= length


def paint(
    grid: Rows,
    start: Cell,
    new: Any,
    steps: Steps = STEPS,
    allowed: Callable[[int, int], bool] = on_the_board,
) -> int:
    """Flood the start's region with `new` by recursion, and return its size.

    It goes wrong as a reader's flood would: if `new` is the old value, or an index is wrongly
    `allowed`.
    """
    old = grid[start[0]][start[1]]

    def flood(r: int, c: int) -> int:
        if not (allowed(r, len(grid)) and allowed(c, len(grid[0])) and grid[r][c] == old):
            return 0
        grid[r][c] = new
        size = 1
        for dr, dc in steps:
            size += flood(r + dr, c + dc)
        return size

    return flood(*start)


def island_sizes(grid: Rows, land: Any, mark: Any = None, **flaws: Any) -> list[int]:
    """What `paint` returns for each cell, in reading order, that is still land when it is met."""
    return [paint(grid, (r, c), mark, **flaws) for r, c in cells_of(grid) if grid[r][c] == land]


def islands(read: Callable[[str], Any]) -> Iterator[tuple[Rows]]:
    """Traps for a flood: corners that touch, opposite edges, hooks, rings, a comb and a spiral.

    The last has (1, 11) and (11, 1), which are one key if the numbers are joined as text.
    """
    small = "0 1 00 10 11 101 10/01 11/10 11/11 1011 101/111 010/111/010 101/010/101 111/101/111"
    large = "10101/10101/11111 11111/10001/10101/10001/11111 11111/00001/11101/10001/11111"
    alike = "/".join(["0" * 12, "0" * 11 + "1", *["0" * 12] * 9, "011" + "0" * 9])
    return in_every_view(f"{small} {large} {'10' * 12} {'1' * 24} {alike}", read)
