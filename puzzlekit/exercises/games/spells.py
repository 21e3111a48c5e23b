"""`spells(board, word, path)` says whether a swipe wins. `path` is a list of cells, all on the
board. It wins if each cell shares a side with the one before, none comes twice, and their letters
make exactly `word`.
"""

from itertools import pairwise
from random import Random

from puzzlekit.exercises.kit import Args, Exercise, Growth, Rows, word_boards
from puzzlekit.exercises.kit.boards import parse
from puzzlekit.grid import STEPS, Cell, cells_of
from puzzlekit.show import Picture


def spells(board: list[list[str]], word: str, path: list[tuple]) -> bool:
    if len(set(path)) != len(path):
        return False  # a cell comes twice
    for (r1, c1), (r2, c2) in zip(path, path[1:]):
        if abs(r1 - r2) + abs(c1 - c2) != 1:
            return False  # a jump
    return [board[r][c] for r, c in path] == list(word)


def by_walking(board: Rows, word: str, path: list[Cell]) -> bool:
    for i, (r, c) in enumerate(path):
        if (r, c) in path[:i]:
            return False
        if i and (r - path[i - 1][0], c - path[i - 1][1]) not in STEPS:
            return False
    return "".join(board[r][c] for r, c in path) == word


def allows_a_repeat(board: Rows, word: str, path: list[Cell]) -> bool:
    """a cell may be used twice"""
    joined = all((r1 - r2, c1 - c2) in STEPS for (r1, c1), (r2, c2) in pairwise(path))
    return joined and "".join(board[r][c] for r, c in path) == word


def allows_a_jump(board: Rows, word: str, path: list[Cell]) -> bool:
    """the cells are not tested for sharing a side"""
    return len(set(path)) == len(path) and "".join(board[r][c] for r, c in path) == word


def stops_at_the_shorter(board: Rows, word: str, path: list[Cell]) -> bool:
    """the lengths are not compared, and `zip` stops at the end of the shorter"""
    read = "".join(board[r][c] for r, c in path)
    return spells(board, read, path) and read[: len(word)] == word[: len(read)]


def traps() -> list[Args]:
    return [
        ([["a"]], "a", [(0, 0)]),
        ([["a"]], "a", []),
        ([["a"]], "A", [(0, 0)]),
        (parse("ab"), "ba", [(0, 0), (0, 1)]),
        ([["a"]], "aa", [(0, 0)] * 2),
        (parse("abc"), "ac", [(0, 0), (0, 2)]),
        (parse("ab/cd"), "ad", [(0, 0), (1, 1)]),
        (parse("abc"), "acb", [(0, 0), (0, 2), (0, 1)]),
        (parse("abc"), "bac", [(0, 1), (0, 0), (0, 2)]),
    ]


def generate(rng: Random, most: int) -> Args:
    """A swipe that wins, or that has one flaw in its path or in its word."""
    board = word_boards.random_letters(rng, most)
    path = word_boards.random_swipe(rng, board)[1]
    i, j = rng.randrange(len(path)), rng.randrange(len(path))
    if rng.random() < 0.2:  # a jump, at either end or in the middle
        i = rng.choice([0, i, len(path) - 1])
        path[i] = rng.choice(cells_of(board))
    letters = [board[r][c] for r, c in path]
    match rng.randrange(10):
        case 0:
            letters.append("a")
        case 1:
            letters = letters[:-1] or ["a"]
        case 2:
            letters[i] = letters[i].swapcase()
        case 3:
            letters[i], letters[j] = letters[j], letters[i]
        case 4:
            letters[i] = rng.choice("abc")
    return board, "".join(letters), path


def draw(board: Rows, word: str, path: list[Cell]) -> Picture:
    return Picture(board, f"Does this spell {word}?", path=path)


EXERCISE = Exercise(
    spells,
    examples=[([["c", "a"], ["x", "t"]], "cat", [(0, 0), (0, 1), (1, 1)])],
    traps=traps,
    generate=generate,
    growth=Growth("n letters", (10, 20, 40), lambda n: ([["a"] * n], "a" * n, cells_of([[0] * n]))),
    mistakes=[allows_a_repeat, allows_a_jump, stops_at_the_shorter],
    oracle=by_walking,
    draw=draw,
    level="warm-up",
    technique="grid basics",
    lesson="00_start",
    place=2,
    hints=[
        "There are three separate conditions. Write one test for each.",
        "`zip(path, path[1:])` gives each step, and `set(path)` drops repeats.",
        "Two cells share a side when `abs(r1 - r2) + abs(c1 - c2) == 1`.",
    ],
    complexity="O(L) time and space, for a path of L cells.",
)
