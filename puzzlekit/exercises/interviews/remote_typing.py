"""`remote_typing(keys, title)` returns the fewest presses that type `title` on an on-screen
keyboard. The cursor starts on the top left key. An arrow moves it one cell, and off one edge it
comes back on the opposite one. It cannot move onto a gap, `#`. Typing the key under it takes one
press of OK. No key comes twice. The answer is `None` if the title cannot be typed.
"""

from collections import deque
from collections.abc import Callable
from random import Random
from string import ascii_letters

from puzzlekit.exercises.kit import Args, Exercise, Growth
from puzzlekit.exercises.kit.boards import WALL, as_strings, cell_values, cells_with, map_picture
from puzzlekit.exercises.kit.random_boards import weighted_board
from puzzlekit.grid import STEPS, Cell, neighbours_in
from puzzlekit.judge import arg_types
from puzzlekit.judge.interview_script import (
    BFS,
    DIJKSTRA,
    RICHER_BFS,
    TABLE,
    Plan,
    Question,
    Script,
    Stage,
)
from puzzlekit.search import bellman_ford
from puzzlekit.show import Picture


def remote_typing(keys: list[str], title: str) -> int | None:
    rows, cols = len(keys), len(keys[0])
    cursor, presses = (0, 0), 0
    for letter in title:
        queue, arrows = deque([cursor]), {cursor: 0}
        while queue and keys[queue[0][0]][queue[0][1]] != letter:
            r, c = queue.popleft()
            for dr, dc in STEPS:
                nr, nc = (r + dr) % rows, (c + dc) % cols
                if keys[nr][nc] != "#" and (nr, nc) not in arrows:
                    arrows[nr, nc] = arrows[r, c] + 1
                    queue.append((nr, nc))
        if not queue:
            return None
        cursor = queue[0]
        presses += arrows[cursor] + 1
    return presses


def wrapping(keys: list[str], cell: Cell) -> list[Cell]:
    near = [((cell[0] + dr) % len(keys), (cell[1] + dc) % len(keys[0])) for dr, dc in STEPS]
    return [(r, c) for r, c in near if keys[r][c] != WALL]


def by_relaxing(keys: list[str], title: str, near: Callable = wrapping) -> int | None:
    """The cheapest way to be on each copy of each letter in turn."""
    costs = {(0, 0): 0}
    for letter in title:
        dist = bellman_ford(costs, lambda cell: [(after, 1) for after in near(keys, cell)]).dist
        costs = {cell: dist[cell] + 1 for cell in cells_with(keys, letter) if cell in dist}
    return min(costs.values(), default=None)


def stops_at_the_edge(keys: list[str], title: str) -> int | None:
    """the cursor stops at an edge, but it comes back on the opposite one"""
    usable = cell_values(keys, without=WALL)
    return by_relaxing(keys, title, lambda keys, cell: neighbours_in(cell, usable))


def crosses_gaps(keys: list[str], title: str) -> int | None:
    """the cursor moves across gaps"""
    return remote_typing([row.replace(WALL, " ") for row in keys], title)


def forgets_ok(keys: list[str], title: str) -> int | None:
    """the presses of OK are not counted"""
    presses = remote_typing(keys, title)
    return presses and presses - len(title)


def keyboard(rng: Random, most: int, letters: Callable[[int], list[str]]) -> Args:
    """A keyboard of `letters(how many)`, and a title that can usually be typed on it."""
    layout = weighted_board(rng, most, {".": 3, WALL: 1})
    layout[0][0] = "."
    cells = cells_with(layout, ".")
    chosen = letters(len(cells))
    for (r, c), letter in zip(cells, chosen):
        layout[r][c] = letter
    title = "".join(rng.choices(chosen, k=rng.randint(1, 4)))
    return as_strings(layout), title + "Z" * (rng.random() < 0.05)


def starts_on_a_key(keys: list[str], title: str) -> bool:
    return keys[0][0] != WALL


def valid(keys: list[str], title: str) -> bool:
    letters = "".join(keys).replace(WALL, "")
    return starts_on_a_key(keys, title) and len(set(letters)) == len(letters)


def many_keys(n: int) -> Args:
    """n×n Chinese characters, and a title that goes to the furthest key and back, twice."""
    keys = as_strings([chr(0x4E00 + r * n + c) for c in range(n)] for r in range(n))
    return keys, (keys[n // 2][n // 2] + keys[0][0]) * 2


def draw(keys: list[str], title: str) -> Picture:
    return map_picture(keys, f"Type {title!r}", current=(0, 0))


KINDS = {"keys": arg_types.GridArg("#", form=as_strings), "title": arg_types.WordArg()}

SCRIPT = Script(
    "remote_typing",
    minutes=35,
    brief="Searching for a film on our TV app is a chore, with the remote. The designers have some "
    "new keyboards, and want to know how much work a title is on each.",
    questions=[
        Question(
            "What counts as work?",
            "The fewest presses. An arrow moves one cell, and OK types a letter. Both count.",
            "Each letter costs one press more than the way to it.",
        ),
        Question(
            "Where does the cursor start?",
            "On the top left, which is always a key. After a letter, it stays where it is.",
            "Each search starts where the last one ended.",
        ),
        Question(
            "What happens at an edge?",
            "The cursor comes back on the opposite edge, in the same row or column.",
            "The nearest way to a key may be off the screen.",
        ),
        Question(
            "Is every cell a key?",
            "No. A # is a gap, and the cursor will not move onto it, or jump it.",
            "Without gaps, a subtraction would give the distance. With them, you must search.",
        ),
        Question(
            "Is each letter there exactly once?",
            "Never twice. If one is missing, or cannot be reached, return None.",
            "With one key to a letter, the letters can be taken one at a time.",
        ),
    ],
    stages=[
        Stage(
            "remote_typing",
            "A keyboard is a list of strings, one for each row. A title is a string, of K letters.",
            Plan(
                {BFS: "O(RC · K)", RICHER_BFS: "O(RC · K)", DIJKSTRA: ""},
                "Every press costs the same, and each letter is one search from the last.",
                k=lambda keys, title: len(title),
            ),
        ),
        Stage(
            "remote_redesign",
            "The designers have had an idea: put the common letters on the keyboard several times.",
            Plan(
                {RICHER_BFS: "O(RC · K)", DIJKSTRA: "O(RC · K log RCK)", TABLE: ""},
                "The nearest copy may be far from the next letter, so a state is (cell, letters "
                "typed).",
                k=lambda keys, title: len(title),
            ),
            follow_up=True,
        ),
    ],
)

EXERCISE = Exercise(
    remote_typing,
    examples=[(["abc", "def", "ghi"], "bed")],
    valid=valid,
    generate=lambda rng, most: keyboard(rng, most, lambda count: list(ascii_letters[:count])),
    runs=[(16, 400), (36, 150)],
    kinds=KINDS,
    growth=Growth("four letters on an n×n keyboard", (6, 12, 20), many_keys),
    mistakes=[stops_at_the_edge, crosses_gaps, forgets_ok],
    oracle=by_relaxing,
    draw=draw,
    technique="shortest paths",
    place=5,
    hints=[
        "Solve it for one letter first: how many arrows from this key to that one?",
        "Spread out from the cursor in rings. Take rows and columns modulo the keyboard's size.",
        "Search afresh for each letter, from the key of the one before. Add one for each OK.",
    ],
    complexity="O(RC · K) time for K letters on R rows and C columns, and O(RC) space.",
    script=SCRIPT,
)
