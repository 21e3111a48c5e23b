"""Known mistakes, written out as wrong solutions.

A mistake is named only if one of its versions gives the reader's answer on every input tried.
"""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, permutations, product
from typing import Any

from puzzlekit import link
from puzzlekit.grid import Cell
from puzzlekit.practice.exercises.cases import Rows, cells_of

Known = Iterator[tuple[str, Callable[..., bool]]]
STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)


def word_search() -> Known:
    for steps in permutations(STEPS):
        for slip in "kept", "kept for one start":
            text = "marks are not undone, so a path that failed blocks the cells of a later one"
            yield text, partial(_exist, steps, slip)
        for slip in "memo", "memo for one start":
            text = "failures are memoised by (cell, index), but they depend on the path so far too"
            yield text, partial(_exist, steps, slip)
    yield "only the previous cell is blocked, so a path can loop", partial(_exist, STEPS, "last")
    yield "cells are not marked, so a path can use one twice", partial(_exist, STEPS, "unmarked")
    yield "diagonal steps are allowed", partial(_exist, tuple(product((-1, 0, 1), (-1, 0, 1))), "")


def _exist(steps: tuple[Cell, ...], slip: str, board: Rows, word: str) -> bool:
    letters = {(r, c): board[r][c] for r, c in cells_of(board)}
    failed: set[Any] = set()

    def dfs(path: list[Cell]) -> bool:
        *before, (r, c) = path
        blocked = {"last": before[-2:], "unmarked": []}.get(slip, before)
        key = (r, c) if slip.startswith("kept") else (r, c, len(path))
        if letters.get((r, c)) != word[len(before)] or (r, c) in blocked or key in failed:
            return False
        if len(path) == len(word) or any(dfs([*path, (r + dr, c + dc)]) for dr, dc in steps):
            return True
        if slip.startswith(("kept", "memo", "unmarked")):
            failed.add(key)
        return False

    for cell in letters:
        if dfs([cell]):
            return True
        if slip.endswith("one start"):
            failed.clear()
    return False


def can_link() -> Known:
    for text, rules in _WRONG_RULES.items():
        yield text, partial(_links, rules)
    links = partial(_links, link.Rules())
    yield "a tile links to itself", lambda g, a, b: _kind(g, a) > 0 if a == b else links(g, a, b)
    yield from _searches()


def _searches() -> Known:
    orders = "queue", "stack", "0-1"
    for way in product(permutations(STEPS), orders, (True, False)):
        text = "one visited set for all headings: the first way into a cell may face the wrong way"
        yield text, partial(_search, *way, 1)
        text = "the visited set ignores turns: the first way into a state may not be the cheapest"
        yield text, partial(_search, *way, 2)


_WRONG_RULES = {
    "lines may leave the board, but yours stay inside it": link.Rules(border=False),
    "only one turn is allowed, but the limit is two": link.Rules(max_turns=1),
    "three turns are allowed, but the limit is two": link.Rules(max_turns=3),
    "turns are not counted": link.Rules(max_turns=None),
}


def _kind(grid: Rows, cell: Cell) -> int:
    return grid[cell[0]][cell[1]] if 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0]) else 0


def _links(rules: link.Rules, grid: Rows, a: Cell, b: Cell) -> bool:
    return link.find_path(link.Board(grid, rules), a, b) is not None


def _search(
    steps: tuple[Cell, ...], order: str, early: bool, parts: int, grid: Rows, a: Cell, b: Cell
) -> bool:
    """Remember only the first `parts` of each state, when it is pushed (`early`) or popped."""
    if a == b or not _kind(grid, a) == _kind(grid, b) != 0:
        return False
    todo: deque[Any] = deque([(a, None, 0)])
    seen: set[Any] = {(a, None)[:parts]} if early else set()
    while todo:
        (r, c), heading, turns = state = todo.pop() if order == "stack" else todo.popleft()
        if not early and state[:parts] in seen:
            continue
        seen.add(state[:parts])
        for step in steps:
            cell, spent = (r + step[0], c + step[1]), turns + (heading not in (None, step))
            near = -1 <= cell[0] <= len(grid) and -1 <= cell[1] <= len(grid[0])
            if spent <= 2 and cell == b:
                return True
            if spent <= 2 and near and not _kind(grid, cell) and (cell, step)[:parts] not in seen:
                seen.update([(cell, step)[:parts]] * early)
                free = order == "0-1" and spent == turns
                (todo.appendleft if free else todo.append)((cell, step, spent))
    return False


def is_deadlocked() -> Known:
    for text, rules in _WRONG_RULES.items():
        yield text, partial(lambda rules, grid: link.is_deadlocked(link.Board(grid, rules)), rules)
    yield "an empty grid is won, not deadlocked", lambda g: not any(link.moves(link.Board(g)))
    links = partial(_links, link.Rules())
    yield "only a kind's first copy is tried", partial(_stuck, links, lambda i, j: i == 0)
    yield "only a kind's first two copies are tried", partial(_stuck, links, lambda i, j: j == 1)
    yield "each copy is tried only with the next", partial(_stuck, links, lambda i, j: j == i + 1)
    for text, search in _searches():
        yield text, partial(_stuck, search, lambda i, j: True)


def _stuck(links: Callable[..., bool], is_tried: Callable[[int, int], bool], grid: Rows) -> bool:
    tiles = link.Board(grid).items()
    groups = ([cell for cell, x in tiles if x == kind] for kind in {x for _, x in tiles})
    pairs = (pair for cells in groups for pair in combinations(enumerate(cells), 2))
    return bool(tiles) and not any(is_tried(i, j) and links(grid, a, b) for (i, a), (j, b) in pairs)
