"""`solve(grid)` returns a list of moves `(a, b)` that clears the board, or `None` if no order does.
Any such list will do. A move removes two equal tiles that link, and 0 is an empty cell. An empty
grid needs the moves `[]`. The boards have 16 cells at most. You may call `can_link(grid, a, b)`. If
you have none, this line gets one: `can_link = practice.exercise("can_link").model`.
"""

from itertools import combinations
from typing import Any

from puzzlekit import link
from puzzlekit.exercises.games.can_link import can_link
from puzzlekit.exercises.games.clears import flaw_in
from puzzlekit.exercises.kit import Exercise, Fault, Growth, Rows, link_boards
from puzzlekit.grid import cells_of
from puzzlekit.runner import brief
from puzzlekit.show import Picture


def solve(grid: list[list[int]]) -> list[tuple] | None:
    dead = set()  # the positions that cannot be cleared

    def explore(board: list[list[int]]) -> list[tuple] | None:
        left = tuple((r, c) for r, row in enumerate(board) for c, kind in enumerate(row) if kind)
        if not left:
            return []
        if left in dead:
            return None
        for a, b in combinations(left, 2):
            if can_link(board, a, b):
                after = [row[:] for row in board]
                after[a[0]][a[1]] = after[b[0]][b[1]] = 0
                rest = explore(after)
                if rest is not None:
                    return [(a, b), *rest]
        dead.add(left)
        return None

    return explore(grid)


def by_the_engine(grid: Rows) -> list | None:
    return link.solve(link.Board(grid), seconds=None)


def never_takes_a_move_back(grid: Rows) -> list | None:
    """the first legal move is taken for safe, and is never taken back"""
    placed = [(r, c) for r, c in cells_of(grid) if grid[r][c]]
    for a, b in combinations(placed, 2):
        if can_link(grid, a, b):
            grid[a[0]][a[1]] = grid[b[0]][b[1]] = 0
            rest = never_takes_a_move_back(grid)
            return None if rest is None else [(a, b), *rest]
    return None if placed else []


def takes_empty_for_failure(grid: Rows) -> list | None:
    """`[]` is taken for a failure, so the last move never succeeds"""
    return None if any(map(any, grid)) else []


def judge(moves: Any, grid: Rows) -> bool | Fault:
    if moves is not None:
        flaw = flaw_in(grid, moves)
        return Fault(f"returned {brief(moves)}, but {flaw.text}", flaw.picture) if flaw else True
    if (order := by_the_engine(grid)) is None:
        return True
    notes = {cell: n for n, move in enumerate(order, 1) for cell in move}
    picture = Picture(grid, "The lower numbers give an order", notes=notes)
    return Fault(f"returned None, but {order} clears the board", picture)


EXERCISE = Exercise(
    solve,
    examples=[([[1, 1, 2], [1, 2, 1]],)],
    valid=lambda grid: link_boards.is_paired(grid) and len(grid) * len(grid[0]) <= 16,
    traps=lambda: link_boards.tile_traps(link_boards.CLEARING_TRAPS),
    generate=link_boards.random_paired_board,
    runs=[(12, 600), (16, 150)],
    kinds={"grid": link_boards.TILES},
    judge=judge,
    growth=Growth(
        "4 columns of n tiles", (2, 3, 4), lambda n: (link.deal(n, 4, copies=2, seed=0).tolist(),)
    ),
    mistakes=[never_takes_a_move_back, takes_empty_for_failure],
    oracle=by_the_engine,
    draw=Picture,
    level="hard",
    technique="backtracking",
    lesson="07_solving",
    place=2,
    hints=[
        "For each pair that links, remove it from a copy of the grid, and solve what is left. If "
        "that fails, try the next pair.",
        "`[]` is a success and `None` is a failure, so test with `is not None`.",
        "It will pass like that. To make it faster, keep a set of the positions that have failed. "
        "A tuple of the cells that still hold tiles can go in a set.",
    ],
    complexity="At most 2^n positions for n tiles, each with O(n²) pairs to test; O(n · 2^n) "
    "space.",
)
