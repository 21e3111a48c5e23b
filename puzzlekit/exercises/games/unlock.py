"""`unlock(grid)` returns a grid with the same tiles on the same cells, rearranged so that the whole
board can be cleared. Empty cells (0) stay empty. Each kind has an even number of tiles. Two equal
tiles go if a line through empty cells joins them; it turns at most twice, and may go outside. Any
such arrangement will do.
"""

from collections import Counter
from itertools import chain
from typing import Any

from puzzlekit import link
from puzzlekit.exercises.kit import Args, Exercise, Fault, Growth, Rows, link_boards
from puzzlekit.runner import brief
from puzzlekit.show import Picture


def unlock(grid: list[list[int]]) -> list[list[int]]:
    # The first two tiles in reading order always link, and then so do the next two.
    places = [(r, c) for r, row in enumerate(grid) for c, kind in enumerate(row) if kind]
    kinds = sorted(grid[r][c] for r, c in places)  # twins come one after the other
    result = [row[:] for row in grid]
    for (r, c), kind in zip(places, kinds):
        result[r][c] = kind
    return result


def by_the_engine(grid: Rows) -> Rows:
    return link.unlock(link.Board(grid), seed=0).tolist()


def closes_the_gaps(grid: Rows) -> Rows:
    """the empty cells are sorted along with the tiles, so the tiles move to other cells"""
    supply = iter(sorted(chain(*grid)))
    return [[next(supply) for _ in row] for row in grid]


def judge(answer: Any, grid: Rows) -> bool | str | Fault:
    try:
        before, after = link.Board(grid), link.Board(answer)
    except (TypeError, ValueError) as error:
        return f"that is no board: {error}"
    old, new = dict(before.items()), dict(after.items())
    if after.shape != before.shape or new.keys() != old.keys():
        problem = "the tiles are not on the same cells"
    elif Counter(new.values()) != Counter(old.values()):
        problem = "those are not the same tiles"
    elif link.solve(after, seconds=None) is None:
        problem = "no order of moves clears that"
    else:
        return True
    return Fault(f"returned {brief(answer)}, but {problem}", Picture(after, "Your grid"))


def shuffled(n: int) -> Args:
    return (link.deal(n, n, copies=2, seed=0, solvable=False).tolist(),)


EXERCISE = Exercise(
    unlock,
    examples=[([[1, 2, 0], [2, 1, 0]],)],
    valid=link_boards.is_paired,
    traps=lambda: link_boards.tile_traps(link_boards.CLEARING_TRAPS),
    generate=link_boards.random_paired_board,
    runs=[(20, 800), (30, 60)],
    kinds={"grid": link_boards.TILES},
    judge=judge,
    growth=Growth("an n×n board", (2, 4, 6), shuffled),
    mistakes=[closes_the_gaps],
    oracle=by_the_engine,
    draw=Picture,
    level="hard",
    technique="game design",
    lesson="06_deadlocks",
    place=2,
    hints=[
        "Forget the kinds, and find an order in which the occupied cells could go, two at a time.",
        "The first two tiles in reading order always link. Once they have gone, so do the next "
        "two.",
        "So write the tiles back in reading order, with twins one after the other. Sorting them "
        "does that.",
    ],
    complexity="O(RC log RC) time on R rows and C columns, for the sort, and O(RC) space.",
)
