"""For the exercises on BFS: the right distances by another method, and some wrong distances."""

from collections.abc import Callable, Iterable

from puzzlekit.grid import STEPS, Cell, Steps
from puzzlekit.search import bellman_ford, bfs, grid_moves

BFS_STYLES = "marks on push", "marks on pop", "counts levels"  # the usual ways to write BFS


def relaxed_distances(starts: Iterable[Cell], cells: Iterable[Cell], steps: Steps = STEPS) -> dict:
    """The distances that BFS gives. They are found without a queue, so an oracle can use them."""
    return bellman_ford(dict.fromkeys(starts, 0), grid_moves(dict.fromkeys(cells, 1), steps)).dist


def one_start_at_a_time(starts: Iterable[Cell], cells: Iterable[Cell]) -> dict[Cell, int]:
    """The wrong distances from one BFS for each start, when all share one visited set."""
    dist: dict[Cell, int] = {}
    for start in starts:
        dist |= bfs([start], set(cells).difference(dist)).dist
    return dist


def stack_distances(starts: Iterable, onward: Callable[..., Iterable], style: str) -> dict:
    """The wrong distances from a BFS that uses `pop()`, in the order in which states are popped."""
    stack = [(start, 0) for start in starts]
    pushed, level = {start for start, _ in stack}, 0
    dist: dict = {}
    while stack:
        for _ in range(len(stack)):
            state, steps = stack.pop()
            if state not in dist:
                dist[state] = level if style == "counts levels" else steps
                for after in onward(state):
                    if style == "marks on pop" or after not in pushed:
                        pushed.add(after)
                        stack.append((after, steps + 1))
        level += 1
    return dist
