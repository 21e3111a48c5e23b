"""Lay a word on a board."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from puzzlekit.grid import Cell, check_shape, neighbours
from puzzlekit.words.board import Board
from puzzlekit.words.letters import decoys, letters

STEPS_PER_LETTER = 20
MAX_BITES = 4_000  # a bite takes time in proportion to the board, so their number is capped


@dataclass(frozen=True)
class Puzzle:
    """A board, the word that it hides, and the path on which that word was laid."""

    word: str
    board: Board
    path: tuple[Cell, ...]

    def _repr_png_(self) -> bytes:
        from puzzlekit.show import Picture  # only now, so that the engines need no matplotlib

        return Picture(self.board, path=self.path)._repr_png_()


def generate(
    word: str, rows: int = 5, cols: int = 5, *, seed: int | None = None, fill: bool = True
) -> Puzzle:
    """Lay `word` along a random path. With `fill`, decoy letters take the other cells.

    This is the shuffled search of 02_dfs_backtracking, on a step budget. When that runs out, it
    falls back on the snake from a corner, stirred so that the result is still varied.

    >>> puzzle = generate("vocabulary", seed=1)
    >>> "".join(puzzle.board[cell] for cell in puzzle.path)
    'vocabulary'
    """
    rows, cols = check_shape(rows, cols)
    spelling = letters(word)
    length = len(spelling)
    if not spelling:
        raise ValueError("the word is empty: it needs at least one letter")
    if length > rows * cols:
        raise ValueError(
            f"the word is too long: {length} letters, and {rows}×{cols} has {rows * cols} cells"
        )
    rng = random.Random(seed)
    path = _search(rows, cols, length, rng) or _stirred_snake(rows, cols, length, rng)
    return lay(spelling, path, (rows, cols), decoys(spelling) if fill else [None], rng)


def lay(
    spelling: list[str], path: Sequence[Cell], shape: Cell, pool: Sequence, rng: random.Random
) -> Puzzle:
    """Write the letters along the path, and draw the other cells from `pool`."""
    laid, (rows, cols) = dict(zip(path, spelling)), shape
    board = Board([laid.get((r, c)) or rng.choice(pool) for c in range(cols)] for r in range(rows))
    return Puzzle("".join(spelling), board, tuple(path))


def _search(rows: int, cols: int, length: int, rng: random.Random) -> list[Cell] | None:
    """Depth-first search from a random start, with a stack in place of recursion."""
    starts = [(r, c) for r in range(rows) for c in range(cols)]
    if length == rows * cols and length % 2:  # parity: the path starts on the corners' colour
        starts = starts[::2]
    path: dict[Cell, None] = {}  # a dict is both an ordered stack and a set
    options: list[Iterator[Cell]] = [iter([rng.choice(starts)])]
    for _ in range(STEPS_PER_LETTER * length):
        if cell := next((cell for cell in options[-1] if cell not in path), None):
            path[cell] = None
            if len(path) == length:
                return list(path)
            around = neighbours(cell, rows, cols)
            rng.shuffle(around)
            options.append(iter(around))
        elif path:
            path.popitem()
            options.pop()
    return None


def _stirred_snake(rows: int, cols: int, length: int, rng: random.Random) -> list[Cell]:
    """Part of a path through every cell: the snake from a corner, after some backbites.

    In a backbite the head joins a neighbour, and the part after that neighbour is reversed. The
    path still covers the board, but it has a new head.
    """
    # Cell number n is the character chr(n): a string is searched and reversed at C speed.
    lines = [range(r * cols, (r + 1) * cols)[:: -1 if r % 2 else 1] for r in range(rows)]
    snake = "".join(chr(n) for line in lines for n in line)
    for _ in range(min(20 * rows * cols, MAX_BITES)):
        if rng.random() < 0.5:
            snake = snake[::-1]
        r, c = rng.choice(neighbours(divmod(ord(snake[-1]), cols), rows, cols))
        bite = snake.rindex(chr(r * cols + c))
        snake = snake[: bite + 1] + snake[:bite:-1]
    start = rng.randint(0, len(snake) - length)
    return [divmod(ord(char), cols) for char in snake[start : start + length]]
