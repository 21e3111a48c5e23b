"""`floor_patterns(room, planks)` returns in how many patterns planks of these lengths can cover
every `.` of a room. A plank is one cell wide, and lies along a row or a column. It is used at most
once, and is never cut. Planks may not overlap, stick out, or cover a `#`. Some may be left over.
Planks of the same length look alike, and a room with no floor has one pattern.
"""

from collections import Counter
from math import perm, prod

from puzzlekit.exercises.interviews import floor_planks as any_one
from puzzlekit.exercises.kit import Exercise, Growth


def floor_patterns(room: list[str], planks: list[int]) -> int:
    left = Counter(planks)

    def count(bare: set) -> int:
        if not bare:
            return 1
        r, c = min(bare)
        total = 0
        for length in left:
            for dr, dc in [(0, 1), (1, 0)] if length > 1 else [(0, 1)]:
                plank = {(r + i * dr, c + i * dc) for i in range(length)}
                if left[length] and plank <= bare:
                    left[length] -= 1
                    total += count(bare - plank)
                    left[length] += 1
        return total

    return count({(r, c) for r, row in enumerate(room) for c, x in enumerate(row) if x == "."})


def plank_by_plank(room: list[str], planks: list[int]) -> int:
    return len(any_one.layouts(room, planks))


def lengths_used(room: list[str], planks: list[int]) -> list[Counter]:
    return [Counter(map(len, laid)) for laid in any_one.layouts(room, planks)]


def turns_a_square(room: list[str], planks: list[int]) -> int:
    """a plank of length 1 is counted twice, along the row and along the column"""
    return sum(2 ** used[1] for used in lengths_used(room, planks))


def tells_planks_apart(room: list[str], planks: list[int]) -> int:
    """swapping two planks of the same length is counted as a new pattern"""
    each = lengths_used(room, planks)
    return sum(prod(perm(planks.count(length), n) for length, n in used.items()) for used in each)


EXERCISE = Exercise(
    floor_patterns,
    examples=[(["...", "..."], [2, 2, 2, 3, 3])],
    generate=any_one.generate,
    runs=[(9, 400), (12, 100)],
    kinds=any_one.KINDS,
    growth=Growth(
        "a 4×n room, and planks of 2", (2, 4, 6), lambda n: (["." * n] * 4, [2] * (2 * n))
    ),
    mistakes=[turns_a_square, tells_planks_apart],
    oracle=plank_by_plank,
    draw=any_one.draw,
    level="hard",
    technique="backtracking",
    place=6,
    hints=[
        "Do not stop at the first success. Could your search reach one pattern twice?",
        "Not if it always covers the first bare cell, and tries each length once.",
        "A plank of length 1 is the same along a row as along a column.",
    ],
    complexity=any_one.EXERCISE.complexity,
)
