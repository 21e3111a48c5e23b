"""Maps whose cells are characters, and a slow search that is plainly right, for oracles."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from puzzlekit.exercises.kit.boards import STEPS, Rows, shape
from puzzlekit.grid import Cell
from puzzlekit.judge import arg_types
from puzzlekit.show import Picture

Map = Sequence[Sequence[Any]]
WALL = "#"


class Route(NamedTuple):
    cost: Any
    states: tuple


def as_text(rows: Iterable[Iterable[str]]) -> list[str]:
    return ["".join(row) for row in rows]


def of_characters(plainest_first: str) -> arg_types.GridArg:
    return arg_types.GridArg(plainest_first, form=as_text)


def scattered(rng: Random, most: int, weights: Mapping[Any, float], planted: str = "") -> Rows:
    """A random board of these values, in about these shares, with one each of the `planted`."""
    rows, cols = shape(rng, most)
    shares = [weight * rng.uniform(0.3, 1.7) for weight in weights.values()]
    cells = rng.choices(list(weights), shares, k=rows * cols)
    for place, value in zip(rng.sample(range(rows * cols), rows * cols), planted):
        cells[place] = value
    return [cells[r * cols : (r + 1) * cols] for r in range(rows)]


def holding(board: Map, *values: Any) -> list[Cell]:
    """The cells that hold any of these values, in reading order."""
    return [(r, c) for r, row in enumerate(board) for c, x in enumerate(row) if x in values]


def around(board: Map, cell: Cell, steps: Iterable[Cell] = STEPS, wall: Any = WALL) -> list[Cell]:
    """The cells one step away that are on the board, and are no wall."""
    near = [(cell[0] + dr, cell[1] + dc) for dr, dc in steps]
    inside = [(r, c) for r, c in near if 0 <= r < len(board) and 0 <= c < len(board[0])]
    return [(r, c) for r, c in inside if board[r][c] != wall]


def cheapest(starts: Mapping, moves: Callable[[Any], Iterable[tuple]]) -> dict[Any, Route]:
    """The cheapest route to each state. A state is tried again whenever its route improves.

    `starts` maps states to their costs, and `moves(state)` gives pairs (next state, its cost).

    >>> cheapest({0: 0}, lambda n: [(n + 1, 1), (n + 2, 5)] if n < 2 else [])[2]
    Route(cost=2, states=(0, 1, 2))
    """
    best = {state: Route(cost, (state,)) for state, cost in starts.items()}
    waiting = deque(best)
    while waiting:
        state = waiting.popleft()
        cost, states = best[state]
        for after, price in moves(state):
            if after not in best or cost + price < best[after].cost:
                best[after] = Route(cost + price, (*states, after))
                waiting.append(after)
    return best


def picture(board: Map, caption: str = "", wall: Any = WALL, **marks: Any) -> Picture:
    """The board, with solid walls, and with nothing on a cell that holds a dot."""
    rows = [["" if x in (".", wall) else x for x in row] for row in board]
    return Picture(rows, caption, walls=holding(board, wall), style="numbers", **marks)
