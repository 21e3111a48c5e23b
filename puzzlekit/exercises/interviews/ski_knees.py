"""`ski_knees(slope, swerves)` returns the best score of a run from any cell of the top row to any
of the bottom row. Each move goes down one row, and at most `swerves` of them may also go one column
to the side. A run scores every cell that it is on, and a score may be negative. `None` is a tree,
which a run must avoid. The answer is `None` if there is no run.
"""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from puzzlekit.exercises.interviews import ski_run as free
from puzzlekit.exercises.kit import Args, Exercise, Growth, Rows
from puzzlekit.judge import arg_types


def ski_knees(slope: list[list], swerves: int) -> int | None:
    best = {(c, 0): x for c, x in enumerate(slope[0]) if x is not None}  # by (column, swerves)
    for row in slope[1:]:
        above, best = best, {}
        for c, x in enumerate(row):
            for used in range(swerves + 1):
                before = (c, used), (c - 1, used - 1), (c + 1, used - 1)
                ways = [above[key] for key in before if key in above]
                if ways and x is not None:
                    best[c, used] = max(ways) + x
    return max(best.values(), default=None)


def best_run(slope: Rows, allows: Callable[[int], bool]) -> int | None:
    """The best of the runs whose number of swerves is allowed."""
    kept = (run for run in free.runs(slope) if allows(sum(a[1] != b[1] for a, b in pairwise(run))))
    return max((free.score(slope, run) for run in kept), default=None)


def by_every_run(slope: Rows, swerves: int) -> int | None:
    return best_run(slope, lambda used: used <= swerves)


def no_limit(slope: Rows, swerves: int) -> int | None:
    """the limit on swerves is ignored"""
    return free.ski_run(slope)


def uses_them_all(slope: Rows, swerves: int) -> int | None:
    """a run must use every swerve, but it may use fewer"""
    return best_run(slope, lambda used: used == swerves)


def generate(rng: Random, most: int) -> Args:
    return *free.generate(rng, most), rng.choice([0, 1, 1, 2, 3])


EXERCISE = Exercise(
    ski_knees,
    examples=[([[5, 0], [0, 5], [5, 0]], 1)],
    generate=generate,
    runs=[(12, 400), (24, 300)],
    kinds={"slope": free.SCORES, "swerves": arg_types.NumberArg(least=0)},
    growth=Growth("an n×n slope, with 5 swerves", (6, 12, 24), lambda n: (free.mountain(n), 5)),
    mistakes=[no_limit, uses_them_all],
    oracle=by_every_run,
    draw=lambda slope, swerves: free.draw(slope),
    level="hard",
    technique="memos and tables",
    place=3,
    hints=[
        "Two runs reach the same cell. Might the one with the lower score now be the better?",
        "It might, if it has more swerves left. Keep a best score for each number of swerves.",
        "(c, used) comes from (c, used), (c - 1, used - 1) or (c + 1, used - 1) in the row above.",
    ],
    complexity="O(RC · K) time for K swerves on R rows and C columns, and O(C · K) space.",
)
