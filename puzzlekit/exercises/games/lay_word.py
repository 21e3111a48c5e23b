"""`lay_word(word, rows, cols)` returns a list with one cell for each letter. Each cell shares a
side with the one before, and none comes twice. If the word is empty or does not fit, it returns
`None`. Any other word must get a path without stalling, even one that fills a 7×7 board. The snake
alone would pass, but it makes a dull game: search at random first.
"""

import random
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from puzzlekit import words
from puzzlekit.exercises.kit import Args, Exercise, Fault, Growth
from puzzlekit.exercises.kit.boards import filled, sizes
from puzzlekit.grid import STEPS, Cell, cells_of, check_cell
from puzzlekit.judge.interview_script import BACKTRACKING, Plan, Question, Script, Stage
from puzzlekit.judge.verdicts import plain
from puzzlekit.runner import brief
from puzzlekit.show import Picture


def shuffled_exits(cell: tuple, path: list[tuple], rows: int, cols: int) -> list[tuple]:
    r, c = cell
    around = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
    random.shuffle(around)
    return [(r, c) for r, c in around if 0 <= r < rows and 0 <= c < cols and (r, c) not in path]


def lay_word(word: str, rows: int, cols: int) -> list[tuple] | None:
    if not 0 < len(word) <= rows * cols:
        return None
    path = []
    calls = 0

    def extend(cell: tuple) -> bool:
        nonlocal calls
        calls += 1
        if calls > 20 * len(word):
            return False  # give up
        path.append(cell)  # choose
        if len(path) == len(word):
            return True
        for onward in shuffled_exits(cell, path, rows, cols):
            if extend(onward):  # explore
                return True
        path.pop()  # undo
        return False

    if extend((random.randrange(rows), random.randrange(cols))):
        return path
    snake = [(r, cols - 1 - c if r % 2 else c) for r in range(rows) for c in range(cols)]
    return snake[: len(word)]


def by_the_engine(word: str, rows: int, cols: int) -> Sequence[Cell] | None:
    fits = 0 < len(word) <= rows * cols
    return words.generate("a" * len(word), rows, cols, seed=0).path if fits else None


def in_reading_order(word: str, rows: int, cols: int) -> list[Cell] | None:
    """every row is laid from left to right, so the path jumps at the end of each"""
    fits = 0 < len(word) <= rows * cols
    return cells_of(filled(rows, cols, 0))[: len(word)] if fits else None


def traps() -> Iterator[Args]:
    for rows, cols in [*sizes(4, 4), (1, 7), (7, 1), (2, 6), (3, 5)]:
        for length in range(rows * cols + 2):
            for letters in "abcd", "aaaa", "a*#.", "ba/0":
                yield (letters * 5)[:length], rows, cols


def generate(rng: Random, most: int) -> Args:
    """A word that fills a 7×7 board, or nearly: a plain search stalls on nothing smaller."""
    spare = rng.choice([0, 0, 1, 1, 1, 2, 3, 5])
    return "".join(rng.choices("abcd", k=49 - spare)), 7, 7


def judge(path: Any, word: str, rows: int, cols: int) -> bool | str | Fault:
    if not 0 < len(word) <= rows * cols:
        return path is None or "the answer is None"
    text = path_fault(plain(path), len(word), (rows, cols))
    return Fault(text) if text else True


def path_fault(path: Any, length: int, shape: tuple[int, int]) -> str:
    """Why `path` is not `length` different cells, each beside the last. Empty if it is."""
    if not isinstance(path, list):
        return f"returned {brief(path)}, not a list of cells"
    try:
        cells = [check_cell(cell, shape) for cell in path]
    except (TypeError, ValueError) as error:
        return f"returned a bad path: {error}"
    for i, (r, c) in enumerate(cells):
        if (r, c) in cells[:i]:
            return f"used {r, c} twice"
        if i and (r - cells[i - 1][0], c - cells[i - 1][1]) not in STEPS:
            return f"jumped from {cells[i - 1]} to {r, c}, which do not share a side"
    return "" if len(cells) == length else f"returned a path of length {len(cells)}, not {length}"


def draw(word: str, rows: int, cols: int) -> Picture | None:
    if not 0 < len(word) <= rows * cols:
        return None
    puzzle = words.generate(word, rows, cols, seed=0, fill=False)
    return Picture(puzzle.board, "One right answer", path=puzzle.path)


SCRIPT = Script(
    "words",
    minutes=30,
    brief="We have a quiz app. I'd like a little game where you swipe a word on a board of "
    "letters. How would you build it?",
    questions=[
        Question(
            "Which way may a swipe go?",
            "Up, down, left and right. No diagonals, and no cell twice.",
            "It defines a neighbour, and tells you to mark cells.",
        ),
        Question(
            "How large are the board and the words?",
            "5×5 for now, but the size may change, and a word may fill the board.",
            "A full board is where plain search stalls, and where some starts are doomed.",
        ),
        Question(
            "What if the word is empty, or does not fit?",
            "Tell the caller. Return None.",
            "Otherwise the search runs for ages, to report nothing.",
        ),
        Question(
            "Must the player follow the path that I laid?",
            "No. Any path that spells the word wins.",
            "Boards often spell a word twice, so you judge letters, not cells.",
        ),
        Question(
            "Which characters can a word contain?",
            "Any that the quiz writers type.",
            "A marker such as * inside the board would clash with a real letter.",
        ),
    ],
    stages=[
        Stage("lay_word", "Start with making the board. Tell me which cells the letters go on."),
        Stage(
            "word_search",
            "Now somebody hands you a board that you didn't make. Is a given word on it?",
            Plan(
                {BACKTRACKING: "exponential"},
                "A swipe may not cross itself, so what can follow depends on the whole path.",
            ),
        ),
    ],
)

EXERCISE = Exercise(
    lay_word,
    examples=[("stack", 2, 3)],
    traps=traps,
    generate=generate,
    runs=[(49, 24)],
    judge=judge,
    must_finish=True,
    growth=Growth("n letters on 10×10", (4, 8, 16), lambda n: ("a" * n, 10, 10)),
    mistakes=[in_reading_order],
    oracle=by_the_engine,
    draw=draw,
    level="medium",
    technique="backtracking",
    lesson="02_dfs_backtracking",
    place=2,
    hints=[
        "Refuse the impossible words first. Then search from a random start, in shuffled order.",
        "Some starts have no path at all: try three letters from the middle of a 1×3 board.",
        "Count the calls. If the search fails or makes too many, return the start of the snake.",
    ],
    complexity="O(L) calls for L letters, each O(L) with a list for the path, plus O(RC) for the "
    "snake.",
    script=SCRIPT,
)
