"""For the word game's exercises: random boards, hard words, and a picture of a word's path."""

from random import Random
from typing import Any

from puzzlekit import words
from puzzlekit.exercises.kit.random_boards import random_shape
from puzzlekit.grid import Cell, Rows, neighbours, random_walk
from puzzlekit.judge.arg_types import Args
from puzzlekit.show import Picture


def marker_traps(marker: Any) -> list[Args]:
    """Words that contain `marker`, a character that a search might use to mark visited cells."""
    if not isinstance(marker, str) or len(marker) != 1:
        return []
    first, second = [letter for letter in "abc" if letter != marker][:2]
    return [([[first, second]], first + second + marker), ([[marker, first]], marker + first)]


def random_letters(rng: Random, most: int) -> Rows:
    rows, cols = random_shape(rng, most, longest=6)
    alphabet = rng.choice(["ab", "ab", "aab", "abc", "abc", "aAb", "abcd", "abcdefghijkz"])
    return [rng.choices(alphabet, k=cols) for _ in range(rows)]


def random_swipe(rng: Random, board: Rows) -> tuple[str, list[Cell]]:
    """A word and its path. Half have one error: a repeated cell, a jump, or a wrong letter."""
    rows, cols = len(board), len(board[0])
    path, flaw = random_walk(rng, rows, cols, rng.randint(2, 12)), rng.randrange(8)
    if flaw < 2:  # step on to a used cell, and perhaps beyond it
        for _ in range(rng.randint(1, 3)):
            path.append(rng.choice(neighbours(path[-1], rows, cols)))
    elif flaw == 2:  # wrap round to the opposite side, or step diagonally
        dr, dc = rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1)])
        path.append(((path[-1][0] + dr) % rows, (path[-1][1] + dc) % cols))
    word = [board[r][c] for r, c in path]
    if flaw == 3:
        word[rng.randrange(len(word))] = rng.choice("abc")
    return "".join(word), path


def word_picture(board: Rows, word: str) -> Picture:
    """The path that spells the word. If there is none, the path of the longest prefix."""
    for n in range(len(word), 0, -1):
        if path := words.find(words.Board(board), word[:n]):
            best = f"This spells {word}" if n == len(word) else f"The longest match is {word[:n]}"
            return Picture(board, best, path=path, current=path[-1])
    return Picture(board, f"The board has no letter {word[0]}")
