"""`can_link(grid, a, b)` says whether `a` and `b` are two equal tiles that a line can join. The
line runs through empty cells (0), turns at most twice, and may go outside the board; `grid` has no
ring. One cell twice, an empty cell, or two different kinds give `False`. Leave the grid as it is.
"""

from collections import deque
from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import Any

from puzzlekit import link
from puzzlekit.exercises.games.straight_line import straight_line
from puzzlekit.exercises.kit import Exercise, Growth, Rows, link_boards, versions
from puzzlekit.exercises.kit.boards import ORDERS
from puzzlekit.grid import STEPS, Cell, cells_of
from puzzlekit.judge.interview_script import (
    BACKTRACKING,
    BFS,
    RICHER_BFS,
    SCAN,
    Plan,
    Question,
    Script,
    Stage,
)
from puzzlekit.judge.verdicts import same


def with_ring(grid: list[list[int]]) -> list[list[int]]:
    """A copy of the grid, inside a ring of empty cells."""
    width = len(grid[0]) + 2
    return [[0] * width] + [[0, *row, 0] for row in grid] + [[0] * width]


def cast_rays(grid: list[list[int]], start: tuple) -> set[tuple]:
    """The start, and the empty cells in a straight run from it."""
    reached = {start}
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        r, c = start[0] + dr, start[1] + dc
        while 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == 0:
            reached.add((r, c))
            r, c = r + dr, c + dc
    return reached


def find_crossings(grid: list[list[int]], a: tuple, b: tuple) -> list[tuple]:
    """Each p on a's rays and q on b's that face each other, down a column or along a row."""
    from_a, from_b = cast_rays(grid, a), cast_rays(grid, b)
    in_columns = [((a[0], c), (b[0], c)) for c in range(len(grid[0]))]
    in_rows = [((r, a[1]), (r, b[1])) for r in range(len(grid))]
    return [(p, q) for p, q in in_columns + in_rows if p in from_a and q in from_b]


def can_link(grid: list[list[int]], a: tuple, b: tuple) -> bool:
    kind = grid[a[0]][a[1]]
    if a == b or kind == 0 or kind != grid[b[0]][b[1]]:
        return False
    grid = with_ring(grid)
    a, b = (a[0] + 1, a[1] + 1), (b[0] + 1, b[1] + 1)  # the ring moves every cell
    return any(straight_line(grid, p, q) for p, q in find_crossings(grid, a, b))


def under(rules: link.Rules, grid: Rows, a: Cell, b: Cell) -> bool:
    return link.find_path(link.Board(grid, rules), a, b) is not None


def stays_inside(grid: Rows, a: Cell, b: Cell) -> bool:
    """lines may leave the board, but yours stay inside it"""
    return under(link.Rules(border=False), grid, a, b)


def allows_one_turn(grid: Rows, a: Cell, b: Cell) -> bool:
    """only one turn is allowed, but the limit is two"""
    return under(link.Rules(max_turns=1), grid, a, b)


def allows_three_turns(grid: Rows, a: Cell, b: Cell) -> bool:
    """three turns are allowed, but the limit is two"""
    return under(link.Rules(max_turns=3), grid, a, b)


def counts_no_turns(grid: Rows, a: Cell, b: Cell) -> bool:
    """turns are not counted"""
    return under(link.Rules(max_turns=None), grid, a, b)


def links_to_itself(grid: Rows, a: Cell, b: Cell) -> bool:
    """a tile links to itself"""
    return grid[a[0]][a[1]] > 0 if a == b else can_link(grid, a, b)


def forgetful(
    grid: Rows,
    a: Cell,
    b: Cell,
    parts: int,
    steps: Sequence[Cell] = STEPS,
    order: str = "stack",
    early: bool = True,
) -> bool:
    """A search that remembers only the first `parts` of each state (cell, heading, turns).

    It does so when the state is pushed, if `early`, or else when it is popped.
    """
    if a == b or not grid[a[0]][a[1]] == grid[b[0]][b[1]] != 0:
        return False
    ringed = product(range(-1, len(grid) + 1), range(-1, len(grid[0]) + 1))
    free = set(ringed) - {(r, c) for r, c in cells_of(grid) if grid[r][c]}
    todo: deque[Any] = deque([(a, None, 0)])
    seen: set[Any] = set()
    while todo:
        (r, c), heading, turns = state = todo.pop() if order == "stack" else todo.popleft()
        if not early and state[:parts] in seen:
            continue
        seen.add(state[:parts])
        for step in steps:
            cell, spent = (r + step[0], c + step[1]), turns + (heading not in (None, step))
            if spent <= 2 and cell == b:
                return True
            if spent > 2 or cell not in free or (cell, step)[:parts] in seen:
                continue
            if early:
                seen.add((cell, step)[:parts])
            if order == "0-1" and spent == turns:
                todo.appendleft((cell, step, spent))
            else:
                todo.append((cell, step, spent))
    return False


