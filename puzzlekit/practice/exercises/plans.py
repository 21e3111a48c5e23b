"""For each exercise: what to try, who judges it, and which inputs measure how the work grows."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product
from random import Random

from puzzlekit import link
from puzzlekit.practice.exercises import cases, fairness, judges, mistakes
from puzzlekit.practice.exercises.cases import Args, Rows


@dataclass(frozen=True)
class Plan:
    judge: Callable[..., judges.Fault | None]
    traps: Callable[[], Iterable[Args]]  # tried first
    growth: tuple[str, tuple[int, ...], Callable[[int], Args]]  # what n is; some n; the input for n
    generate: Callable[[Random, int], Args] | None = None  # given the most cells to use
    runs: tuple[tuple[int, int], ...] = ((20, 1_000), (42, 200))  # (most cells, how many inputs)
    is_legal: Callable[..., object] = lambda *args: True  # shrinking keeps within the statement
    known: Callable[[], mistakes.Known] | None = None
    unfair: Callable[[fairness.Sample], fairness.Unfair] | None = None
    ramp: tuple[Args, ...] = ()  # ever longer lists, to find a method that takes factorial time


def _sizes(*most: int) -> list[tuple[int, ...]]:
    return sorted(product(*(range(1, n + 1) for n in most)), key=sum)


def _square(n: int, value: object) -> Rows:
    return [[value] * n for _ in range(n)]


def _walled(n: int) -> Args:
    """Two 1s in opposite corners of an open board, each fenced in, so that the search fails."""
    grid = _square(n, 0)
    grid[0][0] = grid[-1][-1] = 1
    grid[0][1] = grid[-1][-2] = grid[-2][-1] = grid[n // 2][0] = 2
    return grid, (0, 0), (n - 1, n - 1)


def _stuck(n: int) -> Args:
    """A deadlock: a chessboard of two kinds, inside a frame of single tiles."""
    grid = [[3 + r * n + c for c in range(n)] for r in range(n)]
    for r, c in product(range(1, n - 1), repeat=2):
        grid[r][c] = 1 + (r + c) % 2
    return (grid,)


def _dealt(n: int) -> Rows:
    return link.deal(n, n, copies=2, seed=0).tolist()


def _is_paired(grid: Rows) -> bool:
    tiles = [kind for row in grid for kind in row if kind]
    return all(tiles.count(kind) % 2 == 0 for kind in tiles)


_SIDE = "an n×n board"

PLANS = {
    "neighbours": Plan(
        judges.neighbours,
        lambda: (((r - 1, c - 1), *shape) for shape in _sizes(4, 5) for r, c in _sizes(*shape)),
        (_SIDE, (5, 10, 20), lambda n: ((2, 2), n, n)),
        is_legal=lambda cell, rows, cols: cell[0] < rows and cell[1] < cols,
    ),
    "spells": Plan(
        judges.spells,
        lambda: [([["a"]], "a", [(0, 0)]), ([["a"]], "a", []), ([["a"]], "aa", [(0, 0)] * 2)],
        ("n letters", (10, 20, 40), lambda n: ([["a"] * n], "a" * n, [(0, c) for c in range(n)])),
        cases.spells,
    ),
    "straight_line": Plan(
        judges.straight_line,
        lambda: (args for args in cases.link_traps() if args[1] != args[2]),
        (_SIDE, (5, 10, 20), lambda n: (_square(n, 0), (0, 0), (0, n - 1))),
        cases.straight_line,
    ),
    "shuffle": Plan(
        judges.shuffle,
        lambda: [([],), ([1],), ([1, 2],), ([1, 1, 2],), ([0, 0, 1, 1],), (["a", 1, None, 1],)],
        ("n items", (10, 100, 1000), lambda n: (list(range(n)),)),
        unfair=fairness.shuffle,
        ramp=tuple((list(range(n)),) for n in range(6, 14)),
    ),
    "deal": Plan(
        judges.deal,
        lambda: _sizes(5, 5, 14),
        (_SIDE, (5, 10, 20), lambda n: (n, n, 25)),
        unfair=fairness.deal,
    ),
    "fall": Plan(
        judges.fall,
        lambda: cases.tile_traps(". 1 1. 1.. 3.2. 12."),
        (_SIDE, (6, 12, 24), lambda n: (_square(n, 1)[: n // 2] + _square(n, 0)[n // 2 :],)),
        cases.paired,
    ),
    "count_paths": Plan(
        judges.count_paths,
        lambda: [*_sizes(3, 3, 10), (1, 6, 4), (5, 2, 6), (3, 4, 12), (4, 5, 5)],
        ("paths of n cells on 5×5", (3, 5, 7), lambda n: (5, 5, n)),
    ),
    "lay_word": Plan(
        judges.lay_word,
        lambda: (
            ((letters * 5)[: n - 1], rows, cols)
            for rows, cols in [*_sizes(4, 4), (1, 7), (7, 1), (2, 6), (3, 5)]
            for n in range(1, rows * cols + 3)
            for letters in ("abcd", "aaaa", "a*#.", "ba/0")
        ),
        ("n letters on 10×10", (4, 8, 16), lambda n: ("a" * n, 10, 10)),
        lambda rng, most: ("".join(rng.choices("abcd", k=most)), 7, 7),
        ((49, 5),),  # a plain search stalls here, which no small board can show
    ),
    "word_search": Plan(
        judges.word_search,
        cases.word_traps,
        (
            "n letters that nearly fit a 4×4 board of a's",
            (3, 5, 7),
            lambda n: (_square(4, "a"), "a" * (n - 1) + "b"),
        ),
        cases.word_search,
        ((20, 4_000), (42, 300)),
        known=mistakes.word_search,
    ),
    "can_link": Plan(
        judges.can_link,
        cases.link_traps,
        (_SIDE, (5, 10, 20), _walled),
        cases.can_link,
        ((20, 4_000), (49, 1_000), (120, 100)),
        known=mistakes.can_link,
    ),
    "click": Plan(
        judges.click,
        lambda: ((grid, a if grid[a[0]][a[1]] else None, b) for grid, a, b in cases.link_traps()),
        (_SIDE, (5, 10, 20), _walled),
        cases.click,
        is_legal=lambda grid, a, b: a is None or grid[a[0]][a[1]],
    ),
    "is_deadlocked": Plan(
        judges.is_deadlocked,
        lambda: cases.tile_traps(cases.LINK_TRAPS + cases.DEADLOCK_TRAPS),
        (_SIDE, (4, 6, 8), _stuck),
        cases.is_deadlocked,
        ((20, 2_500), (42, 400)),
        known=mistakes.is_deadlocked,
    ),
    "clears": Plan(
        judges.clears,
        cases.move_list_traps,
        (_SIDE, (4, 6, 8), lambda n: (_dealt(n), link.solve(link.Board(_dealt(n))))),
        cases.clears,
        ((20, 600),),
    ),
    "many_words": Plan(
        judges.many_words,
        cases.word_list_traps,
        (
            "n words on 6×6",
            (10, 100, 1000),
            lambda n: (
                [Random(r).choices("abcdef", k=6) for r in range(6)],
                ["".join(word) for word in Random(0).sample(list(product("abcdef", repeat=5)), n)],
            ),
        ),
        cases.many_words,
    ),
    "shortest_line": Plan(
        judges.shortest_line,
        cases.link_traps,
        (_SIDE, (5, 10, 20), _walled),
        cases.can_link,
        ((20, 3_000), (49, 1_000)),
    ),
    "fewest_turns": Plan(
        judges.fewest_turns,
        cases.maze_traps,
        (_SIDE, (4, 8, 16), lambda n: (_square(n, 0), (0, 0), (n - 1, n - 1))),
        cases.fewest_turns,
        ((20, 2_500), (49, 800)),
    ),
    "unlock": Plan(
        judges.unlock,
        lambda: cases.tile_traps(cases.CLEARING_TRAPS),
        (_SIDE, (2, 4, 6), lambda n: (link.deal(n, n, copies=2, seed=0, solvable=False).tolist(),)),
        cases.paired,
        ((20, 800), (30, 60)),
        is_legal=_is_paired,
    ),
    "solve": Plan(
        judges.solve,
        lambda: cases.tile_traps(cases.CLEARING_TRAPS),
        (_SIDE, (2, 4, 6), lambda n: (_dealt(n),)),
        cases.paired,
        ((12, 1_200), (16, 200)),
        is_legal=_is_paired,
    ),
}
