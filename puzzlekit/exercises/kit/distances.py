"""For the exercises on BFS: the right distances by another method, and some wrong distances."""

from collections.abc import Iterable

from puzzlekit.grid import STEPS, Cell, Steps
from puzzlekit.search import bellman_ford, bfs, grid_moves


def relaxed_distances(starts: Iterable[Cell], cells: Iterable[Cell], steps: Steps = STEPS) -> dict:
    """The distances that BFS gives. They are found without a queue, so an oracle can use them."""
    return bellman_ford(dict.fromkeys(starts, 0), grid_moves(dict.fromkeys(cells, 1), steps)).dist


def one_start_at_a_time(starts: Iterable[Cell], cells: Iterable[Cell]) -> dict[Cell, int]:
    """The wrong distances from one BFS for each start, when all share one visited set."""
    dist: dict[Cell, int] = {}
    for start in starts:
        dist |= bfs([start], set(cells).difference(dist)).dist
    return dist