@versions(steps=ORDERS, order=("queue", "stack", "0-1"), early=(True, False))
def one_visited_set(grid: Rows, a: Cell, b: Cell, **details: Any) -> bool:
    """one visited set for all headings: the first way into a cell may face the wrong way"""
    return forgetful(grid, a, b, 1, **details)


@versions(steps=ORDERS, order=("queue", "stack", "0-1"), early=(True, False))
def visited_without_turns(grid: Rows, a: Cell, b: Cell, **details: Any) -> bool:
    """the visited set ignores turns: the first way into a state may not be the cheapest"""
    return forgetful(grid, a, b, 2, **details)


WRONG_LINES = [
    stays_inside,
    allows_one_turn,
    allows_three_turns,
    counts_no_turns,
    one_visited_set,
    visited_without_turns,
]


def judge(answer: Any, grid: Rows, a: Cell, b: Cell) -> bool | str:
    links = under(link.Rules(), grid, a, b)  # by the engine, since a game asks this of any board
    return same(answer, links) or f"they do{'' if links else ' not'} link"


SCRIPT = Script(
    "link",
    minutes=40,
    brief="Do you know Lianliankan, the game with the matching tiles? Design it.",
    questions=[
        Question(
            "When exactly may two tiles go?",
            "When they are equal, and a line through empty cells joins them with at most two "
            "turns.",
            "The limit on turns is the whole algorithm.",
        ),
        Question(
            "May the line run outside the board?",
            "Yes, round the edge.",
            "It calls for a ring of empty cells, real or imagined.",
        ),
        Question(
            "How large is the board?",
            "20×20 or 30×30, so about a thousand tiles at most.",
            "At that size a simple search for each click is fast enough.",
        ),
        Question(
            "What if the number of cells is odd?",
            "Leave exactly one empty.",
            "Tiles come in pairs, so a plain deal would crash.",
        ),
        Question(
            "Do I remove a pair at once, or draw its line first?",
            "Just remove it. We may come back to the line.",
            "Yes or no is less work than the shortest line.",
        ),
        Question(
            "Can the game get stuck, and is that my problem?",
            "It can, and it is. A stuck board ruins the game.",
            "It adds two functions: one to detect a deadlock, one to unlock it.",
        ),
    ],
    stages=[
        Stage("deal", "Sketch the main loop for me first, in words. Then deal me a board."),
        Stage(
            "can_link",
            "The player has clicked two cells. Any two.",
            Plan(
                {SCAN: "O(RC)", RICHER_BFS: "O(RC)", BFS: "", BACKTRACKING: ""},
                "A line is two rays and a crossing. A search works too, if it keeps track of its "
                "heading, or takes a whole straight run as one step.",
            ),
        ),
        Stage("is_deadlocked", "Some players write in to say that they could not finish."),
    ],
)

EXERCISE = Exercise(
    can_link,
    examples=[([[1, 2, 1], [3, 3, 2]], (0, 0), (0, 2))],
    valid=lambda grid, a, b: a is not None,  # in a game, the first click has no partner
    traps=link_boards.link_traps,
    generate=link_boards.random_pair,
    runs=[(20, 2_500), (49, 600), (120, 60)],
    kinds={"grid": link_boards.TILES},
    judge=judge,
    reads_only=True,
    growth=Growth("an n×n board", (5, 10, 20), link_boards.blocked_corners),
    mistakes=[*WRONG_LINES, links_to_itself],
    oracle=partial(under, link.Rules()),
    draw=link_boards.link_picture,
    level="medium",
    technique="shortest paths",
    lesson="04_two_turn_paths",
    place=2,
    hints=[
        "Refuse the three bad cases first. Then copy the grid into a ring of empty cells, and add "
        "1 to each coordinate of `a` and `b`.",
        "Every line is three straight segments, of which some may have no length. Collect the "
        "cells that each tile can reach with no turn, its own included: its rays.",
        "The middle segment crosses from a ray of `a` to a ray of `b`. In column `c` it runs from "
        "`(a[0], c)` to `(b[0], c)`. Try every column, and then every row.",
    ],
    complexity="This is two rays and a crossing: O(RC) time on R rows and C columns, and O(RC) "
    "space for the copy. A 0-1 BFS over (cell, heading) has the same bounds, and suits "
    "any limit on turns.",
    script=SCRIPT,
)
