"""`remote_redesign(keys, title)` returns the fewest presses that type `title` on an on-screen
keyboard, where a letter may have several keys. The cursor starts on the top left key. An arrow
moves it one cell, and off one edge it comes back on the opposite one. It cannot move onto a gap,
`#`. Typing the key under it takes one press of OK. The answer is `None` if it cannot be done.
"""

from collections import deque
from random import Random

from puzzlekit.exercises.interviews import remote_typing as plain
from puzzlekit.exercises.kit import Args, Exercise, Growth
from puzzlekit.grid import STEPS


def remote_redesign(keys: list[str], title: str) -> int | None:
    rows, cols = len(keys), len(keys[0])
    presses = {(0, 0, 0): 0}  # by (row, column, letters typed)
    queue = deque(presses)
    while queue:
        r, c, typed = state = queue.popleft()
        if typed == len(title):
            return presses[state]
        moves = [((r + dr) % rows, (c + dc) % cols, typed) for dr, dc in STEPS]
        if keys[r][c] == title[typed]:
            moves.append((r, c, typed + 1))
        for after in moves:
            if keys[after[0]][after[1]] != "#" and after not in presses:
                presses[after] = presses[state] + 1
                queue.append(after)
    return None


def nearest_copy(keys: list[str], title: str) -> int | None:
    """each letter takes its nearest key, but a further one may be better for the next letter"""
    return plain.remote_typing(keys, title)


def generate(rng: Random, most: int) -> Args:
    return plain.keyboard(rng, most, lambda count: rng.choices("abcdef", k=count))


EXERCISE = Exercise(
    remote_redesign,
    examples=[(["abcb", "defg"], "bg")],
    valid=plain.starts_on_a_key,
    traps=lambda: [(["xxxabxxa"], "ab"), (["xaxxbaxx"], "ab")],
    generate=generate,
    runs=[(16, 500), (36, 200)],
    kinds=plain.KINDS,
    growth=Growth("four letters on an n×n keyboard", (6, 12, 20), plain.many_keys),
    mistakes=[nearest_copy],
    oracle=plain.by_relaxing,
    draw=plain.draw,
    level="hard",
    technique="shortest paths",
    place=5,
    hints=[
        "Is the nearest copy of a letter always the one to take?",
        "What must you know, in mid-title, to finish in the fewest presses?",
        "Search once, over (row, column, letters typed). OK is a move like the other four.",
    ],
    complexity="O(RC · K) time and space, for K letters on R rows and C columns.",
)
