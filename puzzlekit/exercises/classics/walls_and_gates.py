"""`walls_and_gates(rooms)` writes in each empty room, in place, the fewest steps up, down, left or
right to a gate. A cell is a wall (-1), a gate (0) or an empty room (2147483647, which stands for
infinity). A room that can reach no gate stays as it is. The grid is at most 250×250.
"""

from collections import deque
from collections.abc import Iterator
from random import Random
from typing import Any

from puzzlekit.exercises.kit import Args, Exercise, Growth, Rows, versions
from puzzlekit.exercises.kit.boards import (
    ORDERS,
    cells_with,
    filled,
    in_every_view,
    parse,
    within_limits,
)
from puzzlekit.exercises.kit.distances import one_start_at_a_time, relaxed_distances
from puzzlekit.exercises.kit.random_boards import SMALL_RUNS, random_terrain
from puzzlekit.grid import STEPS, Steps, cells_of
from puzzlekit.judge import arg_types
from puzzlekit.search import bfs
from puzzlekit.show import Picture

INF = 2147483647
CELLS = {".": INF, "#": -1, "G": 0}


def walls_and_gates(rooms: list[list[int]]) -> None:
    rows, cols = len(rooms), len(rooms[0])
    queue = deque((r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == 0)
    while queue:
        r, c = queue.popleft()
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < rows and 0 <= nc < cols and rooms[nr][nc] == INF:
                rooms[nr][nc] = rooms[r][c] + 1
                queue.append((nr, nc))


def write(rooms: Rows, dist: dict, otherwise: int = INF) -> None:
    for r, c in cells_with(rooms, INF):
        rooms[r][c] = dist.get((r, c), otherwise)


def by_relaxing(rooms: Rows) -> None:
    write(rooms, relaxed_distances(cells_with(rooms, 0), cells_with(rooms, INF)))


def walks_through_walls(rooms: Rows) -> None:
    """distances are measured straight through the walls"""
    write(rooms, bfs(cells_with(rooms, 0), cells_of(rooms)).dist)


def one_gate_at_a_time(rooms: Rows) -> None:
    """each gate has its own search, and a room keeps its first distance though a later gate is
    nearer
    """
    write(rooms, one_start_at_a_time(cells_with(rooms, 0), cells_with(rooms, INF)))


@versions(steps=ORDERS)
def takes_the_newest(rooms: Rows, steps: Steps = STEPS) -> None:
    """the newest room is taken first, as by `pop()` for `popleft()`, so the first arrival is not
    the nearest
    """
    write(rooms, bfs(cells_with(rooms, 0), cells_with(rooms, INF), steps, use_stack=True).dist)


@versions(mark=(-1, 0, float("inf")))
def changes_the_unreachable(rooms: Rows, mark: int = -1) -> None:
    """a room that can reach no gate is changed, but it should stay 2147483647"""
    write(rooms, bfs(cells_with(rooms, 0), cells_with(rooms, INF)).dist, mark)


def traps() -> Iterator[Args]:
    small = ". # G G. G# GG G#. G...G G#/#. G./.. G#./... G../.../... G.../.##./...G"
    winding = "G#.../.#.#./...#. G..../####./...#./.###./....."
    return in_every_view(f"{small} {winding} G{'.' * 99}", CELLS.get)


def generate(rng: Random, most: int) -> Args:
    rooms = random_terrain(rng, most, INF, -1)
    for r, c in rng.choices(cells_with(rooms, INF) or cells_of(rooms), k=rng.randint(1, 4)):
        rooms[r][c] = 0
    return (rooms,)


def gates_along_the_top(n: int) -> Args:
    return ([[0] * n, *filled(n - 1, n, INF)],)


def plan(rooms: Rows, caption: str) -> Picture:
    shown = [[float("inf") if x == INF else x for x in row] for row in rooms]
    return Picture(shown, caption, walls=cells_with(rooms, -1), style="numbers")


def draw(rooms: Rows) -> Any:
    before = plan(rooms, "The input")
    walls_and_gates(rooms)
    return before | plan(rooms, "Right")


EXERCISE = Exercise(
    walls_and_gates,
    examples=[(parse("G#../...G/.##.", CELLS.get),)],
    valid=lambda rooms: within_limits(rooms, 250, CELLS.values()),
    traps=traps,
    generate=generate,
    runs=SMALL_RUNS,
    kinds={"rooms": arg_types.GridArg([INF, -1, 0])},
    output="argument",
    growth=Growth("an n×n hall whose top row is gates", (6, 12, 24), gates_along_the_top),
    mistakes=[walks_through_walls, one_gate_at_a_time, takes_the_newest, changes_the_unreachable],
    oracle=by_relaxing,
    draw=draw,
    number=286,
    title="Walls and Gates",
    level="medium",
    technique="shortest paths",
    lesson="10_shortest_paths",
    place=4,
    hints=[
        "You could search from each room, or from each gate. Can one search do for them all?",
        "Start with every gate in the queue. The first ring to reach a room is from its nearest "
        "gate.",
        "Step only into rooms that still hold 2147483647. That one test keeps you out of walls, "
        "gates and rooms that are done.",
    ],
    complexity="O(RC) time and space, on R rows and C columns.",
)
