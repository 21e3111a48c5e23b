"""`shortest_line(grid, a, b)` returns the line to draw, as `[a, corner, ..., b]`, or `None` if the
two do not link by the rules of `can_link`, bad pairs included. Choose the fewest turns, and among
those the least length; if lines tie, any will do. The grid has R rows, C columns and no ring, so a
corner outside it has row -1 or R, or column -1 or C.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from puzzlekit import link
from puzzlekit.exercises.kit import Exercise, Growth, Rows, tiles
from puzzlekit.exercises.kit.judging import plain
from puzzlekit.grid import Cell
from puzzlekit.link.paths import cost


def shortest_line(grid: list[list[int]], a: tuple, b: tuple) -> list[tuple] | None:
    if a == b or not grid[a[0]][a[1]] == grid[b[0]][b[1]] != 0:
        return None
    R, C = len(grid), len(grid[0])

    def clear(p: tuple, q: tuple) -> bool:  # looks only at the part that is on the board
        (top, bottom), (left, right) = sorted([p[0], q[0]]), sorted([p[1], q[1]])
        rs, cs = range(max(top, 0), min(bottom + 1, R)), range(max(left, 0), min(right + 1, C))
        return all(grid[r][c] == 0 or (r, c) in (a, b) for r in rs for c in cs)

    def cost(line: list[tuple]) -> tuple:
        return len(line), sum(abs(p[0] - q[0]) + abs(p[1] - q[1]) for p, q in zip(line, line[1:]))

    lines = [[a, (r, a[1]), (r, b[1]), b] for r in range(-1, R + 1) if a[1] != b[1]]
    lines += [[a, (a[0], c), (b[0], c), b] for c in range(-1, C + 1) if a[0] != b[0]]
    lines = [list(dict.fromkeys(line)) for line in lines]  # a corner on a tile is no turn
    return min((line for line in lines if all(map(clear, line, line[1:]))), key=cost, default=None)


def by_the_engine(grid: Rows, a: Cell, b: Cell) -> Any:
    return link.find_path(link.Board(grid), a, b)


def only_the_corners(grid: Rows, a: Cell, b: Cell) -> list[Cell] | None:
    """the line leaves out `a` and `b`, and has only the corners"""
    line = shortest_line(grid, a, b)
    return line and line[1:-1]


def judge(answer: Any, grid: Rows, a: Cell, b: Cell) -> bool | str:
    best = by_the_engine(grid, a, b)
    if best is None:
        return answer is None or "the answer is None"
    line = tuple(map(tuple, plain(answer) or ()))
    is_best = len(line) == len(best) and joins(grid, line, a, b) and cost(line) == cost(best)
    return is_best or f"a best line is {list(best)}"


def joins(grid: Rows, line: Sequence[Any], a: Cell, b: Cell) -> bool:
    """Does the line run from a to b in straight legs, and touch no other tile?"""
    if (line[0], line[-1]) != (a, b) or any(len(corner) != 2 for corner in line):
        return False
    others = [cell for cell, _ in link.Board(grid).items() if cell not in (a, b)]
    for p, q in pairwise(line):
        (top, bottom), (left, right) = sorted([p[0], q[0]]), sorted([p[1], q[1]])
        if top != bottom and left != right:
            return False
        if any(top <= r <= bottom and left <= c <= right for r, c in others):
            return False
    return True


EXERCISE = Exercise(
    shortest_line,
    examples=[([[1, 2, 1], [3, 0, 2]], (0, 0), (0, 2))],
    traps=tiles.link_traps,
    generate=tiles.pair_to_link,
    runs=[(20, 3_000), (49, 1_000)],
    kinds={"grid": tiles.TILES},
    judge=judge,
    reads_only=True,
    growth=Growth("an n×n board", (5, 10, 20), tiles.fenced_in),
    mistakes=[only_the_corners],
    oracle=by_the_engine,
    draw=tiles.evidence,
    level="hard",
    technique="shortest paths",
    lesson="04_two_turn_paths",
    place=3,
    hints=[
        "List every candidate `[a, p, q, b]`, as for `can_link`, and keep the clear ones.",
        "A corner that falls on `a` or `b` is not a turn. Drop it.",
        "Take the `min`, with the key (number of corners, length).",
    ],
    complexity="O((R + C)²) time on R rows and C columns, and O(R + C) space.",
)
